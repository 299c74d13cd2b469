//! The strip under the game that shows the keys, and lights those in use.

use embedded_graphics::mono_font::ascii::FONT_5X8;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::prelude::{Drawable, Point};
use embedded_graphics::text::{Baseline, Text};
use surefoot::Size;
use surefoot_kit::{Buttons, Colour, Frame};

const FONT: &MonoFont<'_> = &FONT_5X8;
const LETTER: i32 = FONT.character_size.width as i32;
const LINE: i32 = FONT.character_size.height as i32 + 1;
const MARGIN: i32 = 2;

/// Keys, what they do, and the buttons that light them.
type Entry = (&'static str, &'static str, &'static [Buttons]);

const PAD: &[Buttons] = &[Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN];
const ENTRIES: [Entry; 8] = [
    ("Arrows/WASD", "move", PAD),
    ("Space/Z", "jump", &[Buttons::JUMP]),
    ("X", "fire", &[Buttons::FIRE]),
    ("C", "dash", &[Buttons::DASH]),
    ("Enter", "menu", &[Buttons::MENU]),
    ("Tab", "overlay", &[]),
    ("R", "restart", &[]),
    ("Esc", "quit", &[]),
];

/// The size of the strip for a game of this width: the keys, and a line for a notice.
pub(super) fn size(width: u16) -> Size {
    let last_line = layout(width).last().map_or(0, |(at, _)| at.y);
    Size::new(width, (last_line + 2 * LINE + MARGIN) as u16)
}

pub(super) fn draw(frame: &mut Frame<'_>, held: Buttons, notice: &str) {
    frame.fill(Colour::BLACK);
    for (at, (keys, effect, buttons)) in layout(frame.size().width) {
        let lit = buttons.iter().any(|&button| held.contains(button));
        let end = write(
            frame,
            keys,
            at,
            if lit { Colour::YELLOW } else { Colour::WHITE },
        );
        write(
            frame,
            effect,
            end + Point::new(LETTER, 0),
            Colour::LIGHT_GREY,
        );
    }
    let bottom = Point::new(MARGIN, i32::from(frame.size().height) - MARGIN - LINE);
    write(frame, notice, bottom, Colour::YELLOW);
}

/// Where each entry starts, wrapped to the width.
fn layout(width: u16) -> impl Iterator<Item = (Point, Entry)> {
    let mut next = Point::new(MARGIN, MARGIN);
    ENTRIES.into_iter().map(move |entry @ (keys, effect, _)| {
        let length = (keys.len() + 1 + effect.len()) as i32 * LETTER;
        if next.x + length > i32::from(width) {
            next = Point::new(MARGIN, next.y + LINE);
        }
        let at = next;
        next.x += length + 2 * LETTER;
        (at, entry)
    })
}

fn write(frame: &mut Frame<'_>, text: &str, at: Point, colour: Colour) -> Point {
    let style = MonoTextStyle::new(FONT, colour);
    let Ok(end) = Text::with_baseline(text, at, style, Baseline::Top).draw(frame);
    end
}
