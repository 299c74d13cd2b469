//! The game: run, jump, take the coins and reach the flag. Start reading in `world.rs`.
//!
//! A handheld has no standard library, so neither has this.

#![no_std]

mod coins;
mod draw;
mod lifts;
mod objects;
mod tick;
mod world;

pub use world::World;

// `PACK`, `LEVEL_FILES` and `sprites`, from build.rs.
include!(concat!(env!("OUT_DIR"), "/assets.rs"));
