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
//!
//! Everything else is a small part on top of [`Body::step`], which can be used alone:
//!
//! | For | Use |
//! |---|---|
//! | Moving platforms, crushers and crates | [`Solid`], [`Track`], [`Crates`] |
//! | Doors and breakable blocks | [`Edits`] |
//! | Water, ladders, hazards, belts and ice | [`Effect`], [`Water`], [`Footing`] |
//! | Questions | [`Body::cast`], [`cast_ray`], [`Body::step_through`], [`Sensors`] |
//! | Controllers | [`Player`], [`Runner`], [`Patrol`] |
//! | A controller of your own | [`Body::move_and_slide`], [`Body::ride_with`], [`Jump`] |
//! | Walls, ceilings and loops | [`Body::set_down`], [`Switcher`], [`Spring`] |
//! | Crowds and combat | [`Store`], [`Activation`], [`SpatialIndex`], [`Projectile`], [`HitBoxes`] |

#![no_std]
#![forbid(unsafe_code)]
#![deny(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

// The controllers name the crate as a game would, so that they can be copied out.
extern crate self as surefoot;

mod angle;
mod assists;
mod body;
mod combat;
mod control;
mod fx;
mod geometry;
mod moved;
mod mover;
mod query;
mod store;
mod terrain;

pub use angle::Angle;
pub use assists::Assists;
pub use body::{Body, NoRoom};
pub use combat::{Flight, HitBox, HitBoxes, Projectile, Strike};
pub use control::{
    Activation, Controls, Crates, Jump, Momentum, Patrol, Player, PlayerState, Runner, Spring,
    Switcher, Track, Tuning, TuningError, Water,
};
pub use fixed;
pub use fx::{Fx, ParseFxError};
pub use geometry::{Point, Rect, Side, Size, Velocity};
pub use moved::{Contact, Moved, Obstacle};
pub use mover::PathListener;
pub use query::{Cast, Footing, Sensors, SpatialIndex, cast_ray};
pub use store::{Full, Handle, Store};
pub use terrain::{
    AsciiError, Edit, EditError, Edited, Edits, Effect, Grid, IndexedSolids, Layers, Material,
    Shape, Sketch, Solid, Terrain, Tile, TileMap, Turn, WithSolids,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Rises whenever the same inputs could give another result, or a type's serde form changes, since
/// state hashes cover that. Replays record it.
pub const PHYSICS_VERSION: u16 = 1;

/// How far from the origin a body's top left corner may be, in pixels on either axis. A body
/// beyond it stays where it is and is reported [stuck](Moved::stuck).
pub const WORLD_LIMIT: i32 = 500_000;

/// The most pixels a body travels on either axis in one tick. A faster body moves this far.
pub const SPEED_LIMIT: i16 = 1024;
