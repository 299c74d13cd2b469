//! A level's colours, art tiles and layers.

use surefoot::Size;

use super::PackError;
use super::bytes::{Reader, Sections, records, require};
use super::cells::Cells;
use super::format::{OPAQUE, depth, shown_in, tag};
use crate::{Palette, Rgb};

/// Which side of the actors an art layer is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// Drawn before the actors.
    #[default]
    Behind,
    /// Drawn over the actors.
    InFront,
}

/// The cells in which an art layer is drawn.
///
/// Layers blended into one draw faster, but cannot be edited apart. So a level may hold the blend
/// for cells that have no edit, and its parts for those that have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShownIn {
    /// Every cell.
    #[default]
    All,
    /// Cells that have no edit.
    Unedited,
    /// Cells that have one.
    Edited,
}

/// The part of an art layer that holds any tiles, and the cell where that part starts.
pub(crate) struct Layer<'a> {
    pub(crate) depth: Depth,
    pub(crate) shown_in: ShownIn,
    /// It pictures the collision, so edits change it.
    pub(crate) is_terrain: bool,
    column: i32,
    row: i32,
    cells: Cells<'a>,
}

impl<'a> Layer<'a> {
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        Some(Self {
            depth: match reader.u8()? {
                depth::BEHIND => Depth::Behind,
                depth::IN_FRONT => Depth::InFront,
                _ => return None,
            },
            shown_in: match reader.u8()? {
                shown_in::ALL => ShownIn::All,
                shown_in::UNEDITED => ShownIn::Unedited,
                shown_in::EDITED => ShownIn::Edited,
                _ => return None,
            },
            is_terrain: reader.u8()? != 0,
            column: reader.i32()?,
            row: reader.i32()?,
            cells: Cells::parse(reader.0)?,
        })
    }

    /// The art tile in one of the level's cells, counted from 0.
    #[inline]
    pub(crate) fn tile(&self, column: i32, row: i32) -> Option<u16> {
        let (column, row) = (column.wrapping_sub(self.column), row.wrapping_sub(self.row));
        self.cells.get(column, row)?.checked_sub(1)
    }
}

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
            pixels,
            sections,
        })
    }

    pub(crate) fn validate(&self) -> Result<(), PackError> {
        require(tag::COLOURS, self.colours.len() <= Palette::LEVEL_COLOURS)?;
        require(
            tag::ART,
            (0..self.tiles.len()).all(|index| self.tile(index).is_some()),
        )?;
        let sound = |bytes| {
            Layer::parse(bytes).is_some_and(|layer| layer.cells.largest() <= self.tiles.len())
        };
        require(tag::LAYER, self.sections.all(tag::LAYER).all(sound))
    }

    /// The layers, from back to front.
    pub(crate) fn layers(&self) -> impl Iterator<Item = Layer<'a>> {
        self.sections.all(tag::LAYER).filter_map(Layer::parse)
    }

    #[inline]
    pub(crate) fn tile(&self, index: usize) -> Option<ArtTile<'a>> {
        let entry = u32::from_le_bytes(*self.tiles.get(index)?);
        let area = usize::from(self.tile_size.width) * usize::from(self.tile_size.height);
        let pixels = self.pixels.get((entry & !OPAQUE) as usize..)?.get(..area)?;
        Some(ArtTile {
            pixels,
            opaque: entry & OPAQUE != 0,
        })
    }
}
