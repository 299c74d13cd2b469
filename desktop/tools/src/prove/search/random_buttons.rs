//! Random buttons, pressed much as a person would: held for a while, and mostly one way.

use fastrand::Rng;
use surefoot::Point;
use surefoot_kit::Buttons;

use crate::prove::inputs::Run;

/// How long buttons are held, before rounding to the hold. Each entry starts a range.
const DURATIONS: [u32; 9] = [1, 4, 8, 12, 18, 24, 32, 44, 56];
const LONGEST_WAITS: [u32; 4] = [60, 120, 240, 720];

/// The habits of one attempt.
pub(super) struct RandomButtons<'a> {
    rng: Rng,
    inputs: &'a [Buttons],
    unused: Buttons,
    hold: u32,
    heading: Buttons,
    climbing: Buttons,
    firing: Buttons,
    /// Chances, in sixteenths.
    straying: u8,
    jumping: u8,
}

impl<'a> RandomButtons<'a> {
    /// They are only `inputs`, held for multiples of `hold` ticks, and lean toward `bearing`.
    pub(super) fn new(mut rng: Rng, inputs: &'a [Buttons], hold: u32, bearing: Point) -> Self {
        let heading = match (bearing.x, rng.u8(..8)) {
            (1, 0..4) | (_, 4) => Buttons::RIGHT,
            (-1, 0..4) | (_, 5) => Buttons::LEFT,
            (_, 6) => Buttons::NONE,
            _ => [Buttons::LEFT, Buttons::RIGHT][rng.usize(..2)],
        };
        let climbing = match (bearing.y, rng.u8(..12)) {
            (-1, 0..4) | (_, 4) => Buttons::UP,
            (1, 0..4) | (_, 5) => Buttons::DOWN,
            _ => Buttons::NONE,
        };
        Self {
            inputs,
            unused: inputs.iter().fold(Buttons::ALL, |all, &it| all.without(it)),
            hold,
            heading,
            climbing,
            firing: [Buttons::NONE, Buttons::FIRE][rng.usize(..2)],
            straying: [0, 2, 4, 10][rng.usize(..4)],
            jumping: [0, 8, 14, 14][rng.usize(..4)],
            rng,
        }
    }

    /// How to begin, where `held` is held already.
    pub(super) fn first(&mut self, held: Buttons, is_grounded: bool) -> Run {
        if is_grounded && self.chance(1) {
            let longest = LONGEST_WAITS[self.rng.usize(..LONGEST_WAITS.len())];
            let ticks = self.rng.u32(1..longest);
            return self.run(self.firing, ticks);
        }
        let run = self.next(held);
        match self.chance(if is_grounded { 4 } else { 8 }) {
            true => self.run(held, run.ticks),
            false => run,
        }
    }

    /// What to do after holding `held`.
    pub(super) fn next(&mut self, held: Buttons) -> Run {
        let mut buttons = self.firing;
        buttons |= match self.chance(self.straying) {
            true => [Buttons::LEFT, Buttons::RIGHT, Buttons::NONE][self.rng.usize(..3)],
            false => self.heading,
        };
        buttons |= match self.chance(self.straying / 2) {
            true => [Buttons::UP, Buttons::DOWN, Buttons::NONE][self.rng.usize(..3)],
            false => self.climbing,
        };
        // A jump must be let go before the next, but kept down to steer a high one.
        let was_jumping = held.contains(Buttons::JUMP);
        if self.chance(if was_jumping { 4 } else { self.jumping }) {
            buttons |= Buttons::JUMP;
        }
        if self.chance(3) {
            buttons |= Buttons::DASH;
        }
        if self.rng.u8(..32) == 0 {
            buttons = self.any();
        }
        let is_between_jumps = was_jumping && !buttons.contains(Buttons::JUMP);
        let ranges = match is_between_jumps && self.chance(8) {
            true => 2,
            false => DURATIONS.len() - 1,
        };
        let range = self.rng.usize(..ranges);
        let ticks = self.rng.u32(DURATIONS[range]..DURATIONS[range + 1]);
        self.run(buttons, ticks)
    }

    pub(super) fn chance(&mut self, sixteenths: u8) -> bool {
        self.rng.u8(..16) < sixteenths
    }

    /// The nearest thing to it that is allowed.
    fn run(&mut self, buttons: Buttons, ticks: u32) -> Run {
        let buttons = buttons.without(self.unused);
        Run {
            buttons: match self.inputs.contains(&buttons) {
                true => buttons,
                false => self.any(),
            },
            ticks: (ticks / self.hold).max(1) * self.hold,
        }
    }

    fn any(&mut self) -> Buttons {
        self.inputs[self.rng.usize(..self.inputs.len())]
    }
}
