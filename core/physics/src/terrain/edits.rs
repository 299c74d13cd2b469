//! Changes to a terrain that cannot itself be changed, such as a level in flash.

use core::fmt;

use heapless::Vec;

use crate::{Grid, Material, Point, Rect, Sketch, Solid, Terrain, Tile};

/// What a cell is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Edit {
    /// What the terrain has there. This takes up no room in the store, and frees any that it had.
    Original,
    /// Nothing.
    Cleared,
    /// What the unedited terrain has in that other cell. Naming a cell, not a tile, lets a renderer
    /// find the art too, and keeps a snapshot small.
    CopyOf(Point),
}

/// Up to `N` changed cells. It is a plain value, so a snapshot of a game includes it.
///
/// ```
/// use surefoot::{Edit, Edits, Grid, Point, Terrain, Tile, TileMap};
///
/// let map = TileMap::from_ascii(Grid::DEFAULT, ".#.")?;
/// let mut edits = Edits::<16>::new();
/// edits.set(&map, Point::new(1, 0), Edit::Cleared, [])?;
/// assert_eq!(edits.over(&map).tile(1, 0), Tile::EMPTY);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edits<const N: usize> {
    /// In reading order, so that equal edits are equal values however they came about.
    cells: Vec<(Point, Edit), N>,
}

impl<const N: usize> Edits<N> {
    /// No edits.
    pub const fn new() -> Self {
        Self { cells: Vec::new() }
    }

    /// The edit in `cell`.
    pub fn get(&self, cell: Point) -> Edit {
        get(&self.cells, cell)
    }

    /// Each changed cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, Edit)> {
        self.cells.iter().copied()
    }

    /// Changes `cell` of `terrain`. On an error nothing changes.
    ///
    /// It refuses to put solid pixels in any of `occupants`, so a block that regrows can try again
    /// next tick. A body that is not listed there is [pushed out](crate::Assists::push_out).
    pub fn set(
        &mut self,
        terrain: &impl Terrain,
        cell: Point,
        edit: Edit,
        occupants: impl IntoIterator<Item = Rect>,
    ) -> Result<(), EditError> {
        let (tile, grid) = (edit.apply(terrain, cell), terrain.grid());
        let pixels = grid.cell_rect(cell);
        let is_buried =
            |rect: Rect| tile.overlaps(grid, rect.moved_by(Point::ZERO - pixels.corner()));
        if tile.material == Material::Solid && occupants.into_iter().any(is_buried) {
            return Err(EditError::Occupied);
        }

        let place = position(&self.cells, cell);
        if let Ok(index) = place {
            self.cells.remove(index);
        }
        let (Ok(index) | Err(index)) = place;
        match edit {
            Edit::Original => Ok(()),
            _ => self
                .cells
                .insert(index, (cell, edit))
                .map_err(|_| EditError::Full),
        }
    }

    /// `terrain` with these edits. Making it takes time in proportion to their number, so make one
    /// a tick, not one a body.
    pub fn over<'a, T: Terrain>(&'a self, terrain: &'a T) -> Edited<'a, T> {
        Edited {
            terrain,
            cells: &self.cells,
            sieve: sieve(&self.cells),
        }
    }
}

#[inline(never)]
fn sieve(cells: &[(Point, Edit)]) -> [u32; 16] {
    let mut sieve = [0; 16];
    for (cell, _) in cells {
        if let Some(row) = sieve.get_mut((cell.y & 15) as usize) {
            *row |= 1 << (cell.x & 31);
        }
    }
    sieve
}

impl Edit {
    /// The cell of the unedited terrain whose tile goes in `cell`.
    #[inline(always)]
    fn source(self, cell: Point) -> Option<Point> {
        match self {
            Self::Original => Some(cell),
            Self::Cleared => None,
            Self::CopyOf(source) => Some(source),
        }
    }

    #[inline(always)]
    fn apply(self, terrain: &impl Terrain, cell: Point) -> Tile<'_> {
        self.source(cell)
            .map_or(Tile::EMPTY, |cell| terrain.tile(cell.x, cell.y))
    }
}

#[inline(never)]
fn position(cells: &[(Point, Edit)], cell: Point) -> Result<usize, usize> {
    cells.binary_search_by_key(&(cell.y, cell.x), |(at, _)| (at.y, at.x))
}

#[inline(never)]
fn get(cells: &[(Point, Edit)], cell: Point) -> Edit {
    let found = position(cells, cell)
        .ok()
        .and_then(|index| cells.get(index));
    found.map_or(Edit::Original, |&(_, edit)| edit)
}

/// A terrain seen through its edits. [`Edits::over`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Edited<'a, T> {
    terrain: &'a T,
    cells: &'a [(Point, Edit)],
    /// A bit for each changed cell, in a pattern that repeats, so that most cells need no search.
    sieve: [u32; 16],
}

impl<T> Edited<'_, T> {
    /// The edit in `cell`, found quickly enough to ask for every tile that is drawn.
    #[inline(always)]
    pub fn edit(&self, cell: Point) -> Edit {
        match self.sieve.get((cell.y & 15) as usize) {
            Some(row) if row >> (cell.x & 31) & 1 != 0 => get(self.cells, cell),
            _ => Edit::Original,
        }
    }
}

impl<T: Terrain> Terrain for Edited<'_, T> {
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        let cell = Point::new(column, row);
        self.edit(cell).apply(self.terrain, cell)
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.terrain.grid()
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn sketch(&self, column: i32, row: i32) -> Sketch {
        let cell = Point::new(column, row);
        let source = self.edit(cell).source(cell);
        source.map_or(Sketch::AIR, |cell| self.terrain.sketch(cell.x, cell.y))
    }

    #[inline(always)]
    fn sketch_corners(&self, cells: &Rect) -> Option<[Sketch; 4]> {
        let row = |row: i32| self.sieve.get((row & 15) as usize).unwrap_or(&0);
        let (right, bottom) = (cells.right.wrapping_sub(1), cells.bottom.wrapping_sub(1));
        let columns = 1 << (cells.left & 31) | 1 << (right & 31);
        let is_unedited = (row(cells.top) | row(bottom)) & columns == 0;
        if is_unedited {
            self.terrain.sketch_corners(cells)
        } else {
            None
        }
    }

    #[inline]
    fn solids(&self) -> &[Solid] {
        self.terrain.solids()
    }

    #[inline]
    fn find_solids(&self, area: Rect, found: &mut dyn FnMut(usize)) {
        self.terrain.find_solids(area, found);
    }
}

/// Why [`Edits::set`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum EditError {
    /// As many cells are changed as the store can hold.
    Full,
    /// The new tile would bury a body.
    Occupied,
}

impl fmt::Display for EditError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Full => "no more cells can be changed until one is restored",
            Self::Occupied => "a body is in the way",
        })
    }
}

impl core::error::Error for EditError {}
