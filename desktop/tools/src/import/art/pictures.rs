//! Cuts the tiles in use out of their images.

use std::collections::BTreeMap;

use image::{ImageReader, ImageResult, Limits, RgbaImage, imageops};

use crate::import::document::{Document, Image};
use crate::import::limits;
use crate::import::report::Report;

/// The pixels of each of the document's tiles that is `wanted` and whose image can be read.
pub(super) fn load(
    document: &Document,
    wanted: &[bool],
    report: &mut Report,
) -> Vec<Option<RgbaImage>> {
    let mut by_image = BTreeMap::<_, Vec<_>>::new();
    for (index, tile) in document
        .tiles
        .iter()
        .enumerate()
        .filter(|&(index, _)| wanted[index])
    {
        if let Some(picture) = &tile.picture {
            by_image
                .entry((&picture.image.file, picture.image.transparent))
                .or_default()
                .push((index, picture));
        }
    }
    let mut pictures = vec![None; document.tiles.len()];
    for tiles in by_image.into_values() {
        let image = &tiles[0].1.image;
        let (file, place) = (image.file.display(), &image.place);
        report.depend_on(&image.file);
        let sheet = match decode(image) {
            Ok(sheet) => sheet,
            Err(error) => {
                report.warn(
                    place,
                    format!("cannot read the image {file}, so its tiles look plain: {error}"),
                );
                continue;
            }
        };
        for (index, picture) in tiles {
            let ([x, y], [width, height]) = (
                picture.corner,
                document.tiles[index].size.map(|side| side as u32),
            );
            let pixels = imageops::crop_imm(&sheet, x, y, width, height).to_image();
            if pixels.dimensions() == (width, height) {
                pictures[index] = Some(pixels);
            } else {
                report.warn(
                    place,
                    format!("some tiles lie outside the image {file}, so they look plain"),
                );
            }
        }
    }
    pictures
}

fn decode(image: &Image) -> ImageResult<RgbaImage> {
    let mut reader = ImageReader::open(&image.file)?.with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(limits::IMAGE_SIDE);
    limits.max_image_height = Some(limits::IMAGE_SIDE);
    reader.limits(limits);
    let mut sheet = reader.decode()?.into_rgba8();
    if let Some(key) = image.transparent {
        sheet
            .pixels_mut()
            .filter(|pixel| pixel.0[..3] == key)
            .for_each(|pixel| pixel[3] = 0);
    }
    Ok(sheet)
}
