//! Ticks in which nothing happens: in open air, or along a level floor.
//!
//! Every leg of a tick stays in the box around its start and end. If the tiles there are empty, the
//! body starts free and no step is blocked. If those under it are empty too, nothing is stood on at
//! the end; if they are all floors at its feet, no step snaps, tips or falls.

use super::rect_of;
use crate::{Body, Layers, Point, Rect, Terrain};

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

/// For which layers something holds in a box of cells.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub(super) struct Survey {
    /// Some cell of the last row blocks.
    under: Layers,
    /// All of the last row is floor.
    floor: Layers,
    /// Some cell above the last row blocks.
    over: Layers,
}

impl Survey {
    /// Leaves the tick to the rules.
    const UNKNOWN: Self = Self {
        under: Layers::ALL,
        floor: Layers::NONE,
        over: Layers::ALL,
    };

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
        let Some([top_left, top_right, left, right]) = terrain.sketch_corners(cells) else {
            return Self::UNKNOWN;
        };
        Self {
            under: left.blocks | right.blocks,
            floor: left.floor & right.floor,
            over: if cells.bottom - cells.top > 1 {
                top_left.blocks | top_right.blocks
            } else {
                Layers::NONE
            },
        }
    }

    /// Each cell is a corner of some box that shares the last row and the middle of this one.
    #[inline(never)]
    fn of_many(terrain: &impl Terrain, cells: &Rect) -> Self {
        let mut all = Self {
            under: Layers::NONE,
            floor: Layers::ALL,
            over: Layers::NONE,
        };
        let mut part = *cells;
        loop {
            let Self { under, floor, over } = Self::of_corners(terrain, &part);
            all = Self {
                under: all.under | under,
                floor: all.floor & floor,
                over: all.over | over,
            };
            (part.left, part.right) = (part.left + 1, part.right - 1);
            if part.left >= part.right {
                part = Rect {
                    top: part.top + 1,
                    ..*cells
                };
                if part.top + 1 >= part.bottom {
                    return all;
                }
            }
        }
    }

    /// Whether nothing blocks above the last row.
    #[inline(always)]
    pub(super) fn is_open(self, body: &Body) -> bool {
        !self.over.meets(body.layers)
    }

    /// Whether nothing blocks at all.
    #[inline(always)]
    pub(super) fn is_air(self, body: &Body) -> bool {
        !(self.over | self.under).meets(body.layers)
    }

    /// Whether it is open, over a floor.
    #[inline(always)]
    pub(super) fn is_floor(self, body: &Body) -> bool {
        self.is_open(body) && self.floor.meets(body.layers)
    }
}
