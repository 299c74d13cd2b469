//! The 256 colours of a frame, and who owns which.

use embedded_graphics::pixelcolor::{PixelColor, raw::RawU8};

/// Red, green and blue, 8 bits each.
pub type Rgb = [u8; 3];

/// An index into the [`Palette`], and the colour type for drawing with embedded-graphics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u8);

impl Colour {
    /// In a sprite or tile, a pixel that is not drawn. In a frame, the level's background.
    pub const TRANSPARENT: Self = Self(0);
    /// Black.
    pub const BLACK: Self = Self(1);
    /// White.
    pub const WHITE: Self = Self(2);
    /// A dark grey, for panels behind text.
    pub const DARK_GREY: Self = Self(3);
    /// A middle grey.
    pub const GREY: Self = Self(4);
    /// A light grey.
    pub const LIGHT_GREY: Self = Self(5);
    /// Red.
    pub const RED: Self = Self(6);
    /// Orange.
    pub const ORANGE: Self = Self(7);
    /// Yellow.
    pub const YELLOW: Self = Self(8);
    /// Green.
    pub const GREEN: Self = Self(9);
    /// Cyan.
    pub const CYAN: Self = Self(10);
    /// Blue.
    pub const BLUE: Self = Self(11);
    /// Magenta.
    pub const MAGENTA: Self = Self(12);
    /// Purple.
    pub const PURPLE: Self = Self(13);
    /// Brown.
    pub const BROWN: Self = Self(14);
    /// A dark blue.
    pub const NAVY: Self = Self(15);
}

impl PixelColor for Colour {
    type Raw = RawU8;
}

const NAMED: [(Colour, Rgb); 15] = [
    (Colour::BLACK, [0, 0, 0]),
    (Colour::WHITE, [255, 255, 255]),
    (Colour::DARK_GREY, [48, 48, 56]),
    (Colour::GREY, [120, 120, 128]),
    (Colour::LIGHT_GREY, [192, 192, 200]),
    (Colour::RED, [248, 40, 40]),
    (Colour::ORANGE, [255, 144, 24]),
    (Colour::YELLOW, [255, 232, 48]),
    (Colour::GREEN, [40, 232, 80]),
    (Colour::CYAN, [48, 232, 240]),
    (Colour::BLUE, [40, 88, 255]),
    (Colour::MAGENTA, [255, 48, 224]),
    (Colour::PURPLE, [136, 64, 208]),
    (Colour::BROWN, [136, 88, 48]),
    (Colour::NAVY, [16, 24, 64]),
];

/// What each [`Colour`] looks like.
///
/// | Index | Holds |
/// |---|---|
/// | 0 | the level's background |
/// | 1 to 15 | the named colours |
/// | 16 to 47 | the game's colours, for its sprites |
/// | 48 to 255 | the level's colours |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Rgb; 256]);

impl Palette {
    /// The index of the game's first colour.
    pub const FIRST_GAME_COLOUR: u8 = 16;
    /// How many colours a game may have.
    pub const GAME_COLOURS: usize = 32;
    /// The index of the level's first colour.
    pub const FIRST_LEVEL_COLOUR: u8 = 48;
    /// How many colours a level may have, apart from its background.
    pub const LEVEL_COLOURS: usize = 208;

    /// What a colour looks like.
    #[inline]
    pub fn rgb(&self, colour: Colour) -> Rgb {
        self.0[usize::from(colour.0)]
    }

    /// Every colour, by index.
    pub fn colours(&self) -> &[Rgb; 256] {
        &self.0
    }

    /// Sets the game's colours, from [`FIRST_GAME_COLOUR`](Self::FIRST_GAME_COLOUR) on.
    /// More than [`GAME_COLOURS`](Self::GAME_COLOURS) of them fail to compile.
    pub fn set_game_colours<const N: usize>(&mut self, colours: &[Rgb; N]) {
        const { assert!(N <= Self::GAME_COLOURS, "a game has at most 32 colours") };
        self.set(Self::FIRST_GAME_COLOUR, Self::GAME_COLOURS, colours);
    }

    pub(crate) fn set_level_colours(&mut self, background: Rgb, colours: &[Rgb]) {
        self.0[0] = background;
        self.set(Self::FIRST_LEVEL_COLOUR, Self::LEVEL_COLOURS, colours);
    }

    /// Unused entries turn black, so that a frame does not depend on what was drawn before it.
    fn set(&mut self, first: u8, count: usize, colours: &[Rgb]) {
        let entries = self.0.iter_mut().skip(first.into()).take(count);
        for (index, entry) in entries.enumerate() {
            *entry = colours.get(index).copied().unwrap_or_default();
        }
    }
}

/// The named colours, with black everywhere else.
impl Default for Palette {
    fn default() -> Self {
        let mut colours = [[0; 3]; 256];
        for (colour, rgb) in NAMED {
            colours[usize::from(colour.0)] = rgb;
        }
        Self(colours)
    }
}
