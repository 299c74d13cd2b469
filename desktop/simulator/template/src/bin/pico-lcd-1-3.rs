//! The game on a Pico with the Waveshare Pico-LCD-1.3.

#![cfg_attr(target_os = "none", no_std, no_main)]

use surefoot_handheld::boards::PicoLcd13;

surefoot_handheld::main!(game::World, PicoLcd13, game::PACK);
