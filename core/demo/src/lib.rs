//! The game that ships with Surefoot: a mountain goat, and what stands between it and a flag.
//!
//! It plays any level, and uses only the public API of the physics and the kit. To read it, start
//! with the tick in `game.rs`. Nothing in `draw` affects play.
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

mod blocks;
mod boss;
mod controller;
mod course;
mod devices;
mod draw;
mod game;
mod goat;
mod limits;
mod machines;
mod markers;
mod monsters;
mod objects;
mod particles;
mod provable;
mod rules;
mod scale;
mod seeds;
#[cfg(test)]
mod tests;
mod workbench;
mod world;

pub use game::Demo;

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// A replay that wins the level `meadow`.
pub static MEADOW_REPLAY: &str = include_str!("../levels/meadow.replay");
