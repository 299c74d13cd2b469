//! A level's collision tiles, and the roles that their tags carry.

use surefoot::{Material, Point, Shape, Tile, Turn};

use super::PackError;
use super::bytes::{Reader, Sections, records, require};
use super::cells::Cells;
use super::format::{EMPTY_CELL, FIRST_RECORD_CELL, SOLID_CELL, material, shape, tag};

/// What a tile means to a game, apart from blocking. A level keeps it in the tile's `tag`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Role {
    /// Plain ground or air.
    #[default]
    None = 0,
    /// Can be climbed.
    Ladder = 1,
    /// Can be swum in.
    Water = 2,
    /// Hurts.
    Hazard = 3,
}

impl Role {
    /// The role that a tile's tag stands for. A tag from a later release gives [`Role::None`].
    pub const fn from_tag(tag: u8) -> Self {
        match tag {
            1 => Self::Ladder,
            2 => Self::Water,
            3 => Self::Hazard,
            _ => Self::None,
        }
    }

    /// The tag of a tile with this role.
    pub const fn tag(self) -> u8 {
        self as u8
    }
}

type Record = [u8; 10];

#[derive(Clone, Copy)]
pub(crate) struct Collision<'a> {
    /// The column and row of the first cell.
    pub(crate) origin: Point,
    pub(crate) cells: Cells<'a>,
    tiles: &'a [Record],
    masks: &'a [[u8; 2]],
}

impl<'a> Collision<'a> {
    pub(crate) fn parse(sections: Sections<'a>) -> Result<Self, PackError> {
        let origin = sections
            .all(tag::ORIGIN)
            .next()
            .map_or(Some(Point::ZERO), |bytes| {
                let mut reader = Reader(bytes);
                Some(Point::new(reader.i32()?, reader.i32()?))
            });
        Ok(Self {
            origin: origin.ok_or(PackError::Malformed(tag::ORIGIN))?,
            cells: sections.parse(tag::CELLS, Cells::parse)?,
            tiles: sections.parse(tag::TILES, records)?,
            masks: sections.parse(tag::MASKS, records)?,
        })
    }

    pub(crate) fn validate(&self) -> Result<(), PackError> {
        let count = usize::from(FIRST_RECORD_CELL) + self.tiles.len();
        require(tag::CELLS, self.cells.largest() < count)?;
        let decodes = |record| self.decode(record).is_some();
        require(tag::TILES, self.tiles.iter().all(decodes))
    }

    /// Most cells are air or plain ground. They need no record, and once this is inlined the
    /// mover's own tests of material and shape fold away for them.
    #[inline(always)]
    pub(crate) fn tile(&self, column: i32, row: i32) -> Tile<'a> {
        let column = column.wrapping_sub(self.origin.x);
        let row = row.wrapping_sub(self.origin.y);
        match self.cells.get(column, row) {
            Some(EMPTY_CELL) => Tile::EMPTY,
            Some(SOLID_CELL) => Tile::SOLID,
            Some(cell) => self.recorded(cell),
            None if (column as u32) < self.cells.columns => Tile::EMPTY,
            None => Tile::SOLID,
        }
    }

    #[inline]
    fn recorded(&self, cell: u16) -> Tile<'a> {
        let record = self.tiles.get(usize::from(cell - FIRST_RECORD_CELL));
        record
            .and_then(|record| self.decode(record))
            .unwrap_or(Tile::EMPTY)
    }

    #[inline]
    fn decode(&self, record: &Record) -> Option<Tile<'a>> {
        let [material, shape, turn, tag, a, b, c, d, e, f] = *record;
        let material = match material {
            material::EMPTY => Material::Empty,
            material::SOLID => Material::Solid,
            material::LEDGE => Material::Ledge,
            _ => return None,
        };
        let shape = match shape {
            shape::FULL => Shape::Full,
            shape::BLOCK => Shape::Block {
                left: a,
                top: b,
                right: c,
                bottom: d,
            },
            shape::SLOPE => Shape::Slope {
                left: u16::from_le_bytes([a, b]),
                right: u16::from_le_bytes([c, d]),
            },
            shape::MASK => {
                let first = u32::from_le_bytes([a, b, c, d]) as usize;
                let count = usize::from(u16::from_le_bytes([e, f]));
                Shape::Mask(self.masks.get(first..)?.get(..count)?)
            }
            _ => return None,
        };
        Some(Tile {
            material,
            shape,
            turn: Turn::from_bits(turn),
            tag,
            ..Tile::SOLID
        })
    }
}
