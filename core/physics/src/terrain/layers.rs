//! Which things block which bodies.

use core::ops::{BitOr, Not};

/// A set of up to eight layers. A tile or solid blocks a body if they have one in common.
///
/// Bodies start on [`DEFAULT`](Self::DEFAULT), and tiles and solids block [`ALL`](Self::ALL).
///
/// ```
/// use surefoot::{Layers, Tile};
///
/// const MONSTERS: Layers = Layers::from_bits(2);
/// const DASHING: Layers = Layers::from_bits(4);
/// let fence = Tile::SOLID.blocking(MONSTERS);
/// let veil = Tile::SOLID.blocking(!DASHING);
/// assert!(!fence.blocks.meets(Layers::DEFAULT) && veil.blocks.meets(Layers::DEFAULT));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layers(u8);

impl Layers {
    /// No layer. Nothing blocks a body that is on none.
    pub const NONE: Self = Self(0);
    /// The first layer.
    pub const DEFAULT: Self = Self(1);
    /// Every layer.
    pub const ALL: Self = Self(u8::MAX);

    /// From one bit a layer.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// As one bit a layer.
    #[inline]
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// Whether the two have a layer in common.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
