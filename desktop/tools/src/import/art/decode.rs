//! Reads image files, within the limits.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::panic;
use std::path::Path;

use asefile::AsepriteFile;
use image::{ImageReader, RgbaImage};

use crate::import::document::Image;
use crate::import::limits::{IMAGE_PIXELS, IMAGE_SIDE};
use crate::import::report::{Report, Result};

type Attempt<T> = std::result::Result<T, Box<dyn Error>>;

/// Counts the pixels of a level's images.
#[derive(Default)]
pub(super) struct Decoder(u64);

impl Decoder {
    /// An image that is missing or damaged gives a warning and `None`. One past the limits is an
    /// error, which its header is enough to give.
    pub(super) fn decode(
        &mut self,
        image: &Image,
        report: &mut Report,
    ) -> Result<Option<RgbaImage>> {
        let (path, file) = (&image.file, image.file.display());
        report.depend_on(path);
        let size = measure(path);
        if let Ok((width, height)) = size {
            self.0 = self.0.saturating_add(u64::from(width) * u64::from(height));
            if width.max(height) > IMAGE_SIDE || self.0 > IMAGE_PIXELS {
                return Err(image.place.error(format!(
                    "the image {file} is {width} x {height} px, which is too large: a side may \
                     have {IMAGE_SIDE} px, and a level's images {IMAGE_PIXELS} px in all"
                )));
            }
        }
        let mut pixels = match size.and_then(|_| read(path)) {
            Ok(pixels) => pixels,
            Err(error) => {
                let message =
                    format!("cannot read the image {file}, so its tiles look plain: {error}");
                report.warn(&image.place, message);
                return Ok(None);
            }
        };
        if let Some(key) = image.transparent {
            let keyed = pixels.pixels_mut().filter(|pixel| pixel.0[..3] == key);
            keyed.for_each(|pixel| pixel[3] = 0);
        }
        Ok(Some(pixels))
    }
}

fn is_aseprite(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("aseprite") || extension.eq_ignore_ascii_case("ase")
}

fn measure(path: &Path) -> Attempt<(u32, u32)> {
    if !is_aseprite(path) {
        let mut reader = ImageReader::open(path)?.with_guessed_format()?;
        reader.no_limits();
        return Ok(reader.into_dimensions()?);
    }
    // The library has no way to read the header alone.
    let mut header = [0; 12];
    File::open(path)?.read_exact(&mut header)?;
    let [magic, width, height] =
        [4, 8, 10].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
    match magic {
        0xA5E0 => Ok((width.into(), height.into())),
        _ => Err("it is not an Aseprite file".into()),
    }
}

fn read(path: &Path) -> Attempt<RgbaImage> {
    if !is_aseprite(path) {
        let reader = ImageReader::open(path)?.with_guessed_format()?;
        return Ok(reader.decode()?.into_rgba8());
    }
    let first_frame = || {
        AsepriteFile::read_file(path)
            .map(|file| (file.num_frames() > 0).then(|| file.frame(0).image()))
    };
    // The library panics on some damage.
    let frame = panic::catch_unwind(first_frame)
        .map_err(|_| "it is damaged")??
        .ok_or("it is damaged")?;
    let (width, height) = frame.dimensions();
    Ok(RgbaImage::from_raw(width, height, frame.into_raw()).ok_or("it is damaged")?)
}
