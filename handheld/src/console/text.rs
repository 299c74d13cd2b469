//! Text on screen. The font is embedded-graphics' bold 8×13, which the build script unpacks into
//! rows of bits: drawn through the library, a menu's text would take longer than a frame.

use core::fmt::{self, Display, Write};

use heapless::String;
use surefoot::{Point, Rect, Size};
use surefoot_kit::{Colour, Frame};

use crate::SCREEN;

pub(super) const WIDTH: i32 = 8;
pub(super) const HEIGHT: i32 = 13;
/// The space between text and the edge of the screen.
const MARGIN: i32 = 8;
/// The characters that fit between the margins.
pub(super) const COLUMNS: usize = 28;
const LINE_SPACING: i32 = 16;

/// Latin-1, from the space on.
static FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font"));

/// The most bytes of text in a message.
pub(super) const LONGEST: usize = 256;

/// As much of `text` as fits a message.
pub(crate) fn clipped(text: &dyn Display) -> String<LONGEST> {
    struct Clip(String<LONGEST>);
    impl Write for Clip {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let mut characters = text.chars();
            characters.try_for_each(|character| self.0.write_char(character))
        }
    }
    let mut clip = Clip(String::new());
    write!(clip, "{text}").ok();
    clip.0
}

/// Fills the screen's whole width, from `top` down to `bottom`.
pub(super) fn band(top: i32, bottom: i32, colour: Colour, frame: &mut Frame<'_>) {
    let screen = Rect::new(Point::ZERO, SCREEN);
    frame.fill_rect(
        Rect {
            top,
            bottom,
            ..screen
        },
        colour,
    );
}

/// Draws one line, ending it in dots if it has more than `columns` characters.
pub(super) fn line(text: &str, columns: usize, at: Point, colour: Colour, frame: &mut Frame<'_>) {
    let too_long = text.chars().nth(columns).is_some();
    let dots = if too_long { ".." } else { "" };
    let kept = text.chars().take(columns.saturating_sub(dots.len()));
    for (column, character) in (0..).zip(kept.chain(dots.chars())) {
        let corner = at + Point::new(column * WIDTH, 0);
        for_each_dot(character, |dot| frame.set(corner + dot, colour));
    }
}

/// Draws a word or two at twice the size, in the middle of the screen's width.
pub(super) fn heading(text: &str, top: i32, colour: Colour, frame: &mut Frame<'_>) {
    let left = i32::from(SCREEN.width) / 2 - text.chars().count() as i32 * WIDTH;
    for (column, character) in (0..).zip(text.chars()) {
        let corner = Point::new(left + column * 2 * WIDTH, top);
        for_each_dot(character, |dot| {
            frame.fill_rect(Rect::new(corner + dot + dot, Size::new(2, 2)), colour);
        });
    }
}

/// Draws wrapped text between the margins.
pub(super) fn paragraph(text: &str, mut top: i32, colour: Colour, frame: &mut Frame<'_>) {
    for row in text.lines().flat_map(wrap) {
        line(row, COLUMNS, Point::new(MARGIN, top), colour, frame);
        top += LINE_SPACING;
    }
}

/// Breaks at spaces, or anywhere in a word that is longer than a line.
fn wrap(mut rest: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let end = match rest.char_indices().nth(COLUMNS) {
            None => rest.len(),
            Some((limit, ' ')) => limit,
            Some((limit, _)) => rest[..limit].rfind(' ').map_or(limit, |space| space + 1),
        };
        let (row, after) = rest.split_at(end);
        rest = after.trim_start();
        (!row.is_empty()).then_some(row.trim_end())
    })
}

#[inline]
fn for_each_dot(character: char, mut visit: impl FnMut(Point)) {
    let known = if matches!(character, ' '..='ÿ') {
        character
    } else {
        '?'
    };
    let (glyphs, _) = FONT.as_chunks::<{ HEIGHT as usize }>();
    for (y, &row) in (0..).zip(&glyphs[known as usize - ' ' as usize]) {
        let (mut x, mut dots) = (0, row);
        while dots != 0 {
            if dots & 1 != 0 {
                visit(Point::new(x, y));
            }
            (x, dots) = (x + 1, dots >> 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_long_words_are_split() {
        let text = format!(
            "the pack is damaged: its CRC does not match {}",
            "é".repeat(30)
        );
        let rows: Vec<_> = wrap(&text).collect();
        let long = "é".repeat(28);
        assert_eq!(
            rows,
            [
                "the pack is damaged: its CRC",
                "does not match",
                &long,
                "éé"
            ]
        );
    }

    #[test]
    fn clipping_keeps_the_start_and_splits_no_character() {
        assert_eq!(clipped(&"語".repeat(99)).as_str(), "語".repeat(85));
    }
}
