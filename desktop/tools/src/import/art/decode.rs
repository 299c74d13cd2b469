//! Reads image files, within the limits.

use std::fs;
use std::io;
use std::path::Path;

use image::{ImageError, ImageFormat, ImageReader, RgbaImage};

use super::aseprite;
use crate::import::document::Image;
use crate::import::limits::{IMAGE_PIXELS, IMAGE_SIDE};
use crate::import::report::{Report, Result};

/// Why an image gives no pixels.
pub(in crate::import) enum Fault {
    /// It is absent, or of a kind that is not read. The level can do without it.
    Unreadable(String),
    Damaged,
    TooLarge,
}

type Attempt<T> = std::result::Result<T, Fault>;

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(_) => Self::Unreadable(error.to_string()),
            None => Self::Damaged,
        }
    }
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Unsupported(error) => Self::Unreadable(error.to_string()),
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Damaged,
        }
    }
}

/// Counts the pixels of a level's images.
#[derive(Default)]
pub(super) struct Decoder(u64);

impl Decoder {
    /// An image that is [unreadable](Fault::Unreadable) gives a warning and `None`.
    pub(super) fn decode(
        &mut self,
        image: &Image,
        report: &mut Report,
    ) -> Result<Option<RgbaImage>> {
        let (path, file) = (&image.file, image.file.display());
        report.depend_on(path);
        let size = measure(path);
        if let Ok([width, height]) = size {
            self.0 = self.0.saturating_add(u64::from(width) * u64::from(height));
            if width.max(height) > IMAGE_SIDE || self.0 > IMAGE_PIXELS {
                return Err(image.place.error(format!(
                    "the image {file} is {width} x {height} px, which is too large: a side may \
                     have {IMAGE_SIDE} px, and a level's images {IMAGE_PIXELS} px in all"
                )));
            }
        }
        let refusal = |why| Err(image.place.error(format!("the image {file} is {why}")));
        let mut pixels = match size.and_then(|_| read(path)) {
            Ok(pixels) => pixels,
            Err(Fault::Damaged) => return refusal("damaged, or only partly saved"),
            Err(Fault::TooLarge) => return refusal("too large to decode"),
            Err(Fault::Unreadable(cause)) => {
                let message =
                    format!("cannot read the image {file}, so its tiles look plain: {cause}");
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

/// An image's width and height, from its header.
pub(in crate::import) fn measure(path: &Path) -> Attempt<[u32; 2]> {
    if aseprite::is_it(path) {
        return aseprite::measure(path);
    }
    let mut reader = ImageReader::open(path)?.with_guessed_format()?;
    reader.no_limits();
    Ok(reader.into_dimensions()?.into())
}

fn read(path: &Path) -> Attempt<RgbaImage> {
    if aseprite::is_it(path) {
        return aseprite::read(path);
    }
    let reader = ImageReader::open(path)?.with_guessed_format()?;
    if reader.format() == Some(ImageFormat::Jpeg) && !has_its_end(&fs::read(path)?) {
        return Err(Fault::Damaged);
    }
    Ok(reader.decode()?.into_rgba8())
}

/// Whether a JPEG file's last scan is followed by the end marker. The library fills in what is not.
fn has_its_end(jpeg: &[u8]) -> bool {
    let last = |marker| jpeg.windows(2).rposition(|pair| pair == [0xFF, marker]);
    last(0xD9) > last(0xDA)
}
