//! Finds the pixels of the tiles in use.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use image::RgbaImage;
use surefoot_kit::Rgb;

use super::decode::Decoder;
use super::sheet::Sheet;
use crate::import::document::{Document, Picture, Tile};
use crate::import::plane::Pair;
use crate::import::report::{Report, Result};

/// What a tile shows.
pub(in crate::import) enum Look {
    /// It is not in use, or its image cannot be read.
    Missing,
    Colour(Rgb),
    Frames {
        cuts: Vec<Cut>,
        /// The milliseconds of each, or none if there is one only.
        lengths: Vec<u32>,
    },
}

/// A rectangle of an image.
pub(in crate::import) struct Cut {
    image: Rc<RgbaImage>,
    corner: [u32; 2],
    size: Pair,
    /// The size of the part that repeats to fill it, if one does.
    pattern: Option<[u32; 2]>,
}

impl Look {
    pub(super) fn lengths(&self) -> &[u32] {
        match self {
            Self::Frames { lengths, .. } => lengths,
            _ => &[],
        }
    }

    /// Gives a frame's colour at each point within a tile of this size.
    pub(in crate::import) fn sampler(
        &self,
        frame: usize,
        size: Pair,
    ) -> impl Fn(Pair) -> Option<[u8; 4]> {
        let (cut, colour) = match *self {
            Self::Missing => (None, None),
            Self::Colour([red, green, blue]) => (None, Some([red, green, blue, u8::MAX])),
            Self::Frames { ref cuts, .. } => (Some(&cuts[frame]), None),
        };
        let zoom = cut.map_or([1.0; 2], |cut| {
            [0, 1].map(|axis| cut.size[axis] / size[axis])
        });
        move |[x, y]| {
            let Some(Cut {
                image,
                corner,
                pattern,
                ..
            }) = cut
            else {
                return colour;
            };
            let (x, y) = ((x * zoom[0]) as u32, (y * zoom[1]) as u32);
            let (x, y) = pattern.map_or((x, y), |[width, height]| {
                (x % width.max(1), y % height.max(1))
            });
            Some(
                image
                    .get_pixel_checked(corner[0].saturating_add(x), corner[1].saturating_add(y))?
                    .0,
            )
        }
    }
}

/// The look of each of the document's tiles.
pub(super) fn load(
    document: &Document,
    sheets: &[Sheet],
    report: &mut Report,
) -> Result<Vec<Look>> {
    let mut wanted = vec![false; document.tiles.len()];
    for pose in sheets.iter().flat_map(|sheet| &sheet.poses) {
        wanted[pose.tile] = true;
    }
    load_wanted(document, wanted, report)
}

/// The look of each of the document's tiles that is `wanted`.
pub(in crate::import) fn load_wanted(
    document: &Document,
    wanted: Vec<bool>,
    report: &mut Report,
) -> Result<Vec<Look>> {
    let mut library = Library {
        images: HashMap::new(),
        decoder: Decoder::default(),
        report,
    };
    let look = |(tile, wanted)| match wanted {
        true => library.look(tile),
        false => Ok(Look::Missing),
    };
    document.tiles.iter().zip(wanted).map(look).collect()
}

/// A file, and the colour in it that stands for none.
type Source<'a> = (&'a Path, Option<Rgb>);

/// Decodes each image once.
struct Library<'a> {
    images: HashMap<Source<'a>, Option<Rc<RgbaImage>>>,
    decoder: Decoder,
    report: &'a mut Report,
}

impl<'a> Library<'a> {
    fn look(&mut self, tile: &'a Tile) -> Result<Look> {
        let Some(picture) = &tile.picture else {
            return Ok(tile.colour.map_or(Look::Missing, Look::Colour));
        };
        let frames = tile.animation.iter().filter(|frame| frame.milliseconds > 0);
        let mut lengths: Vec<u32> = frames.clone().map(|frame| frame.milliseconds).collect();
        let mut cuts = Vec::new();
        for frame in frames {
            cuts.push(self.cut(&frame.picture, frame.size.map(f64::from))?);
        }
        if cuts.is_empty() {
            cuts.push(self.cut(picture, tile.size)?);
        }
        if cuts.len() == 1 {
            lengths.clear();
        }
        let cuts: Option<Vec<Cut>> = cuts.into_iter().collect();
        Ok(cuts.map_or(Look::Missing, |cuts| Look::Frames { cuts, lengths }))
    }

    /// A tile may overhang its image, as the last of an LDtk tileset's rows do.
    fn cut(&mut self, picture: &'a Picture, size: Pair) -> Result<Option<Cut>> {
        let (source, corner) = (&picture.image, picture.corner);
        let key = (source.file.as_path(), source.transparent);
        if !self.images.contains_key(&key) {
            let image = self.decoder.decode(source, self.report)?;
            self.images.insert(key, image.map(Rc::new));
        }
        let Some(image) = self.images[&key].clone() else {
            return Ok(None);
        };
        if corner[0] >= image.width() || corner[1] >= image.height() {
            let message = format!(
                "some tiles lie outside the image {}, so they look plain",
                source.file.display()
            );
            self.report.warn(&source.place, message);
            return Ok(None);
        }
        Ok(Some(Cut {
            image,
            corner,
            size,
            pattern: picture.pattern,
        }))
    }
}
