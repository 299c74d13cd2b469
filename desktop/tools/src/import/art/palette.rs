//! Gives the art a palette: its own colours if they fit, and otherwise a reduced set.

use std::rc::Rc;

use quantizr::{Image, Options, QuantizeResult};
use surefoot_kit::{Palette, Rgb};

use super::canvas::Flat;
use crate::import::mosaic::Numbering;

/// A reduced palette is chosen from about this many pixels at most.
const SAMPLE: usize = 1 << 18;

pub(super) struct Indexed {
    pub palette: Vec<Rgb>,
    /// Each tile's pixels: 0 is clear, and `n` is `palette[n - 1]`.
    pub tiles: Vec<Vec<u8>>,
    /// How many colours there were before any were merged.
    pub colours: usize,
}

pub(super) fn index(tiles: &[Rc<[Flat]>]) -> Indexed {
    let mut colours = Numbering::default();
    colours.number(0);
    // Most pixels are like the one before, and need no search.
    let mut last = (0, 0);
    let mut number = |&pixel: &Flat| {
        if pixel != last.0 {
            last = (pixel, colours.number(pixel));
        }
        last.1
    };
    let numbered: Vec<Vec<u32>> = tiles
        .iter()
        .map(|tile| tile.iter().map(&mut number).collect())
        .collect();
    let colours = &colours.values[1..];
    let (palette, indices) = if colours.len() <= Palette::LEVEL_COLOURS {
        let rgb = |colour: &Flat| [0, 1, 2].map(|channel| colour.to_le_bytes()[channel]);
        let indices = 0..colours.len() as u8;
        (colours.iter().map(rgb).collect(), indices.collect())
    } else {
        reduce(tiles, colours).expect("the buffers fit their images, and the options are in range")
    };
    let pixel = |number: u32| {
        number
            .checked_sub(1)
            .map_or(0, |colour| indices[colour as usize] + 1)
    };
    Indexed {
        palette,
        tiles: numbered
            .into_iter()
            .map(|tile| tile.into_iter().map(pixel).collect())
            .collect(),
        colours: colours.len(),
    }
}

/// A palette for the tiles, and the index in it of each of their `colours`.
fn reduce(tiles: &[Rc<[Flat]>], colours: &[Flat]) -> Result<(Vec<Rgb>, Vec<u8>), quantizr::Error> {
    let opaque = tiles
        .iter()
        .flat_map(|tile| tile.iter())
        .filter(|&&pixel| pixel != 0);
    // An odd step does not fall on the same columns of every tile.
    let sample = opaque.clone().step_by((opaque.count() / SAMPLE) | 1);
    let sample: Vec<u8> = sample.flat_map(|pixel| pixel.to_le_bytes()).collect();
    let mut options = Options::default();
    options.set_max_colors(Palette::LEVEL_COLOURS as i32)?;
    let mut result = QuantizeResult::quantize(&Image::new(&sample, sample.len() / 4, 1)?, &options);
    // Dithering would repeat with each tile, as a visible pattern.
    result.set_dithering_level(0.0)?;
    let bytes: Vec<u8> = colours
        .iter()
        .flat_map(|colour| colour.to_le_bytes())
        .collect();
    let mut indices = vec![0; colours.len()];
    result.remap_image(&Image::new(&bytes, colours.len(), 1)?, &mut indices)?;
    let palette = result.get_palette();
    let colours = palette.entries[..palette.count as usize].iter();
    Ok((
        colours
            .map(|colour| [colour.r, colour.g, colour.b])
            .collect(),
        indices,
    ))
}
