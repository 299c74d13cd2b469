//! The crowd on the board `picosystem`.

#![cfg_attr(target_os = "none", no_std, no_main)]

use surefoot_crowd::{Crowd, PACK};
use surefoot_handheld::boards::PicoSystem;

surefoot_handheld::main!(Crowd, PicoSystem, PACK);
