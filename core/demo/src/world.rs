//! What everything moves through.

use surefoot::{Edited, Grid, Layers, Terrain, Tile, WithSolids};
use surefoot_kit::Level;

// The bits of a tile's `blocks` property. The player is on the first, as every new body is.
pub(crate) const MONSTERS: Layers = Layers::from_bits(2);
pub(crate) const SEEDS: Layers = Layers::from_bits(4);
const CRATES: Layers = Layers::from_bits(8);

/// The one type of terrain in the game. Each other type would be another copy of the mover.
pub(crate) type World<'a> = WithSolids<'a, Tiles<'a>>;

/// The level's tiles, less those that have been cleared.
#[derive(Clone, Copy)]
pub(crate) struct Tiles<'a> {
    edited: Edited<'a, Level<'a>>,
    is_for_crates: bool,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(edited: Edited<'a, Level<'a>>) -> Self {
        Self {
            edited,
            is_for_crates: false,
        }
    }

    /// A crate's layers cannot be chosen, so it is shown tiles that block all layers or none.
    pub(crate) fn for_crates(self) -> Self {
        Self {
            is_for_crates: true,
            ..self
        }
    }
}

impl Terrain for Tiles<'_> {
    #[inline(always)]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        let tile = self.edited.tile(column, row);
        match self.is_for_crates {
            false => tile,
            true if tile.blocks.meets(CRATES) => tile.blocking(Layers::ALL),
            true => tile.blocking(Layers::NONE),
        }
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.edited.grid()
    }
}
