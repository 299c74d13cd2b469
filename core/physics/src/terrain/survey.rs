//! The broad phase: what a box of cells holds, from their sketches alone.

use super::Kind;
use crate::{Grid, Rect, Terrain};

/// The tiles in a box of cells, joined.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    /// The rows above the last. If there is only one row, this may be that.
    pub(crate) over: Kind,
    /// The last row.
    pub(crate) under: Kind,
}

impl Survey {
    /// Most boxes lie within two rows and two columns. Their corners are read, even if that reads a
    /// cell twice: with no loop there is no branch to mispredict.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn of(terrain: &(impl Terrain + ?Sized), cells: &Rect) -> Self {
        if cells.right - cells.left <= 2
            && cells.bottom - cells.top <= 2
            && let Some([a, b, c, d]) = terrain.sketch_corners(cells)
        {
            return Self {
                over: a.kind | b.kind,
                under: c.kind | d.kind,
            };
        }
        Self::of_many(terrain, cells)
    }

    #[inline(never)]
    fn of_many(terrain: &(impl Terrain + ?Sized), cells: &Rect) -> Self {
        let (mut over, mut under) = (Kind::NONE, Kind::NONE);
        for row in cells.top..cells.bottom {
            (over, under) = (over | under, Kind::NONE);
            for column in cells.left..cells.right {
                under = under | terrain.sketch(column, row).kind;
            }
        }
        Self { over, under }
    }
}

/// The tiles and solids within `margin` of `area`, joined. Out of range there may be anything.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) fn kind_around(terrain: &(impl Terrain + ?Sized), area: Rect, margin: i32) -> Kind {
    if !Grid::is_well_in_range(area) {
        return Kind::ANY;
    }
    let around = area.padded(margin, margin);
    let Survey { over, under } = Survey::of(terrain, &terrain.grid().cells_over(around));
    let (mut kind, solids) = (over | under, terrain.solids());
    if !solids.is_empty() {
        terrain.find_solids(around, &mut |index| {
            kind = kind | solids.get(index).map_or(Kind::NONE, Kind::of_solid);
        });
    }
    kind
}

/// Whether any solid has been in `area` during this tick.
#[inline(always)]
pub(crate) fn has_solid_in(terrain: &(impl Terrain + ?Sized), area: Rect) -> bool {
    let mut has_one = false;
    if !terrain.solids().is_empty() {
        terrain.find_solids(area, &mut |_| has_one = true);
    }
    has_one
}
