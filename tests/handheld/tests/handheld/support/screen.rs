//! Judging what the panel shows. Each picture that is judged is also saved, for people to look at.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_8X13_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use surefoot_emulator::{Handheld, Picture};
use surefoot_kit::{Frame, Game, Play};

const SIDE: usize = Picture::SIDE;

/// What the desktop draws.
pub(crate) fn desktop<G: Game>(play: &Play<'_, G>, with_overlay: bool) -> Picture {
    let (game, level) = (play.game(), play.level());
    let mut pixels = vec![0; SIDE * SIDE];
    let mut frame = Frame::new(&mut pixels, G::SCREEN).unwrap();
    game.draw(level, &mut frame);
    if with_overlay {
        game.draw_overlay(level, &mut frame);
    }
    Picture::of(&frame)
}

/// Asserts that the panel shows one of `expected`, pixel for pixel.
#[track_caller]
pub(crate) fn assert_shows(handheld: &mut Handheld, expected: &[Picture]) {
    let (picture, path) = take(handheld);
    let differences = expected.iter().map(|other| picture.differences(other));
    let fewest = differences.min_by_key(Vec::len).unwrap();
    if let Some(first) = fewest.first() {
        let count = fewest.len();
        panic!("{count} pixels differ from the desktop's, from {first:?} on, in {path:?}");
    }
}

/// Asserts that each of `phrases` can be read on the panel, within one line.
#[track_caller]
pub(crate) fn assert_says(handheld: &mut Handheld, phrases: &[&str]) {
    let (picture, path) = take(handheld);
    for phrase in phrases {
        assert!(says(&picture, phrase), "`{phrase}` is not in {path:?}");
    }
}

/// Whether the phrase is anywhere in the picture, in one colour, at its own size or twice that.
pub(crate) fn says(picture: &Picture, phrase: &str) -> bool {
    let dots = lettering(phrase);
    let ink = dots.iter().find(|dot| dot.2).unwrap();
    let is_at = |corner: usize, scale: usize| {
        let pixel = |x, y| picture.pixels().get(corner + (y * SIDE + x) * scale);
        let colour = pixel(ink.0, ink.1);
        let matches = |&(x, y, is_ink)| pixel(x, y).is_some() && (pixel(x, y) == colour) == is_ink;
        dots.iter().all(matches)
    };
    (0..SIDE * SIDE).any(|corner| is_at(corner, 1) || is_at(corner, 2))
}

/// Each pixel of a phrase in the firmware's font, and whether it is ink.
fn lettering(phrase: &str) -> Vec<(usize, usize, bool)> {
    let style = MonoTextStyle::new(&FONT_8X13_BOLD, BinaryColor::On);
    let size = FONT_8X13_BOLD.character_size;
    let mut dots = Vec::new();
    for (index, letter) in phrase.chars().enumerate() {
        let (letter, mut glyph) = (letter.to_string(), MockDisplay::new());
        let text = Text::with_baseline(&letter, Point::zero(), style, Baseline::Top);
        text.draw(&mut glyph).unwrap();
        for at in embedded_graphics::primitives::Rectangle::new(Point::zero(), size).points() {
            let x = index * size.width as usize + at.x as usize;
            dots.push((x, at.y as usize, glyph.get_pixel(at).is_some()));
        }
    }
    dots
}

fn take(handheld: &mut Handheld) -> (Picture, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screens");
    fs::create_dir_all(&folder).unwrap();
    let test = thread::current().name().unwrap().replace("::", "-");
    let path = folder.join(format!("{test}-{:05}.png", handheld.time().as_millis()));
    let picture = handheld.picture().unwrap();
    picture.save(&path).unwrap();
    (picture, path)
}
