//! One cell's pixels while layers are blended and scaled.

use image::RgbaImage;

use crate::import::plane::{Area, Transform};

/// Red, green and blue from 0 to 255, each multiplied by the opacity that follows, from 0 to 1.
/// Blending and averaging in this form gives no weight to the colour of a clear pixel, which is
/// what would darken edges.
type Pixel = [f32; 4];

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
        let area = Area {
            x: 0..self.size[0] as i32,
            y: 0..self.size[1] as i32,
        };
        for (pixel, position) in self.pixels.iter_mut().zip(area.positions()) {
            let Some(colour) = paint(position) else {
                continue;
            };
            let opacity = f32::from(colour[3]) / 255.0 * tint[3];
            for channel in 0..4 {
                let value = if channel == 3 {
                    1.0
                } else {
                    f32::from(colour[channel]) * tint[channel]
                };
                pixel[channel] += (value - pixel[channel]) * opacity;
            }
        }
    }

    /// Blends in a picture. `to_picture` maps the canvas's pixels to the picture's.
    pub(super) fn draw(&mut self, picture: &RgbaImage, to_picture: Transform, tint: [f32; 4]) {
        self.paint(tint, |position| {
            let [x, y] = to_picture.apply(position.map(|n| f64::from(n) + 0.5));
            let inside = x >= 0.0 && y >= 0.0;
            Some(
                picture
                    .get_pixel_checked(x as u32, y as u32)
                    .filter(|_| inside)?
                    .0,
            )
        });
    }

    /// Scales by averaging the area under each new pixel. Nothing beyond the cell has a part in
    /// it, so tiles that met without a seam still do.
    pub(super) fn scaled(self, size: [usize; 2]) -> Self {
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
    /// between are blended with `backdrop` if that is known, and otherwise go the nearer way.
    pub(super) fn flatten(&self, backdrop: Option<[u8; 3]>) -> Vec<Option<[u8; 3]>> {
        let flatten = |pixel: &Pixel| {
            let opacity = pixel[3];
            let channel = |index: usize| match backdrop {
                Some(behind) => pixel[index] + f32::from(behind[index]) * (1.0 - opacity),
                None => pixel[index] / opacity,
            };
            let least = if backdrop.is_some() {
                1.0 / 255.0
            } else {
                0.499
            };
            (opacity >= least).then(|| [0, 1, 2].map(|index| channel(index).round() as u8))
        };
        self.pixels.iter().map(flatten).collect()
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
