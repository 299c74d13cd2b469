//! The game on the Pimoroni PicoSystem.

#![cfg_attr(target_os = "none", no_std, no_main)]

use surefoot_handheld::boards::PicoSystem;

surefoot_handheld::main!(game::World, PicoSystem, game::PACK);
