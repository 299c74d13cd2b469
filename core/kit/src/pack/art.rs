//! A level's colours, art tiles and layers.

use surefoot::Size;

use super::animations::Animations;
use super::bytes::{Sections, records, require};
use super::format::{OPAQUE, tag};
use super::{Layer, PackError};
use crate::{Palette, Rgb};

pub(crate) struct ArtTile<'a> {
    pub(crate) pixels: &'a [u8],
    pub(crate) opaque: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Art<'a> {
    pub(crate) tile_size: Size,
    pub(crate) background: Rgb,
    pub(crate) colours: &'a [Rgb],
    tiles: &'a [[u8; 4]],
    animations: Animations<'a>,
    pixels: &'a [u8],
    sections: Sections<'a>,
}

impl<'a> Art<'a> {
    pub(crate) fn parse(
        sections: Sections<'a>,
        tile_size: Size,
        pixels: &'a [u8],
    ) -> Result<Self, PackError> {
        let (&background, colours) =
            sections.parse(tag::COLOURS, |bytes| records(bytes)?.split_first())?;
        let tiles = sections.parse(tag::ART, records)?;
        Ok(Self {
            tile_size,
            background,
            colours,
            tiles,
            animations: Animations::parse(sections)?,
            pixels,
            sections,
        })
    }

    pub(crate) fn validate(&self) -> Result<(), PackError> {
        require(tag::COLOURS, self.colours.len() <= Palette::LEVEL_COLOURS)?;
        let exists = |&entry| self.pixels_of(entry).is_some();
        require(tag::ART, self.tiles.iter().all(exists))?;
        self.animations.validate(self.tiles.len())?;
        let count = 1 + self.tiles.len() + self.animations.len();
        let sound = |bytes| Layer::parse(bytes).is_some_and(|layer| layer.cells.are_below(count));
        require(tag::LAYER, self.sections.all(tag::LAYER).all(sound))
    }

    /// The layers, from back to front.
    pub(crate) fn layers(&self) -> impl Iterator<Item = Layer<'a>> {
        self.sections.all(tag::LAYER).filter_map(Layer::parse)
    }

    /// What a cell with this number shows at a tick. Animations are numbered after the tiles, so
    /// a still tile pays nothing for them.
    #[inline(always)]
    pub(crate) fn tile(&self, number: u16, tick: u32) -> Option<ArtTile<'a>> {
        let index = |number: u16| usize::from(number).checked_sub(1);
        let entry = match self.tiles.get(index(number)?) {
            Some(entry) => entry,
            None => {
                let animation = index(number)? - self.tiles.len();
                self.tiles
                    .get(index(self.animations.tile(animation, tick)?)?)?
            }
        };
        self.pixels_of(*entry)
    }

    #[inline(always)]
    fn pixels_of(&self, entry: [u8; 4]) -> Option<ArtTile<'a>> {
        let entry = u32::from_le_bytes(entry);
        let area = usize::from(self.tile_size.width) * usize::from(self.tile_size.height);
        let pixels = self.pixels.get((entry & !OPAQUE) as usize..)?.get(..area)?;
        Some(ArtTile {
            pixels,
            opaque: entry & OPAQUE != 0,
        })
    }
}
