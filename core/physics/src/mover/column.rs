//! The ground as a height field, one column of cells at a time.

use crate::terrain::{Kind, slope_height};
use crate::{Grid, Layers, Material, Point, Sketch, Terrain};

/// The highest pixel in some columns: twice its row. Where none was found, it is one more than
/// twice the first row that was not looked at. So the least is the highest, and may be unsure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Top(i32);

impl Top {
    pub(super) const NONE: Self = Self(i32::MAX);
    /// Above any body, for what cannot be stood on.
    const WALL: Self = Self(i32::MIN / 2);

    #[inline(always)]
    pub(super) fn at(y: i32) -> Self {
        Self(2 * y)
    }

    #[inline(always)]
    pub(super) fn at_or_below(y: i32) -> Self {
        Self(2 * y + 1)
    }

    #[inline(always)]
    pub(super) fn y(self) -> i32 {
        self.0 >> 1
    }

    #[inline(always)]
    pub(super) fn is_sure(self) -> bool {
        self.0 & 1 == 0
    }
}

/// The highest tile that blocks a body in a column of cells. Blocks, slopes, height masks and
/// one-way platforms are all alike here.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) cell: Point,
    pub(super) sketch: Sketch,
}

impl Column {
    /// Looks down from `cell` as far as the row `lowest`.
    #[inline(always)]
    pub(super) fn find(
        terrain: &(impl Terrain + ?Sized),
        layers: Layers,
        mut cell: Point,
        lowest: i32,
    ) -> Option<Self> {
        loop {
            let sketch = terrain.sketch(cell.x, cell.y);
            if sketch.kind.blocks(layers) {
                return Some(Self { cell, sketch });
            } else if cell.y >= lowest {
                return None;
            }
            cell.y += 1;
        }
    }

    /// Its highest pixel from `left` up to `right`, which are counted from its cell's left.
    #[inline(always)]
    pub(super) fn top(&self, terrain: &(impl Terrain + ?Sized), left: i32, right: i32) -> Top {
        match self.sketch.kind.has(Kind::IRREGULAR) {
            false => self.straight_top(&terrain.grid(), left, right),
            true => self.irregular_top(&terrain, left, right),
        }
    }

    #[inline(always)]
    fn straight_top(&self, grid: &Grid, left: i32, right: i32) -> Top {
        let (from, to, [at_left, at_right]) = (
            left.max(0),
            right.min(grid.width.pixels),
            self.sketch.heights,
        );
        if from >= to {
            return Top::NONE;
        }
        let uphill = if at_left > at_right { from } else { to - 1 };
        self.top_at(grid, slope_height(*grid, at_left, at_right, uphill))
    }

    #[inline(never)]
    fn irregular_top(&self, terrain: &dyn Terrain, left: i32, right: i32) -> Top {
        let (grid, tile) = (terrain.grid(), terrain.tile(self.cell.x, self.cell.y));
        let (from, to) = (left.max(0), right.min(grid.width.pixels));
        match tile.material {
            _ if from >= to => Top::NONE,
            Material::Solid | Material::Ledge => self.top_at(&grid, tile.peak(&grid, from, to)),
            _ => Top::WALL,
        }
    }

    #[inline(always)]
    fn top_at(&self, grid: &Grid, height: i32) -> Top {
        Top(2 * ((self.cell.y + 1) * grid.height.pixels - height) + i32::from(height == 0))
    }
}
