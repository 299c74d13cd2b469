//! A rectangle of tile numbers, for collision and for art alike.
//!
//! It is a map of square blocks, each of which is stored once. Plain rows are the case in which a
//! block is one cell, and stands for itself.

use surefoot::Rect;

use super::bytes::{Reader, records};
use super::format::{BLOCKS, MAX_BLOCK_SHIFT};

#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    /// Every cell if they are plain rows of bytes, and otherwise nothing. So the bounds check that
    /// a look-up needs anyway also picks its path, and only this one is inlined.
    bytes: &'a [u8],
    /// A block is `1 << shift` cells a side.
    shift: u8,
    blocks_across: u32,
    map: Numbers<'a>,
    blocks: Numbers<'a>,
}

impl<'a> Cells<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (columns, rows) = (reader.u32()?, reader.u32()?);
        columns.checked_mul(rows)?;
        let shift = match *reader.0 {
            [BLOCKS, shift @ 1..=MAX_BLOCK_SHIFT, ref rest @ ..] => {
                reader.0 = rest;
                shift
            }
            _ => 0,
        };
        let in_blocks = |cells: u32| Some(cells.checked_add((1 << shift) - 1)? >> shift);
        let blocks_across = in_blocks(columns)?;
        let map = Numbers::parse(&mut reader, blocks_across * in_blocks(rows)?)?;
        let blocks = match shift {
            0 => Numbers::Narrow(&[]),
            _ => {
                let count = reader.u32()?.checked_mul(1 << (2 * shift))?;
                Numbers::parse(&mut reader, count)?
            }
        };
        reader.0.is_empty().then_some(Self {
            columns,
            rows,
            bytes: match (shift, map) {
                (0, Numbers::Narrow(bytes)) => bytes,
                _ => &[],
            },
            shift,
            blocks_across,
            map,
            blocks,
        })
    }

    /// The number in a cell, or `None` outside the rectangle.
    #[inline(always)]
    pub(crate) fn get(&self, column: i32, row: i32) -> Option<u16> {
        // Negative numbers become too large, so one comparison checks both ends.
        let (column, row) = (column as u32, row as u32);
        if column >= self.columns || row >= self.rows {
            return None;
        }
        Some(self.within(column, row))
    }

    /// The numbers at the corners of `cells`, in reading order, if all are in the rectangle.
    #[inline(always)]
    pub(crate) fn corners(&self, cells: Rect) -> Option<[u16; 4]> {
        self.read_corners(cells, |column, row| Some(self.within(column, row)))
    }

    /// The same, but only from plain rows of bytes. It makes no call, and so spills no register.
    #[inline(always)]
    pub(crate) fn plain_corners(&self, cells: Rect) -> Option<[u16; 4]> {
        self.read_corners(cells, |column, row| self.plain(column, row))
    }

    #[inline(always)]
    fn read_corners(
        &self,
        cells: Rect,
        read: impl Fn(u32, u32) -> Option<u16>,
    ) -> Option<[u16; 4]> {
        let (left, top) = (cells.left as u32, cells.top as u32);
        let (right, bottom) = (
            (cells.right as u32).wrapping_sub(1),
            (cells.bottom as u32).wrapping_sub(1),
        );
        if left >= self.columns || right >= self.columns || top >= self.rows || bottom >= self.rows
        {
            return None;
        }
        Some([
            read(left, top)?,
            read(right, top)?,
            read(left, bottom)?,
            read(right, bottom)?,
        ])
    }

    #[inline(always)]
    fn within(&self, column: u32, row: u32) -> u16 {
        match self.plain(column, row) {
            Some(number) => number,
            None => self.look_up(column, row),
        }
    }

    #[inline(always)]
    fn plain(&self, column: u32, row: u32) -> Option<u16> {
        let byte = self.bytes.get((row * self.columns + column) as usize)?;
        Some((*byte).into())
    }

    #[inline(never)]
    fn look_up(&self, column: u32, row: u32) -> u16 {
        let shift = self.shift;
        let block = self
            .map
            .get((row >> shift) * self.blocks_across + (column >> shift));
        if shift == 0 {
            return block;
        }
        let within = (1 << shift) - 1;
        let line = u32::from(block) << shift | row & within;
        self.blocks.get(line << shift | column & within)
    }

    /// Whether every block exists, and every cell's number is less than `count`.
    pub(crate) fn are_below(&self, count: usize) -> bool {
        match self.shift {
            0 => self.map.are_below(count),
            shift => {
                self.map.are_below(self.blocks.len() >> (2 * shift)) && self.blocks.are_below(count)
            }
        }
    }
}

/// Numbers of one byte each where that is enough, and of two otherwise.
#[derive(Clone, Copy)]
enum Numbers<'a> {
    Narrow(&'a [u8]),
    Wide(&'a [[u8; 2]]),
}

impl<'a> Numbers<'a> {
    fn parse(reader: &mut Reader<'a>, count: u32) -> Option<Self> {
        let count = usize::try_from(count).ok()?;
        match reader.u8()? {
            1 => reader.take(count).map(Self::Narrow),
            2 => records(reader.take(count.checked_mul(2)?)?).map(Self::Wide),
            _ => None,
        }
    }

    #[inline(always)]
    fn get(&self, index: u32) -> u16 {
        let index = index as usize;
        match self {
            Self::Narrow(numbers) => numbers.get(index).map_or(0, |&byte| byte.into()),
            Self::Wide(numbers) => numbers.get(index).copied().map_or(0, u16::from_le_bytes),
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::Narrow(numbers) => numbers.len(),
            Self::Wide(numbers) => numbers.len(),
        }
    }

    fn are_below(&self, count: usize) -> bool {
        (0..self.len() as u32).all(|index| usize::from(self.get(index)) < count)
    }
}
