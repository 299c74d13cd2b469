//! The faulty game on the board `picosystem`.

#![cfg_attr(target_os = "none", no_std, no_main)]

use surefoot_faulty::Faulty;
use surefoot_handheld::boards::PicoSystem;

surefoot_handheld::main!(Faulty, PicoSystem, surefoot_demo::PACK);
