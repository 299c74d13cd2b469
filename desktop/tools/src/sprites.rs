//! Turns images into a game's sprites and colours, as Rust source for its build script to write.

use std::path::Path;

use image::{Rgba, RgbaImage, imageops};
use surefoot_kit::{Colour, Palette, Rgb};

use crate::Error;

/// The name that the palette has in the source.
const COLOURS: &str = "COLOURS";

/// A game's sprites, which share up to [`Palette::GAME_COLOURS`] colours.
#[derive(Debug, Default)]
pub(crate) struct Sprites {
    colours: Vec<Rgb>,
    frames: Vec<NamedFrame>,
}

#[derive(Debug)]
struct NamedFrame {
    name: String,
    size: (u16, u16),
    pixels: Vec<u8>,
}

impl Sprites {
    /// Adds an image that holds equally wide frames side by side, one for each of `names`.
    pub(crate) fn add_file(&mut self, file: &Path, names: &[&str]) -> Result<(), Error> {
        image::open(file)
            .map_err(|error| format!("cannot read the image: {error}"))
            .and_then(|strip| self.add_strip(&strip.into_rgba8(), names))
            .map_err(|cause| Error::in_file(file, cause))
    }

    fn add_strip(&mut self, strip: &RgbaImage, names: &[&str]) -> Result<(), String> {
        let (width, height) = frame_size(strip, names.len()).ok_or_else(|| {
            let ((width, height), frames, most) = (strip.dimensions(), names.len(), u16::MAX);
            format!("{width} x {height} px does not cut into {frames} equal frames of up to {most} px a side")
        })?;
        for (&name, left) in names.iter().zip((0..).step_by(width.into())) {
            if !self.is_free_name(name) {
                return Err(format!("the name {name:?} is taken, or not in UPPER_CASE"));
            }
            let frame = imageops::crop_imm(strip, left, 0, width.into(), height.into()).to_image();
            let index = |(x, y, &pixel)| {
                let index = self.index(pixel);
                index.map_err(|cause| format!("the pixel at ({}, {y}) {cause}", left + x))
            };
            let pixels = frame
                .enumerate_pixels()
                .map(index)
                .collect::<Result<_, _>>()?;
            self.frames.push(NamedFrame {
                name: name.into(),
                size: (width, height),
                pixels,
            });
        }
        Ok(())
    }

    fn is_free_name(&self, name: &str) -> bool {
        name.starts_with(|first: char| first.is_ascii_uppercase())
            && name
                .chars()
                .all(|letter| matches!(letter, 'A'..='Z' | '0'..='9' | '_'))
            && name != COLOURS
            && self.frames.iter().all(|frame| frame.name != name)
    }

    fn index(&mut self, Rgba([red, green, blue, alpha]): Rgba<u8>) -> Result<u8, String> {
        match alpha {
            0 => return Ok(Colour::TRANSPARENT.0),
            u8::MAX => {}
            _ => return Err("is translucent, but must be opaque or clear".into()),
        }
        let (colour, most) = ([red, green, blue], Palette::GAME_COLOURS);
        let known = self.colours.iter().position(|&known| known == colour);
        let place = known.unwrap_or_else(|| {
            self.colours.push(colour);
            self.colours.len() - 1
        });
        if place >= most {
            return Err(format!(
                "adds a colour beyond the {most} that a game's sprites share"
            ));
        }
        Ok(Palette::FIRST_GAME_COLOUR + place as u8)
    }

    /// Source that defines `COLOURS`, and a static [`Sprite`](surefoot_kit::Sprite) for each name.
    /// It needs the crates `surefoot` and `surefoot_kit`.
    pub(crate) fn to_rust(&self) -> String {
        let (colours, count) = (&self.colours, self.colours.len());
        let palette =
            format!("pub(crate) static {COLOURS}: [surefoot_kit::Rgb; {count}] = {colours:?};\n");
        let frames = self.frames.iter().map(|NamedFrame { name, size, pixels }| {
            format!(
                "pub(crate) static {name}: surefoot_kit::Sprite<'static> = \
                 surefoot_kit::Sprite::new(&{pixels:?}, surefoot::Size::new{size:?}).unwrap();\n"
            )
        });
        std::iter::once(palette).chain(frames).collect()
    }
}

fn frame_size(strip: &RgbaImage, frames: usize) -> Option<(u16, u16)> {
    let width = (strip.width() as usize).checked_div(frames)?;
    let is_even = width > 0 && width * frames == strip.width() as usize;
    is_even.then_some((width.try_into().ok()?, strip.height().try_into().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAR: [u8; 4] = [9, 9, 9, 0];
    const RED: [u8; 4] = [255, 0, 0, 255];
    const BLUE: [u8; 4] = [0, 0, 255, 255];

    fn add(sprites: &mut Sprites, row: &[[u8; 4]], names: &[&str]) -> Result<(), String> {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("strip.png");
        RgbaImage::from_raw(row.len() as u32, 1, row.concat())
            .unwrap()
            .save(&file)
            .unwrap();
        sprites
            .add_file(&file, names)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn strips_are_cut_into_frames_that_share_a_palette() {
        let mut sprites = Sprites::default();
        add(&mut sprites, &[RED, CLEAR, BLUE, RED], &["A", "B"]).unwrap();
        add(&mut sprites, &[BLUE], &["C"]).unwrap();
        assert_eq!(sprites.colours, [[255, 0, 0], [0, 0, 255]]);
        let pixels: Vec<_> = sprites
            .frames
            .iter()
            .map(|frame| &frame.pixels[..])
            .collect();
        assert_eq!(pixels, [&[16, 0][..], &[17, 16], &[17]]);
    }

    #[test]
    fn a_bad_strip_is_named_with_its_fault() {
        let greys: Vec<_> = (0..33).map(|grey| [grey, grey, grey, 255]).collect();
        for (row, names, fault) in [
            (
                &[RED; 3][..],
                &["A", "B"][..],
                "3 x 1 px does not cut into 2",
            ),
            (&[RED], &[], "does not cut into 0"),
            (&[RED; 2], &["A", "A"], "\"A\" is taken"),
            (&[RED], &["A; B"], "not in UPPER_CASE"),
            (&[RED, [0, 0, 0, 128]], &["A", "B"], "(1, 0) is translucent"),
            (&greys, &["A"], "(32, 0) adds a colour beyond the 32"),
        ] {
            let error = add(&mut Sprites::default(), row, names).unwrap_err();
            assert!(
                error.contains("strip.png: ") && error.contains(fault),
                "{error}"
            );
        }
    }
}
