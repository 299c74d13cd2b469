//! Frames as an animated GIF that stores only what changes.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use surefoot::Size;
use surefoot_kit::{Frame, Palette, TICKS_PER_SECOND};

/// A GIF's unit of time is a hundredth of a second, and browsers slow down a frame that lasts one.
const SHORTEST_DELAY: u64 = 2;

pub(crate) struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: Size,
    shared_palette: Palette,
    /// What is on show once the held frame is.
    shown: Option<(Vec<u8>, Palette)>,
    /// The latest frame, which waits to learn how long it lasts, and when it begins.
    held: Option<(gif::Frame<'static>, u64)>,
}

impl Animation {
    pub(crate) fn new(first: &Frame<'_>) -> Result<Self, EncodingError> {
        let (size, shared_palette) = (first.size(), first.palette().clone());
        let colours = shared_palette.colours().as_flattened();
        let mut encoder = Encoder::new(Vec::new(), size.width, size.height, colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut animation = Self {
            encoder,
            size,
            shared_palette,
            shown: None,
            held: None,
        };
        animation.add(first, 0)?;
        Ok(animation)
    }

    /// Shows `frame` from the time of `tick` on.
    pub(crate) fn add(&mut self, frame: &Frame<'_>, tick: u32) -> Result<(), EncodingError> {
        let shown = self.shown.take();
        let before = shown.filter(|(_, palette)| palette == frame.palette());
        self.shown = Some((frame.pixels().to_vec(), frame.palette().clone()));
        let before = before.as_ref().map(|(pixels, _)| pixels.as_slice());
        if let Some(mut patch) = patch(self.size, before, frame.pixels()) {
            if *frame.palette() != self.shared_palette {
                patch.palette = Some(frame.palette().colours().as_flattened().to_vec());
            }
            self.release(tick)?;
            self.held = Some((patch, hundredths(tick)));
        }
        Ok(())
    }

    /// Ends it at the time of `tick`.
    pub(crate) fn finish(mut self, tick: u32) -> Result<Vec<u8>, EncodingError> {
        self.release(tick)?;
        self.encoder.into_inner()
    }

    fn release(&mut self, tick: u32) -> Result<(), EncodingError> {
        if let Some((mut frame, start)) = self.held.take() {
            let mut left = (hundredths(tick) - start).max(SHORTEST_DELAY);
            while left > 0 {
                frame.delay = left.min(u16::MAX.into()) as u16;
                left -= u64::from(frame.delay);
                self.encoder.write_lzw_pre_encoded_frame(&frame)?;
            }
        }
        Ok(())
    }
}

/// Each time is rounded by itself, so that errors do not add up.
fn hundredths(tick: u32) -> u64 {
    let rate = u64::from(TICKS_PER_SECOND);
    (u64::from(tick) * 100 + rate / 2) / rate
}

/// The compressed rectangle in which `after` differs from `before`, if it does.
fn patch(size: Size, before: Option<&[u8]>, after: &[u8]) -> Option<gif::Frame<'static>> {
    let width = usize::from(size.width);
    let differs = |index: usize| before.is_none_or(|before| before[index] != after[index]);
    let top = (0..after.len()).position(differs)? / width;
    let rows = top..=(0..after.len()).rposition(differs)? / width;
    let column_differs = |x: usize| rows.clone().any(|y| differs(y * width + x));
    let columns = (0..width).position(column_differs)?..=(0..width).rposition(column_differs)?;
    let indices = || {
        let row = |y: usize| columns.clone().map(move |x| y * width + x);
        rows.clone().flat_map(row)
    };
    let encode = |transparent: Option<u8>| {
        let pixel = |index| {
            transparent
                .filter(|_| !differs(index))
                .unwrap_or(after[index])
        };
        let mut frame = gif::Frame {
            left: *columns.start() as u16,
            top: top as u16,
            width: columns.clone().count() as u16,
            height: rows.clone().count() as u16,
            dispose: DisposalMethod::Keep,
            transparent,
            buffer: Cow::Owned(indices().map(pixel).collect()),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    };

    // Leaving unchanged pixels clear helps a still picture, and spoils the runs of one that scrolls.
    let mut is_used = [false; 256];
    indices().for_each(|index| is_used[usize::from(after[index])] = true);
    let spare = (0..=u8::MAX).find(|&colour| !is_used[usize::from(colour)]);
    let choices = [None].into_iter().chain(spare.map(Some)).map(encode);
    choices.min_by_key(|frame| frame.buffer.len())
}
