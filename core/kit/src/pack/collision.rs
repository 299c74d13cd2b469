//! A level's collision tiles.

use core::array;

use surefoot::{Effect, Fx, Grid, Layers, Material, Point, Rect, Shape, Sketch, Tile, Turn};

use super::PackError;
use super::bytes::{Reader, Sections, records, require};
use super::cells::Cells;
use super::format::{
    EMPTY_CELL, FIRST_RECORD_CELL, MAX_CELLS, SOLID_CELL, effect, material, shape, tag,
};

/// The bit of a tile's `tag` that marks a block which the game may break.
pub const BREAKABLE: u8 = 1;

type Record = [u8; 16];

/// Few levels have more kinds of cell than this. It is a power of two.
const KEPT_SKETCHES: usize = 32;

/// By their codes, and padded so that any three bits are an index and decoding takes no branch.
const MATERIALS: [Material; 8] = {
    let mut materials = [Material::Empty; 8];
    materials[material::SOLID as usize] = Material::Solid;
    materials[material::LEDGE as usize] = Material::Ledge;
    materials[material::FACING_DOWN as usize] = Material::FacingDown;
    materials[material::FACING_LEFT as usize] = Material::FacingLeft;
    materials[material::FACING_RIGHT as usize] = Material::FacingRight;
    materials
};

#[derive(Clone, Copy)]
pub(crate) struct Collision<'a> {
    /// The column and row of the first cell.
    pub(crate) origin: Point,
    pub(crate) cells: Cells<'a>,
    tiles: &'a [Record],
    masks: &'a [[u8; 2]],
    /// By cell. Working one out from its record costs a Cortex-M0+ as much as a third of a step.
    sketches: [Sketch; KEPT_SKETCHES],
}

impl<'a> Collision<'a> {
    pub(crate) fn parse(sections: Sections<'a>, grid: Grid) -> Result<Self, PackError> {
        let origin = sections
            .all(tag::ORIGIN)
            .next()
            .map_or(Some(Point::ZERO), |bytes| {
                let mut reader = Reader(bytes);
                Some(Point::new(reader.i32()?, reader.i32()?))
            });
        let mut collision = Self {
            origin: origin.ok_or(PackError::Malformed(tag::ORIGIN))?,
            cells: sections.parse(tag::CELLS, Cells::parse)?,
            tiles: sections.parse(tag::TILES, records)?,
            masks: sections.parse(tag::MASKS, records)?,
            sketches: [Sketch::EMPTY; KEPT_SKETCHES],
        };
        collision.sketches = array::from_fn(|cell| collision.work_out_sketch(cell as u16, &grid));
        Ok(collision)
    }

    pub(crate) fn validate(&self) -> Result<(), PackError> {
        let count = usize::from(FIRST_RECORD_CELL) + self.tiles.len();
        require(
            tag::CELLS,
            self.cells.columns * self.cells.rows <= MAX_CELLS,
        )?;
        require(tag::CELLS, self.cells.are_below(count))?;
        let sound = |record: &Record| {
            record[0] <= material::FACING_RIGHT
                && record[1] <= shape::MASK
                && record[11] <= effect::ICE
                && (record[1] != shape::MASK || self.mask(record).is_some())
        };
        require(tag::TILES, self.tiles.iter().all(sound))
    }

