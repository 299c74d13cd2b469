//! All that an owner sees: the menus, play and the self-test. It knows no hardware but a [`Device`].
//!
//! Each screen is a function that loops until it is left, so one game state exists at a time.

mod frame_time;
mod journal;
mod levels;
mod menu;
mod notice;
mod play;
mod self_test;
#[cfg(test)]
mod tests;
mod text;

use core::fmt::Display;

use surefoot_kit::{Buttons, Frame, Game, Pack};

use frame_time::FrameTime;
use journal::Journal;
use levels::Choice;
#[cfg(target_os = "none")]
pub(crate) use notice::draw_crash;
pub(crate) use text::clipped;

/// What the screens need of the hardware.
pub(crate) trait Device {
    /// Waits until the next tick is due, and gives the buttons held for it.
    fn tick(&mut self) -> Buttons;

    /// Makes the next tick due a whole tick from now, however late this one is.
    fn start_afresh(&mut self);

    /// Whether this tick has used up its time.
    fn tick_is_due(&self) -> bool;

    /// Draws a frame and sends it, unless that would hold the ticks up. Gives whether it did.
    fn show(&mut self, picture: impl FnOnce(&mut Frame<'_>)) -> bool;

    /// The microseconds that the processor was awake in the last tick, interrupts included.
    fn busy(&self) -> u32;

    /// Logs a message if there is room for it now, and gives whether there was.
    fn log(&mut self, message: Message<'_>) -> bool;
}

/// A line of the log. Its text is [`clipped`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Message<'a> {
    /// A tick of play is over.
    Frame {
        tick: u32,
        busy: u32,
        drawn: bool,
    },
    Note(&'a str),
    /// A line of a play's replay. Both are counted from 1.
    Replay {
        play: u32,
        line: u32,
        text: &'a str,
    },
    Crash(&'a str),
}

/// Runs the game on the pack in `flash`, or else on `built_in`.
pub(crate) fn run<G: Game>(device: impl Device, flash: &[u8], built_in: &[u8]) -> ! {
    let mut console = Console::new(device);
    let pack = console.open::<G>(flash, built_in);
    let mut level = 0;
    loop {
        match levels::choose::<G>(&mut console, &pack, level) {
            Choice::Level(chosen) => level = play::from::<G>(&mut console, &pack, chosen),
            Choice::SelfTest => self_test::run::<G>(&mut console, &pack),
        }
    }
}

/// What lasts from screen to screen.
struct Console<D> {
    device: D,
    journal: Journal,
    held: Buttons,
    held_before: Buttons,
    shows_overlay: bool,
    shows_frame_time: bool,
    frame_time: FrameTime,
}

impl<D: Device> Console<D> {
    fn new(device: D) -> Self {
        Self {
            device,
            journal: Journal::new(),
            held: Buttons::NONE,
            held_before: Buttons::NONE,
            shows_overlay: false,
            shows_frame_time: false,
            frame_time: FrameTime::default(),
        }
    }

    /// If the pack in flash does not open, this says why and plays a built-in level.
    fn open<'a, G: Game>(&mut self, flash: &'a [u8], built_in: &'a [u8]) -> Pack<'a> {
        Pack::open(flash).unwrap_or_else(|error| {
            notice::bad_pack(self, error);
            let pack = Pack::open(built_in)
                .unwrap_or_else(|error| panic!("the built-in levels do not open: {error}"));
            play::from::<G>(self, &pack, 0);
            pack
        })
    }

    fn tick(&mut self) {
        self.journal.send(&mut self.device);
        self.held_before = core::mem::replace(&mut self.held, self.device.tick());
        self.frame_time.add(self.device.busy());
    }

    /// Whether `button` went down in this tick.
    fn pressed(&self, button: Buttons) -> bool {
        self.held.contains(button) && !self.held_before.contains(button)
    }

    /// Whether `button` is still down from the tick before.
    fn kept(&self, button: Buttons) -> bool {
        self.held.contains(button) && self.held_before.contains(button)
    }

    fn note(&mut self, text: impl Display) {
        self.device.log(Message::Note(&clipped(&text)));
    }
}
