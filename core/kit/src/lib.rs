//! What a Surefoot game needs to run, bit for bit, on a desktop and on a handheld.

#![no_std]

mod buttons;
mod hash;
mod status;

pub use buttons::Buttons;
pub use hash::{Unhashable, state_hash};
pub use status::Status;
