//! Writing a rectangle of cells, as plain rows or as blocks that are each stored once.

use foldhash::{HashMap, HashMapExt};
use surefoot_kit::format::{BLOCKS, EMPTY_CELL, MAX_BLOCK_SHIFT};

use super::bytes::Writer;

/// A cell takes longer to find in a block, so blocks must save at least this many bytes, and at
/// least a quarter.
const LEAST_SAVING: usize = 2048;

/// Numbers, row by row.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub(super) columns: usize,
    pub(super) numbers: &'a [u16],
}

impl Cells<'_> {
    pub(super) fn plain(self) -> Vec<u8> {
        let mut out = self.head();
        write_numbers(self.numbers, &mut out);
        out.0
    }

    /// The shortest way to store them that is worth its cost in time.
    pub(super) fn compact(self) -> Vec<u8> {
        let plain = self.plain();
        let most = plain
            .len()
            .saturating_sub(LEAST_SAVING.max(plain.len() / 4));
        (1..=MAX_BLOCK_SHIFT)
            .filter_map(|shift| self.in_blocks(shift))
            .filter(|blocks| blocks.len() <= most)
            .min_by_key(Vec::len)
            .unwrap_or(plain)
    }

    /// Gives `None` if there are too many different blocks to number.
    fn in_blocks(self, shift: u8) -> Option<Vec<u8>> {
        let side = 1 << shift;
        let (mut map, mut blocks) = (Vec::new(), Vec::new());
        let (mut known, mut block) = (HashMap::new(), vec![EMPTY_CELL; side * side]);
        for band in self.numbers.chunks(self.columns * side) {
            for left in (0..self.columns).step_by(side) {
                let width = side.min(self.columns - left);
                block.fill(EMPTY_CELL);
                for (line, row) in block.chunks_mut(side).zip(band.chunks(self.columns)) {
                    line[..width].copy_from_slice(&row[left..][..width]);
                }
                if !known.contains_key(&block) {
                    known.insert(block.clone(), u16::try_from(known.len()).ok()?);
                    blocks.extend_from_slice(&block);
                }
                map.push(known[&block]);
            }
        }
        let mut out = self.head();
        write_numbers(&map, out.bytes(&[BLOCKS, shift]));
        write_numbers(&blocks, out.index(known.len()));
        Some(out.0)
    }

    fn head(self) -> Writer {
        let mut out = Writer::default();
        out.index(self.columns)
            .index(self.numbers.len() / self.columns);
        out
    }
}

/// In one byte each if every number fits.
fn write_numbers(numbers: &[u16], out: &mut Writer) {
    if numbers.iter().all(|&number| number <= u16::from(u8::MAX)) {
        out.0.push(1);
        out.0.extend(numbers.iter().map(|&number| number as u8));
    } else {
        out.0.push(2);
        out.0
            .extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }
}
