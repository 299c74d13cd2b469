//! What everything moves through.

use surefoot::{Edited, Layers, WithSolids};
use surefoot_kit::Level;

// The bits of a tile's `blocks` property. The player is on the first, as every new body is.
pub(crate) const MONSTERS: Layers = Layers::from_bits(2);
pub(crate) const SEEDS: Layers = Layers::from_bits(4);
pub(crate) const CRATES: Layers = Layers::from_bits(8);

/// The tiles and the solids.
pub(crate) type World<'a> = WithSolids<'a, Tiles<'a>>;

/// The level's tiles, less those that have been cleared.
pub(crate) type Tiles<'a> = Edited<'a, Level<'a>>;
