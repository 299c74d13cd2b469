//! What bodies move through.

use crate::{Grid, Point, Rect, Tile};

/// A grid of tiles without end. What lies outside your map is your choice.
///
/// The mover remembers nothing about a terrain, so tiles may change between any two steps.
///
/// ```
/// use surefoot::{Terrain, Tile};
///
/// struct Plain;
///
/// impl Terrain for Plain {
///     fn tile(&self, _column: i32, row: i32) -> Tile<'_> {
///         if row >= 10 { Tile::SOLID } else { Tile::EMPTY }
///     }
/// }
/// ```
pub trait Terrain {
    /// The tile in a cell. Columns and rows may be negative. It is called a few times for every
    /// step of every body, so keep it small and `#[inline]`.
    fn tile(&self, column: i32, row: i32) -> Tile<'_>;

    /// The size of the tiles: 16 by 16 pixels unless you say otherwise.
    #[inline]
    fn grid(&self) -> Grid {
        Grid::DEFAULT
    }

    /// Each cell whose tile [covers](Tile::covers) a pixel of `area`, with that tile. Tiles that
    /// do not block are included, so this finds water or spikes by their tags.
    fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (Point, Tile<'_>)>
    where
        Self: Sized,
    {
        let grid = self.grid();
        let area = area.intersection(Grid::RANGE);
        grid.cells_in(area).filter_map(move |cell| {
            let tile = self.tile(cell.x, cell.y);
            let pixels = grid.pixels_of(cell.x, cell.y);
            tile.overlaps(grid, area.offset(-pixels.left, -pixels.top))
                .then_some((cell, tile))
        })
    }
}

impl<T: Terrain + ?Sized> Terrain for &T {
    #[inline]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        (**self).tile(column, row)
    }

    #[inline]
    fn grid(&self) -> Grid {
        (**self).grid()
    }
}
