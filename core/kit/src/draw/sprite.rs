//! Indexed pictures, and copying them into a frame.

use surefoot::{Angle, Point, Rect, Size};

use super::{Colour, Frame};

/// A borrowed picture of palette indices, in which 0 is transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite<'a> {
    pixels: &'a [u8],
    size: Size,
    mirrored: bool,
}

impl<'a> Sprite<'a> {
    /// A sprite of these pixels, row by row, or `None` unless they exactly fill `size`.
    pub const fn new(pixels: &'a [u8], size: Size) -> Option<Self> {
        if pixels.len() == size.width as usize * size.height as usize {
            Some(Self {
                pixels,
                size,
                mirrored: false,
            })
        } else {
            None
        }
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The sprite with left and right swapped, if `mirror` is true.
    #[must_use]
    pub const fn mirrored(self, mirror: bool) -> Self {
        Self {
            mirrored: self.mirrored != mirror,
            ..self
        }
    }
}

impl Frame<'_> {
    /// Draws a sprite with its top left at a point.
    pub fn blit(&mut self, sprite: Sprite<'_>, at: Point) {
        if sprite.mirrored {
            self.blit_strips::<true>(sprite.pixels, sprite.size, at, paint);
        } else {
            self.blit_masked(sprite.pixels, sprite.size, at);
        }
    }

    /// Draws a sprite stretched to fill a rectangle, taking the nearest pixel.
    ///
    /// This divides twice, unless the rectangle has the sprite's own size.
    pub fn blit_scaled(&mut self, sprite: Sprite<'_>, target: Rect) {
        let at = target.corner();
        if target == Rect::new(at, sprite.size) {
            return self.blit(sprite, at);
        }
        let Some(window) = self.window(target) else {
            return;
        };
        let Size { width, height } = sprite.size;
        let columns = Samples::new(width, target.right.abs_diff(target.left), window.cut_left);
        let mut rows = Samples::new(height, target.bottom.abs_diff(target.top), window.cut_top);
        let width = usize::from(width);
        window.for_each_row(|row| {
            let start = rows.take() * width;
            let source = sprite.pixels.get(start..start + width).unwrap_or_default();
            let mut columns = columns;
            for pixel in row {
                let column = columns.take();
                let column = if sprite.mirrored {
                    width.wrapping_sub(column + 1)
                } else {
                    column
                };
                paint(pixel, source.get(column).unwrap_or(&0));
            }
        });
    }

    /// Draws a sprite as [`blit_scaled`](Self::blit_scaled) does, but turned about the middle of
    /// `target`. Quarter turns of a square lose no pixel.
    pub fn blit_turned(&mut self, sprite: Sprite<'_>, target: Rect, angle: Angle) {
        if angle == Angle::ZERO {
            return self.blit_scaled(sprite, target);
        }
        let (width, height) = (target.width(), target.height());
        let reach = target.grown(height / 2, width / 2);
        let Some(window) = self.window(reach) else {
            return;
        };
        // From the middle to the centre of the first pixel, in halves of a pixel.
        let first = |cut: u32, length: i32| 2 * i64::from(cut) + 1 - i64::from(length);
        let (x, y) = (
            first(window.cut_left, reach.width()),
            first(window.cut_top, reach.height()),
        );
        // Along one axis of the sprite, in 16.16: the first sample, and the steps across and down.
        let axis = |source: u16, length: i32, [across, down]: [i32; 2]| {
            let scale = i64::from(Samples::new(source, length.unsigned_abs(), 0).step);
            let [across, down] = [across, down].map(|step| (i64::from(step) * scale) >> 16);
            let sum = x.wrapping_mul(across).wrapping_add(y.wrapping_mul(down));
            [(sum >> 1) + (i64::from(source) << 15), across, down].map(|value| value as u32)
        };
        let (sin, cos, size) = (angle.sin().to_bits(), angle.cos().to_bits(), sprite.size);
        let right = if sprite.mirrored {
            [-cos, sin]
        } else {
            [cos, -sin]
        };
        let [mut left, column_across, column_down] = axis(size.width, width, right);
        let [mut top, row_across, row_down] = axis(size.height, height, [sin, cos]);
        let stride = usize::from(size.width);
        window.for_each_row(|pixels| {
            let (mut column, mut row) = (left, top);
            for pixel in pixels {
                let (x, y) = ((column >> 16) as usize, (row >> 16) as usize);
                if x < stride
                    && let Some(index) = sprite.pixels.get(y * stride + x)
                {
                    paint(pixel, index);
                }
                (column, row) = (
                    column.wrapping_add(column_across),
                    row.wrapping_add(row_across),
                );
            }
            (left, top) = (left.wrapping_add(column_down), top.wrapping_add(row_down));
        });
    }

