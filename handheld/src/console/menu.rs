//! A list to choose from, at the foot of the screen.

use core::ops::Range;

use surefoot::{Point, Rect, Size};
use surefoot_kit::{Buttons, Colour, Frame};

use super::{Console, Device, text};
use crate::SCREEN;

const ROW_HEIGHT: i32 = 19;
const TITLE_HEIGHT: i32 = 21;
const PADDING: i32 = 4;
const BOTTOM: i32 = SCREEN.height as i32;
const RIGHT: i32 = SCREEN.width as i32;

/// A held direction moves again after this many ticks, and then at this interval.
const REPEAT_DELAY: u8 = 20;
const REPEAT_INTERVAL: u8 = 5;

#[derive(Debug)]
pub(super) struct Menu {
    length: usize,
    selected: usize,
    first_shown: usize,
    ticks_to_repeat: Option<u8>,
}

impl Menu {
    pub(super) const MOST_ROWS: usize = 5;

    pub(super) fn new(length: usize, selected: usize) -> Self {
        let mut menu = Self {
            length,
            selected,
            first_shown: 0,
            ticks_to_repeat: None,
        };
        menu.select(selected);
        menu
    }

    pub(super) fn selected(&self) -> usize {
        self.selected
    }

    /// The entries on screen.
    pub(super) fn shown(&self) -> Range<usize> {
        self.first_shown..self.length.min(self.first_shown + Self::MOST_ROWS)
    }

    /// The first row of the screen that it covers.
    pub(super) fn top(&self) -> i32 {
        BOTTOM - TITLE_HEIGHT - 2 * PADDING - self.shown().len() as i32 * ROW_HEIGHT
    }

    /// Follows up and down, and gives the entry that A has chosen. A press goes round the ends of
    /// the list, and a held button stops there.
    pub(super) fn steer(&mut self, console: &Console<impl Device>) -> Option<usize> {
        let last = self.length - 1;
        let (at, down) = (self.selected, console.held.contains(Buttons::DOWN));
        if console.pressed(Buttons::DOWN) {
            self.select(if at == last { 0 } else { at + 1 });
            self.ticks_to_repeat = Some(REPEAT_DELAY);
        } else if console.pressed(Buttons::UP) {
            self.select(at.checked_sub(1).unwrap_or(last));
            self.ticks_to_repeat = Some(REPEAT_DELAY);
        } else if !down && !console.held.contains(Buttons::UP) {
            self.ticks_to_repeat = None;
        } else if self.ticks_to_repeat == Some(1) {
            self.select(if down {
                last.min(at + 1)
            } else {
                at.saturating_sub(1)
            });
            self.ticks_to_repeat = Some(REPEAT_INTERVAL);
        } else if let Some(ticks) = &mut self.ticks_to_repeat {
            *ticks -= 1;
        }
        console.pressed(Buttons::JUMP).then_some(self.selected)
    }

    fn select(&mut self, entry: usize) {
        self.selected = entry;
        self.first_shown = self
            .first_shown
            .clamp(entry.saturating_sub(Self::MOST_ROWS - 1), entry);
    }

    /// Draws the [`shown`](Self::shown) entries, each a label and a value to its right.
    pub(super) fn draw<'a>(
        &self,
        title: (&str, &str),
        entries: impl IntoIterator<Item = (&'a str, &'a str)>,
        frame: &mut Frame<'_>,
    ) {
        let list = self.top() + TITLE_HEIGHT;
        text::band(self.top(), list, Colour::BLACK, frame);
        text::band(list, BOTTOM, Colour::NAVY, frame);
        draw_row(
            title,
            self.top() + 1,
            (Colour::YELLOW, Colour::LIGHT_GREY),
            frame,
        );

        let mut top = list + PADDING;
        for (index, entry) in self.shown().zip(entries) {
            if index == self.selected {
                // Two crossed rectangles leave the corners round.
                for (x, y) in [(0, 1), (1, 0)] {
                    let (left, right) = (PADDING + x, RIGHT - 2 * PADDING - x);
                    let (top, bottom) = (top + y, top + ROW_HEIGHT - y);
                    frame.fill_rect(
                        Rect {
                            left,
                            top,
                            right,
                            bottom,
                        },
                        Colour::YELLOW,
                    );
                }
                draw_row(entry, top, (Colour::NAVY, Colour::NAVY), frame);
            } else {
                draw_row(entry, top, (Colour::WHITE, Colour::CYAN), frame);
            }
            top += ROW_HEIGHT;
        }
        if self.length > Self::MOST_ROWS {
            self.draw_scroll_bar(list + PADDING, frame);
        }
    }

    fn draw_scroll_bar(&self, top: i32, frame: &mut Frame<'_>) {
        let track = Self::MOST_ROWS * ROW_HEIGHT as usize;
        let thumb = (track * Self::MOST_ROWS / self.length).max(8);
        let offset = (track - thumb) * self.first_shown / (self.length - Self::MOST_ROWS);
        for (offset, height, colour) in [
            (0, track, Colour::BLACK),
            (offset, thumb, Colour::LIGHT_GREY),
        ] {
            let corner = Point::new(RIGHT - 5, top + offset as i32);
            frame.fill_rect(Rect::new(corner, Size::new(3, height as u16)), colour);
        }
    }
}

fn draw_row(row: (&str, &str), top: i32, colours: (Colour, Colour), frame: &mut Frame<'_>) {
    let (label, value) = row;
    let y = top + (ROW_HEIGHT - text::HEIGHT) / 2;
    let room = text::COLUMNS - 1 - value.len();
    text::line(label, room - 1, Point::new(12, y), colours.0, frame);
    let x = 12 + room as i32 * text::WIDTH;
    text::line(value, value.len(), Point::new(x, y), colours.1, frame);
}
