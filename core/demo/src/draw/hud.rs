//! What is fixed to the screen: the counts, the boss's health, the win and the ending.

use core::fmt::Write;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X8};
use embedded_graphics::prelude::Drawable;
use embedded_graphics::text::Text;
use heapless::String;
use surefoot::{Point, Rect, Size};
use surefoot_kit::{Colour, Frame, Game, Sprite};

use crate::Demo;
use crate::boss::Boss;
use crate::goat::Life;
use crate::limits::Excess;
use crate::sprites::*;

const WIDTH: i32 = Demo::SCREEN.width as i32;
const MARGIN: i32 = 4;
/// From an icon to what it labels, and from one digit to the next.
const ICON: i32 = 12;
const DIGIT: i32 = 6;
const BANNER_TOP: i32 = 40;
const ENDING_TOP: i32 = 36;
const HEALTH_BAR: Size = Size::new(72, 6);

pub(super) fn draw(game: &Demo, frame: &mut Frame<'_>) {
    let has_won = game.goat.life == Life::Won;
    if has_won && game.rules.is_last_level {
        frame.fill(Colour::NAVY);
        hang(ENDING, ENDING_TOP, frame);
        let top = ENDING_TOP + i32::from(ENDING.size().height) + ICON;
        counts(game, Point::new(WIDTH / 2 - 3 * ICON, top), frame);
    } else {
        counts(game, Point::new(MARGIN, MARGIN), frame);
        let near = game.rules.scale.length(WIDTH);
        let near = game.player().rect().grown(near, near);
        let bosses = game
            .bosses
            .standing
            .iter()
            .filter(|boss| near.overlaps(boss.body.rect()));
        for (row, boss) in (0..).zip(bosses) {
            health(boss, MARGIN + row * ICON, frame);
        }
        if has_won {
            hang(BANNER, BANNER_TOP, frame);
        }
    }
    if let Some(excess) = game.excess {
        warn(excess, frame);
    }
}

fn hang(sprite: Sprite<'_>, top: i32, frame: &mut Frame<'_>) {
    let left = (WIDTH - i32::from(sprite.size().width)) / 2;
    frame.blit(sprite, Point::new(left, top));
}

/// The coins taken, out of all that the level has, and the deaths.
fn counts(game: &Demo, at: Point, frame: &mut Frame<'_>) {
    let course = &game.course;
    let (taken, mut pen) = (usize::from(course.coins_taken), Pen { at, frame });
    if taken + course.coins.len() > 0 {
        pen.put(&COIN_ICON, ICON);
        pen.number(taken);
        pen.put(&SLASH, DIGIT);
        pen.number(taken + course.coins.len());
        pen.at.x += ICON;
    }
    pen.put(&SKULL_ICON, ICON);
    pen.number(course.deaths.into());
}

/// Sets sprites in a row.
struct Pen<'a, 'f> {
    at: Point,
    frame: &'a mut Frame<'f>,
}

impl Pen<'_, '_> {
    fn put(&mut self, sprite: &Sprite<'_>, advance: i32) {
        self.frame.blit(*sprite, self.at);
        self.at.x += advance;
    }

    fn number(&mut self, number: usize) {
        let digits = [
            &ZERO, &ONE, &TWO, &THREE, &FOUR, &FIVE, &SIX, &SEVEN, &EIGHT, &NINE,
        ];
        if number >= 10 {
            self.number(number / 10);
        }
        if let Some(digit) = digits.get(number % 10) {
            self.put(digit, DIGIT);
        }
    }
}

fn health(boss: &Boss, top: i32, frame: &mut Frame<'_>) {
    let left = WIDTH - MARGIN - i32::from(HEALTH_BAR.width);
    frame.blit(BOSS_ICON, Point::new(left - ICON - 1, top));
    let bar = Rect::new(Point::new(left, top + 2), HEALTH_BAR);
    frame.fill_rect(bar.grown(1, 1), Colour::BLACK);
    frame.fill_rect(bar, Colour::DARK_GREY);
    let filled = (bar.width() * i32::from(boss.health)).checked_div(boss.full_health.into());
    let right = left + filled.unwrap_or(0).max(1);
    let colour = if boss.flinch > 0 {
        Colour::WHITE
    } else {
        Colour::RED
    };
    frame.fill_rect(Rect { right, ..bar }, colour);
}

/// Says, under the counts, that part of the level is missing.
fn warn(excess: Excess, frame: &mut Frame<'_>) {
    let (top, size) = (2 * MARGIN + ICON, Size::new(Demo::SCREEN.width, 32));
    frame.fill_rect(Rect::new(Point::new(0, top), size), Colour::BLACK);
    let mut text = String::<128>::new();
    write!(text, "Some of this level is left out:\n{excess}").ok();
    let style = MonoTextStyle::new(&FONT_5X8, Colour::YELLOW);
    let lines = text.lines().flat_map(|line| line.split_inclusive(", "));
    for (row, line) in (1..).zip(lines) {
        let at = embedded_graphics::geometry::Point::new(MARGIN, top + row * 9);
        let Ok(_) = Text::new(line, at, style).draw(frame);
    }
}
