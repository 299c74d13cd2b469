//! What a step reports.

use crate::{Effect, Point, Side, Tile, Velocity};

/// What happened to a body in one tick.
///
/// Its directions are the body's own, whichever way is [down](crate::Body::down).
///
/// These are events. For what it is touching now, ask [`Body::contact`](crate::Body::contact).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Moved {
    /// What stopped it going left or right.
    pub wall: Option<Contact>,
    /// What stopped it rising.
    pub ceiling: Option<Contact>,
    /// What it landed on. A body that stays on the ground does not land.
    pub floor: Option<Contact>,
    /// The whole pixels that it asked for and did not travel.
    pub unspent: Point,
    /// How far solids carried or pushed it, before its own move.
    pub carried: Point,
    /// A solid pushed it and there was no room. It is left where it was caught, with no velocity.
    pub crushed: bool,
    /// It started inside something solid and was pushed free.
    pub pushed_out: bool,
    /// It is inside something solid and too deep to free, or beyond
    /// [`WORLD_LIMIT`](crate::WORLD_LIMIT). It has not moved, and its velocity is now zero.
    pub stuck: bool,
}

impl Moved {
    /// Joins a [ride](crate::Body::ride) to the body's own move, which a crushed body does not make.
    #[inline(always)]
    pub fn and_then(self, own_move: impl FnOnce() -> Self) -> Self {
        if self.crushed {
            self
        } else {
            let mut moved = own_move();
            moved.carried = self.carried;
            moved
        }
    }

    /// Joins two moves of one tick. The first of each kind of contact is kept.
    #[inline]
    pub fn followed_by(mut self, next: Self) -> Self {
        let kinds = [
            (&mut self.wall, &next.wall),
            (&mut self.ceiling, &next.ceiling),
            (&mut self.floor, &next.floor),
        ];
        for (kept, next) in kinds {
            if next.is_some() && kept.is_none() {
                *kept = *next;
            }
        }
        self.unspent = self.unspent + next.unspent;
        (self.pushed_out, self.stuck) = (self.pushed_out || next.pushed_out, next.stuck);
        self
    }

    /// Whether a wall stopped the body.
    #[inline]
    pub const fn hit_wall(&self) -> bool {
        self.wall.is_some()
    }

    /// Whether a ceiling stopped the body.
    #[inline]
    pub const fn hit_ceiling(&self) -> bool {
        self.ceiling.is_some()
    }

    /// Whether the body came down on a floor.
    #[inline]
    pub const fn landed(&self) -> bool {
        self.floor.is_some()
    }
}

/// Something that blocks one side of a body. Of several, it is the nearest to the middle of that
/// side, and of two equally near, the left or upper one. In one place, a block comes before a ledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Contact {
    /// The side of the body.
    pub side: Side,
    /// Which tile or solid it is.
    pub obstacle: Obstacle,
    /// Its [tag](crate::Tile::tag).
    pub tag: u8,
    /// Its effect.
    pub effect: Effect,
    /// A solid's velocity. A tile has none.
    pub velocity: Velocity,
}

impl Contact {
    #[inline(always)]
    pub(crate) const fn with_tile(side: Side, cell: Point, tile: &Tile<'_>) -> Self {
        Self {
            side,
            obstacle: Obstacle::Tile(cell),
            tag: tile.tag,
            effect: tile.effect,
            velocity: Velocity::ZERO,
        }
    }
}

/// A part of a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Obstacle {
    /// The tile in this column and row.
    Tile(Point),
    /// The solid at this index of [`Terrain::solids`](crate::Terrain::solids).
    Solid(usize),
}
