//! Tiles and solids as one terrain.

use crate::{Full, Grid, Rect, Sketch, Solid, SpatialIndex, Terrain, Tile};

/// Tiles and solids together. [`Terrain::with_solids`] makes one, at no cost. Each step then looks
/// at every solid, which is quick for a few dozen.
#[derive(Clone, Copy, Debug)]
pub struct WithSolids<'a, T> {
    pub(super) tiles: &'a T,
    pub(super) solids: &'a [Solid],
}

impl<'a, T> WithSolids<'a, T> {
    /// The same terrain, in which a step costs no more for solids that are far from the body.
    /// Making it looks at each of them, so make one a tick. It borrows them, and cannot go stale.
    ///
    /// ```
    /// # use surefoot::{Body, Grid, Point, Size, Solid, Terrain, TileMap};
    /// # let map = TileMap::from_ascii(Grid::DEFAULT, "")?;
    /// let posts: Vec<_> = (0..1000).map(|n| Solid::new(Point::new(100 * n, 0), Size::new(8, 8))).collect();
    /// let world = map.with_solids(&posts).indexed::<1024>()?;
    /// let mut crow = Body::standing_at(Point::new(70_004, 0), Size::new(6, 6));
    /// assert!(crow.step(&world).landed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than `N` solids.
    pub fn indexed<const N: usize>(self) -> Result<IndexedSolids<'a, T, N>, Full<Rect>> {
        Ok(IndexedSolids {
            index: SpatialIndex::new(self.solids.iter().map(|solid| solid.swept))?,
            world: self,
        })
    }
}

impl<T: Terrain> Terrain for WithSolids<'_, T> {
    #[inline(always)]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.tiles.tile(column, row)
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.tiles.grid()
    }

    #[inline(always)]
    fn sketch(&self, column: i32, row: i32) -> Sketch {
        self.tiles.sketch(column, row)
    }

    #[inline(always)]
    fn sketch_corners(&self, cells: &Rect) -> Option<[Sketch; 4]> {
        self.tiles.sketch_corners(cells)
    }

    #[inline]
    fn solids(&self) -> &[Solid] {
        self.solids
    }
}

/// Tiles, and up to `N` solids that are sorted by place. [`WithSolids::indexed`] makes one.
#[derive(Clone, Debug)]
pub struct IndexedSolids<'a, T, const N: usize> {
    world: WithSolids<'a, T>,
    index: SpatialIndex<N>,
}

impl<T: Terrain, const N: usize> Terrain for IndexedSolids<'_, T, N> {
    #[inline(always)]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.world.tile(column, row)
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.world.grid()
    }

    #[inline(always)]
    fn sketch(&self, column: i32, row: i32) -> Sketch {
        self.world.sketch(column, row)
    }

    #[inline(always)]
    fn sketch_corners(&self, cells: &Rect) -> Option<[Sketch; 4]> {
        self.world.sketch_corners(cells)
    }

    #[inline]
    fn solids(&self) -> &[Solid] {
        self.world.solids
    }

    #[inline]
    fn find_solids(&self, area: Rect, found: &mut dyn FnMut(usize)) {
        self.index.overlapping(area, found);
    }
}
