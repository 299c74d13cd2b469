//! Which things block which bodies.

use core::ops::{BitAnd, BitOr, Not};

/// A set of up to eight layers. A tile or solid blocks a body if they have one in common.
///
/// Bodies start on [`DEFAULT`](Self::DEFAULT), and tiles and solids block [`ALL`](Self::ALL).
/// A [`Switcher`](crate::Switcher) or a roll moves a body between that layer and the last three.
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
    /// What a tile blocks that is on the back path alone.
    pub const BACK: Self = Self(0b1010_0000);
    /// What a tile blocks that is on the front path alone, where all bodies start.
    pub const FRONT: Self = Self(!Self::BACK.0);
    /// What a tile blocks that stops only rolling bodies.
    pub const ROLLING: Self = Self(0b1100_0000);
    /// What a tile blocks that lets rolling bodies through.
    pub const UPRIGHT: Self = Self(!Self::ROLLING.0);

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

    pub(crate) fn on_back_path(self, back: bool) -> Self {
        self.in_state(back, self.meets(Self::ROLLING))
    }

    /// The layers of a body that has these, once it starts or stops [rolling](Self::ROLLING).
    pub fn when_rolling(self, rolling: bool) -> Self {
        self.in_state(self.meets(Self::BACK), rolling)
    }

    /// Each of the four states has one layer, so that `&` combines what tiles block. Any other
    /// layers are the game's own, and stay.
    fn in_state(self, back: bool, rolling: bool) -> Self {
        let states = Self::DEFAULT | Self::BACK | Self::ROLLING;
        let path = if back { Self::BACK } else { Self::FRONT };
        let pose = if rolling {
            Self::ROLLING
        } else {
            Self::UPRIGHT
        };
        if self.meets(states) {
            (self & !states) | (states & path & pose)
        } else {
            self
        }
    }
}

impl BitAnd for Layers {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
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
