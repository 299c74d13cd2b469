//! The numbers that give a runner its feel.

use crate::control::field::Field;
use crate::{Assists, Fx, SPEED_LIMIT, Size, Tuning, TuningError, fx};

/// How a [`Runner`](crate::Runner) moves, in pixels and ticks. The defaults are the classic figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Momentum {
    /// The body's width. The box does not turn with the ground, so one near a square looks best.
    pub player_width: u16,
    /// The body's height.
    pub player_height: u16,
    /// The top speed that running reaches. Slopes and springs give more.
    pub run_speed: Fx,
    /// Speed gained each tick on the way to it.
    pub run_acceleration: Fx,
    /// Multiplies that acceleration in the air.
    pub air_control: Fx,
    /// Speed lost each tick with no direction held.
    pub friction: Fx,
    /// Speed lost each tick with the opposite direction held.
    pub braking: Fx,
    /// Speed gained downhill each tick by a runner on its feet, times the sine of the slope.
    pub slope_pull: Fx,
    /// Downward speed gained each tick in the air. It is a rolling body's slope pull too: were the
    /// two to differ, falling and rolling back up would gain height.
    pub gravity: Fx,
    /// Terminal velocity.
    pub max_fall: Fx,
    /// Speed away from the ground at take-off.
    pub jump_speed: Fx,
    /// The share of its upward speed that a jump keeps when the button is let go.
    pub jump_cut: Fx,
    /// For how many ticks after running off an edge a jump still works.
    pub coyote_ticks: u8,
    /// For how many ticks a jump pressed too early is remembered.
    pub jump_buffer_ticks: u8,
    /// Any slower, it slips down steep ground, and falls off walls and ceilings.
    pub slip_speed: Fx,
    /// For how many ticks after slipping it cannot be steered along the ground.
    pub slip_ticks: u8,
    /// The least speed at which holding down starts a roll.
    pub roll_speed: Fx,
    /// Speed lost each tick by a roll.
    pub roll_friction: Fx,
    /// Speed lost besides, with the opposite direction held.
    pub roll_braking: Fx,
    /// The mover's help. Loops need a `step_height` of at least 2.
    pub assists: Assists,
}

impl Momentum {
    /// The names that [`set`](Self::set) takes.
    pub const NAMES: &'static [&'static str] = &[
        "player_width",
        "player_height",
        "run_speed",
        "run_acceleration",
        "air_control",
        "friction",
        "braking",
        "slope_pull",
        "gravity",
        "max_fall",
        "jump_speed",
        "jump_cut",
        "coyote_ticks",
        "jump_buffer_ticks",
        "slip_speed",
        "slip_ticks",
        "roll_speed",
        "roll_friction",
        "roll_braking",
        "step_height",
        "corner_correction",
        "push_out",
    ];

    /// The default feel, scaled to tiles that are `pixels` tall, with a [`Tuning`]'s body.
    pub fn for_tile(pixels: u16) -> Self {
        let (scale, player) = (
            Fx::from_int(pixels.into()) * fx!(1 / 16),
            Tuning::for_tile(pixels),
        );
        Self {
            player_width: player.player_width,
            player_height: player.player_height,
            run_speed: fx!(6) * scale,
            run_acceleration: fx!(12 / 256) * scale,
            air_control: fx!(2),
            friction: fx!(12 / 256) * scale,
            braking: fx!(128 / 256) * scale,
            slope_pull: fx!(32 / 256) * scale,
            gravity: fx!(56 / 256) * scale,
            max_fall: fx!(16) * scale,
            jump_speed: fx!(6.5) * scale,
            jump_cut: player.jump_cut,
            coyote_ticks: player.coyote_ticks,
            jump_buffer_ticks: player.jump_buffer_ticks,
            slip_speed: fx!(2.5) * scale,
            slip_ticks: 30,
            roll_speed: scale,
            roll_friction: fx!(6 / 256) * scale,
            roll_braking: fx!(32 / 256) * scale,
            assists: player.assists,
        }
    }

    /// The size of the runner's body.
    pub const fn player_size(&self) -> Size {
        Size::new(self.player_width, self.player_height)
    }

    /// Sets a value by name, as a level file does. On an error nothing changes.
    pub fn set(&mut self, name: &str, value: Fx) -> Result<(), TuningError> {
        self.field(name).ok_or(TuningError::UnknownName)?.set(value)
    }

    /// The value of that name.
    pub fn get(mut self, name: &str) -> Option<Fx> {
        self.field(name).map(Field::get)
    }

    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "player_width" => Field::Length(&mut self.player_width, 1),
            "player_height" => Field::Length(&mut self.player_height, 1),
            "run_speed" => Field::Fraction(&mut self.run_speed, SPEED_LIMIT),
            "run_acceleration" => Field::Fraction(&mut self.run_acceleration, i16::MAX),
            "air_control" => Field::Fraction(&mut self.air_control, i16::MAX),
            "friction" => Field::Fraction(&mut self.friction, i16::MAX),
            "braking" => Field::Fraction(&mut self.braking, i16::MAX),
            "slope_pull" => Field::Fraction(&mut self.slope_pull, i16::MAX),
            "gravity" => Field::Fraction(&mut self.gravity, i16::MAX),
            "max_fall" => Field::Fraction(&mut self.max_fall, SPEED_LIMIT),
            "jump_speed" => Field::Fraction(&mut self.jump_speed, SPEED_LIMIT),
            "jump_cut" => Field::Fraction(&mut self.jump_cut, 1),
            "slip_speed" => Field::Fraction(&mut self.slip_speed, SPEED_LIMIT),
            "roll_speed" => Field::Fraction(&mut self.roll_speed, SPEED_LIMIT),
            "roll_friction" => Field::Fraction(&mut self.roll_friction, i16::MAX),
            "roll_braking" => Field::Fraction(&mut self.roll_braking, i16::MAX),
            "coyote_ticks" => Field::Count(&mut self.coyote_ticks),
            "jump_buffer_ticks" => Field::Count(&mut self.jump_buffer_ticks),
            "slip_ticks" => Field::Count(&mut self.slip_ticks),
            "step_height" => Field::Count(&mut self.assists.step_height),
            "corner_correction" => Field::Count(&mut self.assists.corner_correction),
            "push_out" => Field::Count(&mut self.assists.push_out),
            _ => return None,
        })
    }
}

impl Default for Momentum {
    fn default() -> Self {
        Self::for_tile(16)
    }
}
