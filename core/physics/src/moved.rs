//! What a step reports.

use crate::{Point, Side};

/// What happened to a body in one tick.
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
    /// It started inside something solid and was pushed free.
    pub pushed_out: bool,
    /// It is inside something solid and too deep to free, or beyond
    /// [`WORLD_LIMIT`](crate::WORLD_LIMIT). It has not moved, and its velocity is now zero.
    pub stuck: bool,
}

impl Moved {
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

/// A tile that blocks one side of a body. Of several, it is the nearest to the middle of that
/// side, and of two equally near, the left or upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Contact {
    /// The side of the body.
    pub side: Side,
    /// The tile's column and row.
    pub cell: Point,
    /// The tile's [tag](crate::Tile::tag).
    pub tag: u8,
}