    /// Most cells are air or plain ground. They need no record, and once this is inlined the
    /// mover's own tests of material and shape fold away for them.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn tile(&self, column: i32, row: i32) -> Tile<'a> {
        self.tile_of(self.cell(column, row))
    }

    #[inline(always)]
    pub(crate) fn sketch(&self, column: i32, row: i32, grid: &Grid) -> Sketch {
        self.sketch_of(self.cell(column, row), grid)
    }

    #[inline(always)]
    pub(crate) fn sketch_corners(&self, cells: &Rect, grid: &Grid) -> Option<[Sketch; 4]> {
        let kept = |cell: u16| self.sketches[usize::from(cell) % KEPT_SKETCHES];
        match self.cells.plain_corners(self.relative(cells)) {
            Some([a, b, c, d]) if usize::from(a | b | c | d) < KEPT_SKETCHES => {
                Some([kept(a), kept(b), kept(c), kept(d)])
            }
            _ => self.sketch_any_corners(cells, grid),
        }
    }

    /// Counted from the first cell.
    #[inline(always)]
    fn relative(&self, cells: &Rect) -> Rect {
        let Point { x, y } = self.origin;
        Rect {
            left: cells.left.wrapping_sub(x),
            top: cells.top.wrapping_sub(y),
            right: cells.right.wrapping_sub(x),
            bottom: cells.bottom.wrapping_sub(y),
        }
    }

    #[inline(never)]
    fn sketch_any_corners(&self, cells: &Rect, grid: &Grid) -> Option<[Sketch; 4]> {
        let [a, b, c, d] = self.cells.corners(self.relative(cells))?;
        Some([
            self.sketch_of(a, grid),
            self.sketch_of(b, grid),
            self.sketch_of(c, grid),
            self.sketch_of(d, grid),
        ])
    }

    /// Outside is solid to the left and right, and empty above and below.
    #[inline(always)]
    fn cell(&self, column: i32, row: i32) -> u16 {
        let column = column.wrapping_sub(self.origin.x);
        match self.cells.get(column, row.wrapping_sub(self.origin.y)) {
            Some(cell) => cell,
            None if (column as u32) < self.cells.columns => EMPTY_CELL,
            None => SOLID_CELL,
        }
    }

    #[inline(always)]
    fn tile_of(&self, cell: u16) -> Tile<'a> {
        match cell {
            EMPTY_CELL => Tile::EMPTY,
            SOLID_CELL => Tile::SOLID,
            _ => match self.tiles.get(usize::from(cell - FIRST_RECORD_CELL)) {
                Some(record) => self.decode(record),
                None => Tile::EMPTY,
            },
        }
    }

    #[inline(always)]
    fn sketch_of(&self, cell: u16, grid: &Grid) -> Sketch {
        match self.sketches.get(usize::from(cell)) {
            Some(&sketch) => sketch,
            None => self.work_out_sketch(cell, grid),
        }
    }

    #[inline(never)]
    fn work_out_sketch(&self, cell: u16, grid: &Grid) -> Sketch {
        Sketch::of(self.tile_of(cell), *grid)
    }

    /// No field can fail or depends on another, so those that a caller ignores are never read.
    #[inline(always)]
    fn decode(&self, record: &Record) -> Tile<'a> {
        let [
            material,
            shape,
            turn,
            tag,
            a,
            b,
            c,
            d,
            _,
            _,
            blocks,
            effect,
            amount @ ..,
        ] = *record;
        let amount = Fx::from_bits(i32::from_le_bytes(amount));
        Tile {
            material: MATERIALS[usize::from(material & 7)],
            shape: match shape {
                shape::SLOPE => Shape::Slope {
                    left: u16::from_le_bytes([a, b]),
                    right: u16::from_le_bytes([c, d]),
                },
                shape::BLOCK => Shape::Block {
                    left: a,
                    top: b,
                    right: c,
                    bottom: d,
                },
                shape::MASK => Shape::Mask(self.mask(record).unwrap_or_default()),
                _ => Shape::Full,
            },
            turn: Turn::from_bits(turn),
            blocks: Layers::from_bits(blocks),
            effect: match effect {
                effect::WATER => Effect::Water,
                effect::LADDER => Effect::Ladder,
                effect::HAZARD => Effect::Hazard,
                effect::CONVEYOR => Effect::Conveyor(amount),
                effect::ICE => Effect::Ice(amount),
                _ => Effect::None,
            },
            tag,
        }
    }

    #[inline]
    fn mask(&self, record: &Record) -> Option<&'a [[u8; 2]]> {
        let [_, _, _, _, a, b, c, d, e, f, ..] = *record;
        let first = u32::from_le_bytes([a, b, c, d]) as usize;
        self.masks
            .get(first..)?
            .get(..usize::from(u16::from_le_bytes([e, f])))
    }
}
