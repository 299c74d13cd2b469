//! Frames as the window's pixels, enlarged by a whole number so that every pixel stays square.

use std::iter;

use surefoot_kit::Frame;

#[derive(Debug, Default)]
pub(super) struct Canvas {
    /// 0RGB, row by row.
    pub(super) pixels: Vec<u32>,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Canvas {
    /// Draws frames of one width below each other, as large as fits in `room`.
    pub(super) fn stack(&mut self, frames: &[&Frame<'_>], room: (usize, usize)) {
        let width = usize::from(frames[0].size().width);
        let height: usize = frames
            .iter()
            .map(|frame| usize::from(frame.size().height))
            .sum();
        let scale = (room.0 / width).min(room.1 / height).max(1);
        (self.width, self.height) = (width * scale, height * scale);

        self.pixels.clear();
        for frame in frames {
            let colours = frame.palette().colours();
            let colours =
                colours.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
            for row in frame.pixels().chunks(width) {
                let start = self.pixels.len();
                for &index in row {
                    self.pixels
                        .extend(iter::repeat_n(colours[usize::from(index)], scale));
                }
                for _ in 1..scale {
                    self.pixels.extend_from_within(start..start + self.width);
                }
            }
        }
    }
}
