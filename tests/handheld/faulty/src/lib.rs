//! A game of someone else's: a box that panics on fire, wastes time on dash and stack on up.

#![no_std]

use core::hint::black_box;

use serde::Serialize;
use surefoot::{Body, Size};
use surefoot_kit::{Buttons, Camera, Colour, Frame, Game, Level, Status, View};

/// The game.
#[derive(Serialize)]
pub struct Faulty(Body);

impl Game for Faulty {
    const ID: &'static str = "faulty";
    const SCREEN: Size = surefoot_handheld::SCREEN;

    fn start(level: &Level<'_>) -> Self {
        Self(Body::standing_at(level.start(), Size::new(12, 12)))
    }

    fn step(&mut self, _: &Level<'_>, buttons: Buttons) -> Status {
        assert!(!buttons.contains(Buttons::FIRE), "the box caught fire");
        if buttons.contains(Buttons::DASH) {
            black_box((0..20_000).fold(1.0_f32, |sum, _| black_box(sum) + 0.3));
        }
        if buttons.contains(Buttons::UP) {
            waste_stack();
        }
        Status::Playing
    }

    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        let view = self.view(level);
        level.draw_behind(&view, frame);
        frame.fill_rect(view.rect(self.0.rect()), Colour::RED);
    }

    fn player(&self) -> &Body {
        &self.0
    }

    fn view(&self, level: &Level<'_>) -> View {
        Camera::new(level, Self::SCREEN, self.0.feet()).view(level)
    }
}

#[inline(never)]
fn waste_stack() {
    black_box(&mut [0_u8; 90_000]);
}
