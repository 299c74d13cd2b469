//! Writing a level's animated tiles.

use surefoot_kit::TICKS_PER_SECOND;
use surefoot_kit::format::tag;

use super::FrameData;
use super::bytes::Writer;

/// The phase of one whole loop.
const LOOP: u128 = 1 << 32;

#[derive(Default)]
pub(super) struct Animations {
    records: Writer,
    frames: Writer,
    frame_count: usize,
}

impl Animations {
    /// `number` gives the pack's number for a frame's tile.
    pub(super) fn add(
        &mut self,
        frames: &[FrameData],
        mut number: impl FnMut(usize) -> Result<u16, String>,
    ) -> Result<(), String> {
        let length = |frame: &FrameData| u128::from(frame.milliseconds);
        let period: u128 = frames.iter().map(length).sum();
        if period == 0 {
            return Err("an animation takes no time".into());
        }
        // The rate rounds up and the starts round down, so a frame that is due on a tick shows.
        let rate = (LOOP * 1000).div_ceil(period * u128::from(TICKS_PER_SECOND));
        self.records.u32(rate as u32).index(self.frame_count);
        let mut start = 0;
        for frame in frames.iter().filter(|frame| frame.milliseconds > 0) {
            let phase = (LOOP * start / period) as u32;
            self.frames.u32(phase).u16(number(frame.tile as usize)?);
            self.frame_count += 1;
            start += length(frame);
        }
        self.records.index(self.frame_count);
        Ok(())
    }

    pub(super) fn write(&self, out: &mut Writer) {
        if self.frame_count > 0 {
            out.section(tag::ANIMATIONS, &self.records.0)
                .section(tag::FRAMES, &self.frames.0);
        }
    }
}
