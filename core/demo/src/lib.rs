//! The game that ships with Surefoot: a mountain goat, and a flag to reach.
//!
//! It plays any level, and uses only the public API of the physics and the kit.
//!
//! ```
//! use surefoot_demo::{Demo, PACK};
//! use surefoot_kit::{Buttons, Game, Pack, Status};
//!
//! let meadow = Pack::open(PACK)?.first();
//! let mut game = Demo::start(&meadow);
//! assert_eq!(game.step(&meadow, Buttons::RIGHT), Status::Playing);
//! # Ok::<(), surefoot_kit::PackError>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![deny(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod game;
mod goat;
mod sweep;

mod sprites {
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

pub use game::Demo;

/// The built-in levels, for [`Pack::open`](surefoot_kit::Pack::open).
pub static PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/levels.pack"));

/// A replay that wins the level `meadow`.
pub static MEADOW_REPLAY: &str = include_str!("../levels/meadow.replay");
