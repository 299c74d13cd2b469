//! Platformer collision that is exact, fast and the same on every machine.
//!
//! A [`Body`] is a rectangle of whole pixels with a fixed-point velocity. It moves through any
//! [`Terrain`]: your own tile storage, or a ready [`TileMap`]. There is no world to own and
//! nothing to invalidate, so a snapshot is a copy.
//!
//! ```
//! use surefoot::{Body, Grid, Point, Size, TileMap, fx};
//!
//! let map = TileMap::from_ascii(
//!     Grid::DEFAULT,
//!     ".....#
//!      .../##
//!      .#####",
//! )?;
//! let mut hero = Body::standing_at(Point::new(24, 32), Size::new(12, 14));
//! hero.velocity.x = fx!(1.5);
//! while !hero.step(&map).hit_wall() {
//!     hero.velocity.y += fx!(0.25);
//! }
//! assert_eq!(hero.feet(), Point::new(74, 16)); // Up the ramp, flush with the wall.
//! # Ok::<(), surefoot::AsciiError>(())
//! ```
//!
//! x runs right and y down. Time is counted in ticks, and speeds in pixels a tick.
//! [`Player`] is an optional controller on top of [`Body::step`].

#![no_std]
#![forbid(unsafe_code)]
#![deny(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod assists;
mod body;
mod fx;
mod geometry;
mod grid;
mod moved;
mod mover;
mod player;
mod shape;
mod terrain;
mod tile;
mod tile_map;
mod tuning;
mod turn;

pub use assists::Assists;
pub use body::Body;
pub use fixed;
pub use fx::Fx;
pub use geometry::{Point, Rect, Side, Size, Velocity};
pub use grid::Grid;
pub use moved::{Contact, Moved};
pub use player::{Controls, Player, PlayerState};
pub use shape::Shape;
pub use terrain::Terrain;
pub use tile::{Material, Tile};
pub use tile_map::{AsciiError, TileMap};
pub use tuning::{Tuning, TuningError};
pub use turn::Turn;

/// Rises whenever the same inputs could give another result. Replays record it.
pub const PHYSICS_VERSION: u16 = 1;

/// How far from the origin a body's top left corner may be, in pixels on either axis. A body
/// beyond it stays where it is and is reported [stuck](Moved::stuck).
pub const WORLD_LIMIT: i32 = 500_000;

/// The most pixels a body travels on either axis in one tick. A faster body moves this far.
pub const SPEED_LIMIT: i16 = 1024;
