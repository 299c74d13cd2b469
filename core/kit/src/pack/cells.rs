//! A rectangle of tile numbers, for collision and for art alike.

use super::bytes::{Reader, records};

/// Tile numbers row by row, of one byte each where that is enough and of two otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    values: Values<'a>,
}

#[derive(Clone, Copy)]
enum Values<'a> {
    Narrow(&'a [u8]),
    Wide(&'a [[u8; 2]]),
}

impl<'a> Cells<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let (columns, rows) = (reader.u32()?, reader.u32()?);
        let (values, count) = match reader.u8()? {
            1 => (Values::Narrow(reader.0), reader.0.len()),
            2 => records(reader.0).map(|wide| (Values::Wide(wide), wide.len()))?,
            _ => return None,
        };
        let complete = usize::try_from(columns.checked_mul(rows)?) == Ok(count);
        complete.then_some(Self {
            columns,
            rows,
            values,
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
        let index = (row * self.columns + column) as usize;
        match self.values {
            Values::Narrow(values) => values.get(index).copied().map(u16::from),
            Values::Wide(values) => values.get(index).copied().map(u16::from_le_bytes),
        }
    }

    /// The largest number in any cell.
    pub(crate) fn largest(&self) -> usize {
        let largest = match self.values {
            Values::Narrow(values) => values.iter().copied().max().map(u16::from),
            Values::Wide(values) => values.iter().copied().map(u16::from_le_bytes).max(),
        };
        largest.map_or(0, usize::from)
    }
}
