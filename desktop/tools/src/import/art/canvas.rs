//! One cell's pixels while layers are blended and scaled.

use surefoot_kit::Rgb;

/// Red, green and blue from 0 to 255, each multiplied by the opacity that follows, from 0 to 1.
/// Blending and averaging in this form gives no weight to the colour of a clear pixel, which is
/// what would darken edges.
type Pixel = [f32; 4];

/// A pixel as a pack can hold it: 0 if it is clear, and otherwise red, green, blue and 255, from
/// the low byte up.
pub(super) type Flat = u32;

/// The opacity from which each pixel in a square of four is shown.
const WEAVE: [[f32; 2]; 2] = [[0.125, 0.625], [0.875, 0.375]];
/// Neighbours that differ by more opacity than this make an edge.
const EDGE: f32 = 0.2;
/// The edge of an enlarged picture is wide: it has more opacity and less within this many pixels.
const RAMP: usize = 4;

pub(super) struct Canvas {
    size: [usize; 2],
    pixels: Vec<Pixel>,
}

impl Canvas {
    pub(super) fn new(size: [i32; 2]) -> Self {
        let size = size.map(|side| side as usize);
        Self {
            size,
            pixels: vec![[0.0; 4]; size[0] * size[1]],
        }
    }

    /// Blends in the colour that `paint` gives for each pixel, multiplied by `tint`.
    pub(super) fn paint(&mut self, tint: [f32; 4], paint: impl Fn([i32; 2]) -> Option<[u8; 4]>) {
        for (y, row) in (0..).zip(self.pixels.chunks_mut(self.size[0])) {
            for (x, pixel) in (0..).zip(row) {
                let Some(colour) = paint([x, y]) else {
                    continue;
                };
                let tinted = |channel: usize| f32::from(colour[channel]) * tint[channel];
                let opacity = f32::from(colour[3]) / 255.0 * tint[3];
                let value = [tinted(0), tinted(1), tinted(2), 1.0];
                for (channel, value) in pixel.iter_mut().zip(value) {
                    *channel += (value - *channel) * opacity;
                }
            }
        }
    }

    /// Scales by averaging the area under each new pixel. Nothing beyond the cell has a part in
    /// it, so tiles that met without a seam still do.
    pub(super) fn scaled(self, size: [i32; 2]) -> Self {
        let size = size.map(|side| side as usize);
        if size == self.size {
            return self;
        }
        let [columns, rows] = [0, 1].map(|axis| shares(self.size[axis], size[axis]));
        let mut pixels = vec![[0.0; 4]; size[0] * size[1]];
        for &(from_y, y, tall) in &rows {
            for &(from_x, x, wide) in &columns {
                let from = self.pixels[from_y * self.size[0] + from_x];
                for (sum, value) in pixels[y * size[0] + x].iter_mut().zip(from) {
                    *sum += value * wide * tall;
                }
            }
        }
        Self { size, pixels }
    }

    /// The pixels as wholly clear or wholly opaque ones, which is all that a pack holds. Those in
    /// between are blended with the colour `under` them if that is known.
    pub(super) fn flatten(&self, under: Option<Rgb>) -> Vec<Flat> {
        let flatten = |(index, &[red, green, blue, opacity]): (usize, &Pixel)| {
            let colour = match under {
                _ if opacity < 1.0 / 255.0 => return 0,
                Some(under) => {
                    let [r, g, b] = under.map(|channel| f32::from(channel) * (1.0 - opacity));
                    [red + r, green + g, blue + b]
                }
                None if self.is_shown(index) => [red / opacity, green / opacity, blue / opacity],
                None => return 0,
            };
            let [red, green, blue] = colour.map(|channel| (channel + 0.5) as u8);
            Flat::from_le_bytes([red, green, blue, u8::MAX])
        };
        self.pixels.iter().enumerate().map(flatten).collect()
    }

    /// A soft edge goes the nearer way, so that it stays clean. A translucent area becomes a
    /// weave, through which the right share of what is behind it shows.
    fn is_shown(&self, index: usize) -> bool {
        let opacity = self.pixels[index][3];
        if opacity >= WEAVE[1][0] {
            return true;
        }
        let [width, height] = self.size;
        let (x, y) = (index % width, index / width);
        let steps = |by: usize| {
            [
                (x.saturating_sub(by), y),
                ((x + by).min(width - 1), y),
                (x, y.saturating_sub(by)),
                (x, (y + by).min(height - 1)),
            ]
            .map(|(x, y)| self.pixels[y * width + x][3] - opacity)
        };
        let around = || (1..=RAMP).flat_map(steps);
        let is_edge = steps(1).iter().any(|step| step.abs() > EDGE)
            || (around().any(|step| step > EDGE / 2.0) && around().any(|step| step < -EDGE / 2.0));
        opacity >= if is_edge { 0.499 } else { WEAVE[y % 2][x % 2] }
    }
}

/// Each old pixel and new pixel that overlap, and how much of the new one the overlap is.
fn shares(old: usize, new: usize) -> Vec<(usize, usize, f32)> {
    let overlaps = |to: usize| {
        (to * old / new..((to + 1) * old).div_ceil(new)).map(move |from| {
            let overlap = ((from + 1) * new).min((to + 1) * old) - (from * new).max(to * old);
            (from, to, overlap as f32 / old as f32)
        })
    };
    (0..new).flat_map(overlaps).collect()
}