    /// Copies pixels that are known to hold nothing transparent.
    pub(super) fn blit_opaque(&mut self, pixels: &[u8], size: Size, at: Point) {
        self.blit_strips::<false>(pixels, size, at, |pixel, &index| *pixel = index);
    }

    pub(super) fn blit_masked(&mut self, pixels: &[u8], size: Size, at: Point) {
        self.blit_strips::<false>(pixels, size, at, paint);
    }

    /// Copies in upright strips, the widest first. On a Cortex-M0+ a strip's loop stays in
    /// registers, where calling `memcpy` for each short, unaligned row costs several times as much.
    #[inline]
    fn blit_strips<const MIRRORED: bool>(
        &mut self,
        pixels: &[u8],
        size: Size,
        at: Point,
        copy: impl Fn(&mut u8, &u8) + Copy,
    ) {
        let Some(window) = self.window(Rect::new(at, size)) else {
            return;
        };
        let width = usize::from(size.width);
        let top = window.cut_top as usize * width;
        let mut x = 0;
        while x < window.width {
            let (strip, columns): (Strip<_>, _) = match window.width - x {
                16.. => (strip::<16, MIRRORED, _>, 16),
                8.. => (strip::<8, MIRRORED, _>, 8),
                4.. => (strip::<4, MIRRORED, _>, 4),
                _ => (strip::<1, MIRRORED, _>, 1),
            };
            let left = window.cut_left as usize + x;
            let first = top
                + if MIRRORED {
                    width - left - columns
                } else {
                    left
                };
            if let (Some(target), Some(source)) = (window.pixels.get_mut(x..), pixels.get(first..))
            {
                strip(target, window.stride, source, width, copy);
            }
            x += columns;
        }
    }
}

type Strip<F> = fn(&mut [u8], usize, &[u8], usize, F);

/// Copies the first `N` pixels, at most 16, of each row of `target`.
#[inline(never)]
fn strip<const N: usize, const MIRRORED: bool, F: Fn(&mut u8, &u8)>(
    mut target: &mut [u8],
    target_stride: usize,
    mut source: &[u8],
    source_stride: usize,
    copy: F,
) {
    while let (Some(to), Some(from)) = (target.first_chunk_mut::<N>(), source.first_chunk::<N>()) {
        let mut pixel = |x: usize| {
            let column = if MIRRORED { N.wrapping_sub(x + 1) } else { x };
            if let (Some(to), Some(from)) = (to.get_mut(x), from.get(column)) {
                copy(to, from);
            }
        };
        // Spelt out, because the compiler turns a copying loop back into `memcpy`.
        let mut four = |x: usize| {
            pixel(x);
            pixel(x + 1);
            pixel(x + 2);
            pixel(x + 3);
        };
        four(0);
        four(4);
        four(8);
        four(12);
        match (target.get_mut(target_stride..), source.get(source_stride..)) {
            (Some(to), Some(from)) => (target, source) = (to, from),
            _ => break,
        }
    }
}

#[inline(always)]
fn paint(pixel: &mut u8, &index: &u8) {
    if index != Colour::TRANSPARENT.0 {
        *pixel = index;
    }
}

/// The source pixel under the centre of each target pixel along one axis, in 16.16.
#[derive(Clone, Copy)]
struct Samples {
    position: u32,
    step: u32,
}

impl Samples {
    /// `skipped` is less than `target`, so the position starts inside the source.
    fn new(source: u16, target: u32, skipped: u32) -> Self {
        let step = (u32::from(source) << 16).checked_div(target).unwrap_or(0);
        Self {
            position: step / 2 + step * skipped,
            step,
        }
    }

    #[inline(always)]
    fn take(&mut self) -> usize {
        let sample = self.position >> 16;
        self.position = self.position.wrapping_add(self.step);
        sample as usize
    }
}
