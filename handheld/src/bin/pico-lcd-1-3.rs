//! The demo on a Pico with the Waveshare Pico-LCD-1.3.

#![cfg_attr(target_os = "none", no_std, no_main)]

use surefoot_demo::{Demo, PACK};
use surefoot_handheld::boards::PicoLcd13;

surefoot_handheld::main!(Demo, PicoLcd13, PACK);
