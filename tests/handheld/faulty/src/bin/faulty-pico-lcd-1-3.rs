//! The faulty game on the board `pico-lcd-1.3`.

#![cfg_attr(target_os = "none", no_std, no_main)]

use surefoot_faulty::Faulty;
use surefoot_handheld::boards::PicoLcd13;

surefoot_handheld::main!(Faulty, PicoLcd13, surefoot_demo::PACK);
