//! Gives the art a palette: its own colours if they fit, and otherwise a reduced set.

use quantizr::{Image, Options, QuantizeResult};
use surefoot_kit::{Palette, Rgb};

use crate::import::mosaic::Numbering;

pub(super) struct Indexed {
    pub palette: Vec<Rgb>,
    /// Each tile's pixels: 0 is clear, and `n` is `palette[n - 1]`.
    pub tiles: Vec<Vec<u8>>,
    /// How many colours there were before any were merged.
    pub colours: usize,
}

pub(super) fn index(tiles: &[Vec<Option<Rgb>>]) -> Indexed {
    let opaque = || tiles.iter().flatten().flatten().copied();
    let mut colours = Numbering::default();
    let own: Vec<u8> = opaque()
        .map(|colour| colours.number(colour) as u8)
        .collect();
    let count = colours.values.len();
    let (palette, indices) = if count <= Palette::LEVEL_COLOURS {
        (colours.values, own)
    } else {
        let pixels: Vec<u8> = opaque()
            .flat_map(|[red, green, blue]| [red, green, blue, u8::MAX])
            .collect();
        reduce(&pixels).expect("the buffers are sized to the image, and the options are in range")
    };
    let mut indices = indices.into_iter();
    let mut pixel = |colour: &Option<Rgb>| {
        colour
            .and_then(|_| indices.next())
            .map_or(0, |index| index + 1)
    };
    let tiles = tiles
        .iter()
        .map(|tile| tile.iter().map(&mut pixel).collect())
        .collect();
    Indexed {
        palette,
        tiles,
        colours: count,
    }
}

fn reduce(pixels: &[u8]) -> Result<(Vec<Rgb>, Vec<u8>), quantizr::Error> {
    let mut indices = vec![0; pixels.len() / 4];
    let image = Image::new(pixels, indices.len(), 1)?;
    let mut options = Options::default();
    options.set_max_colors(Palette::LEVEL_COLOURS as i32)?;
    let mut result = QuantizeResult::quantize(&image, &options);
    // Dithering would repeat with each tile, as a visible pattern.
    result.set_dithering_level(0.0)?;
    result.remap_image(&image, &mut indices)?;
    let palette = result.get_palette();
    let colours = palette.entries[..palette.count as usize].iter();
    Ok((
        colours
            .map(|colour| [colour.r, colour.g, colour.b])
            .collect(),
        indices,
    ))
}
