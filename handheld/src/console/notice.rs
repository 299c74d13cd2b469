//! Screens that say one thing: a verdict, a bad pack, a crash.

use surefoot_kit::{Buttons, Colour, Frame, PackError, TICKS_PER_SECOND};

use super::{Console, Device, clipped, text};
use crate::SCREEN;

const BAD_PACK_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub(super) struct Notice<'a> {
    pub(super) heading: &'a str,
    pub(super) colour: Colour,
    pub(super) text: &'a str,
    /// What happens next, at the foot of the screen.
    pub(super) hint: &'a str,
}

impl Notice<'_> {
    pub(super) fn draw(&self, frame: &mut Frame<'_>) {
        let bottom = i32::from(SCREEN.height);
        text::band(0, 42, self.colour, frame);
        text::heading(self.heading, 8, Colour::BLACK, frame);
        text::band(42, bottom, Colour::NAVY, frame);
        text::paragraph(self.text, 52, Colour::WHITE, frame);
        text::band(bottom - 21, bottom, Colour::BLACK, frame);
        text::paragraph(self.hint, bottom - 17, Colour::LIGHT_GREY, frame);
    }

    /// Stays on screen until A or B is pressed, or `ticks` have passed.
    pub(super) fn show(&self, console: &mut Console<impl Device>, ticks: u32) {
        for _ in 0..ticks {
            console.tick();
            if console.pressed(Buttons::JUMP) || console.pressed(Buttons::FIRE) {
                return;
            }
            console.device.show(|frame| self.draw(frame));
        }
    }
}

pub(super) fn bad_pack(console: &mut Console<impl Device>, error: PackError) {
    let (heading, cause) = match error {
        PackError::NotAPack => ("No pack", clipped(&"the flash holds no pack of levels")),
        _ => ("Bad pack", clipped(&error)),
    };
    console.note(format_args!("using the built-in levels: {cause}"));
    let notice = Notice {
        heading,
        colour: Colour::ORANGE,
        text: &clipped(&format_args!(
            "Using the built-in levels, since {cause}.\n \nTo load levels, run:\nsurefoot flash"
        )),
        hint: "A: play",
    };
    notice.show(console, BAD_PACK_TICKS);
}

pub(crate) fn draw_crash(cause: &str, frame: &mut Frame<'_>) {
    let notice = Notice {
        heading: "Crashed",
        colour: Colour::RED,
        text: cause,
        hint: "Switch off and on again",
    };
    notice.draw(frame);
}
