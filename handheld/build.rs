//! Hands the linker scripts to whatever links this crate, and unpacks the font.

use std::convert::Infallible;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_8X13_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=link");
    if env::var("CARGO_CFG_TARGET_OS")? == "none" {
        let package = env::var("CARGO_MANIFEST_DIR")?;
        println!("cargo::rustc-link-search={package}/link");
        // Cargo keeps link arguments within a package, but passes libraries on to its users, and
        // the linker takes a script in place of a library.
        println!("cargo::rustc-link-lib=dylib:+verbatim=surefoot.x");
    }

    // `cargo install` reads no .cargo/config.toml of ours, and defmt would then log only errors.
    println!("cargo::rerun-if-env-changed=DEFMT_LOG");
    if env::var_os("DEFMT_LOG").is_none() {
        println!("cargo::rustc-env=DEFMT_LOG=info");
    }

    let font: Vec<u8> = (' '..='ÿ').flat_map(glyph).collect();
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("font"), font)?;
    Ok(())
}

fn glyph(character: char) -> [u8; 13] {
    let mut glyph = Glyph([0; 13]);
    let style = MonoTextStyle::new(&FONT_8X13_BOLD, BinaryColor::On);
    let text = character.to_string();
    let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut glyph);
    glyph.0
}

/// A byte a row, with the leftmost pixel in the lowest bit.
struct Glyph([u8; 13]);

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        FONT_8X13_BOLD.character_size
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, _) in pixels {
            self.0[at.y as usize] |= 1 << at.x;
        }
        Ok(())
    }
}
