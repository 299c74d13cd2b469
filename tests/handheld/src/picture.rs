//! What a panel shows.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use surefoot_kit::Frame;

/// A panel's pixels, row by row, as RGB565.
#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Picture(Vec<u16>);

impl Picture {
    /// The panel's width and height.
    pub const SIDE: usize = 240;

    /// A desktop's frame, with the low bits of each colour dropped.
    pub fn of(frame: &Frame<'_>) -> Self {
        Self(frame.rgb().map(reduce).collect())
    }

    /// The same of a frame that the desktop saved as a PNG file.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn load(path: &Path) -> Result<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut bytes = vec![0; Self::SIDE * Self::SIDE * 3];
        decoder.read_info()?.next_frame(&mut bytes)?;
        Ok(Self(
            bytes.as_chunks().0.iter().copied().map(reduce).collect(),
        ))
    }

    /// Its pixels, row by row.
    pub fn pixels(&self) -> &[u16] {
        &self.0
    }

    /// The column and row of each pixel that differs from `other`'s.
    pub fn differences(&self, other: &Self) -> Vec<(usize, usize)> {
        (0..Self::SIDE * Self::SIDE)
            .filter(|&at| self.0.get(at) != other.0.get(at))
            .map(|at| (at % Self::SIDE, at / Self::SIDE))
            .collect()
    }

    /// Writes a PNG file.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path) -> Result<()> {
        let widen = |pixel: &u16| {
            let channels = [(pixel >> 11, 31), (pixel >> 5 & 63, 63), (pixel & 31, 31)];
            channels.map(|(value, most)| (value * 255 / most) as u8)
        };
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        let mut encoder = png::Encoder::new(file, Self::SIDE as u32, Self::SIDE as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.0.iter().flat_map(widen).collect::<Vec<_>>())?;
        Ok(writer.finish()?)
    }
}

fn reduce(rgb: [u8; 3]) -> u16 {
    let [red, green, blue] = rgb.map(u16::from);
    (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3
}
