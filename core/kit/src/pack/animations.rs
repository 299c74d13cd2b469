//! A level's animated tiles.
//!
//! An animation's place in its loop is a phase, of which a whole loop is 2³². Finding it is one
//! wrapping multiplication: there is no division, and no jump when the clock wraps.

use super::PackError;
use super::bytes::{Reader, Sections, require};
use super::format::tag;

/// The phase at which it starts, and its art tile.
type Frame = [u8; 6];

#[derive(Clone, Copy)]
pub(crate) struct Animations<'a> {
    records: &'a [[u8; 12]],
    frames: &'a [Frame],
}

impl<'a> Animations<'a> {
    pub(crate) fn parse(sections: Sections<'a>) -> Result<Self, PackError> {
        Ok(Self {
            records: sections.optional(tag::ANIMATIONS)?,
            frames: sections.optional(tag::FRAMES)?,
        })
    }

    pub(crate) fn validate(&self, tiles: usize) -> Result<(), PackError> {
        let starts = |index| self.tile(index, 0).is_some();
        require(tag::ANIMATIONS, (0..self.len()).all(starts))?;
        let exists = |frame| usize::from(tile_of(frame)) <= tiles;
        require(tag::FRAMES, self.frames.iter().all(exists))
    }

    pub(crate) fn len(&self) -> usize {
        self.records.len()
    }

    /// The number of the art tile that an animation shows at a tick, or 0 for none.
    #[inline(never)]
    pub(crate) fn tile(&self, index: usize, tick: u32) -> Option<u16> {
        let mut record = Reader(self.records.get(index)?);
        let phase = tick.wrapping_mul(record.u32()?);
        let frames = self.frames.get(record.range()?)?;
        let begun = frames.partition_point(|frame| Reader(frame).u32() <= Some(phase));
        frames.get(begun.checked_sub(1)?).map(tile_of)
    }
}

fn tile_of(&[.., low, high]: &Frame) -> u16 {
    u16::from_le_bytes([low, high])
}
