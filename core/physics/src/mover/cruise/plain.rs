//! Ticks in which nothing happens: in open air, or along a level floor.
//!
//! Every leg of a tick stays in the box around its start and end. If the tiles there are empty, the
//! body starts free and no step is blocked. If those under it are empty too, nothing is stood on at
//! the end; if they are all floors at its feet, no step snaps, tips or falls.

use super::rect_of;
use crate::terrain::Kind;
use crate::{Body, Point, Rect, Terrain};

/// The box around a move, and the row of pixels under it.
#[inline(always)]
pub(super) fn swept(body: &Body, travel: Point) -> Rect {
    let rect = rect_of(body);
    Rect {
        left: rect.left + travel.x.min(0),
        top: rect.top + travel.y.min(0),
        right: rect.right + travel.x.max(0),
        bottom: rect.bottom + travel.y.max(0) + 1,
    }
}

/// What a box of cells holds.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    /// The rows above the last, or the last if it is the only one.
    pub(super) over: Kind,
    /// The last row.
    under: Kind,
}

impl Survey {
    /// Most boxes lie within two rows and two columns. Their corners are read, even if that reads a
    /// cell twice: with no loop there is no branch to mispredict.
    #[inline(always)]
    pub(super) fn of(terrain: &impl Terrain, cells: &Rect) -> Self {
        if cells.right - cells.left > 2 || cells.bottom - cells.top > 2 {
            Self::of_many(terrain, cells)
        } else {
            Self::of_corners(terrain, cells)
        }
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn of_corners(terrain: &impl Terrain, cells: &Rect) -> Self {
        let (over, under) = match terrain.sketch_corners(cells) {
            Some([a, b, c, d]) => (a.kind | b.kind, c.kind | d.kind),
            None => (Kind::UNKNOWN, Kind::UNKNOWN),
        };
        Self { over, under }
    }

    /// Each cell is a corner of some box that shares the last row and the middle of this one.
    #[inline(never)]
    fn of_many(terrain: &impl Terrain, cells: &Rect) -> Self {
        let (mut part, mut over, mut under) = (*cells, Kind::NONE, Kind::NONE);
        loop {
            let corners = Self::of_corners(terrain, &part);
            (over, under) = (over | corners.over, under | corners.under);
            (part.left, part.right) = (part.left + 1, part.right - 1);
            if part.left >= part.right {
                part = Rect {
                    top: part.top + 1,
                    ..*cells
                };
                if part.top + 1 >= part.bottom {
                    return Self { over, under };
                }
            }
        }
    }

    /// Whether nothing blocks `body`.
    #[inline(always)]
    pub(super) fn is_air(self, body: &Body) -> bool {
        !(self.over | self.under).blocks(body.layers)
    }

    /// Whether it is open, over a floor.
    #[inline(always)]
    pub(super) fn is_floor(self, body: &Body) -> bool {
        !self.over.blocks(body.layers) && self.under.is_floor(body.layers)
    }
}
