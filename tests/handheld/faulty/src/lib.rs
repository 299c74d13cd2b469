//! A game of someone else's: a box that runs and jumps, with no more physics than that takes. It
//! panics on fire, and wastes time on dash and stack on up.

#![no_std]

use core::hint::black_box;

use serde::Serialize;
use surefoot::{Body, Player, Point, Size};
use surefoot_kit::{Buttons, Camera, Colour, Frame, Game, Level, Status, View, draw_body};

/// The game.
#[derive(Clone, Serialize)]
pub struct Faulty(Player);

impl Game for Faulty {
    const ID: &'static str = "faulty";
    const SCREEN: Size = surefoot_handheld::SCREEN;

    fn start(level: &Level<'_>) -> Self {
        Self(Player::new(level.start(), &level.tuning()))
    }

    fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
        assert!(!buttons.contains(Buttons::FIRE), "the box caught fire");
        if buttons.contains(Buttons::DASH) {
            black_box((0..20_000).fold(1.0_f32, |sum, _| black_box(sum) + 0.3));
        }
        if buttons.contains(Buttons::UP) {
            waste_stack();
        }
        self.0.step(level, &level.tuning(), buttons.into());
        Status::Playing
    }

    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        let view = self.view(level);
        level.draw_behind(&view, frame);
        frame.fill_rect(view.rect(self.player().rect()), Colour::RED);
    }

    /// The usual overlay would bring the sensors with it.
    fn draw_overlay(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        draw_body(&self.view(level), self.player(), frame);
    }

    fn player(&self) -> &Body {
        &self.0.body
    }

    fn place_player(&mut self, level: &Level<'_>, feet: Point) {
        self.0 = Player::new(feet, &level.tuning());
    }

    fn view(&self, level: &Level<'_>) -> View {
        Camera::new(level, Self::SCREEN, self.player().feet()).view(level)
    }
}

#[inline(never)]
fn waste_stack() {
    black_box(&mut [0_u8; 90_000]);
}
