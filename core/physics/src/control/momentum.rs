//! The numbers that give a runner its feel.

use crate::control::field::named_fields;
use crate::{Assists, Fx, SPEED_LIMIT, Size, Tuning, fx};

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
}

named_fields! { Momentum:
    "player_width" => Length(player_width, 1),
    "player_height" => Length(player_height, 1),
    "run_speed" => Fraction(run_speed, SPEED_LIMIT),
    "run_acceleration" => Fraction(run_acceleration, i16::MAX),
    "air_control" => Fraction(air_control, i16::MAX),
    "friction" => Fraction(friction, i16::MAX),
    "braking" => Fraction(braking, i16::MAX),
    "slope_pull" => Fraction(slope_pull, i16::MAX),
    "gravity" => Fraction(gravity, i16::MAX),
    "max_fall" => Fraction(max_fall, SPEED_LIMIT),
    "jump_speed" => Fraction(jump_speed, SPEED_LIMIT),
    "jump_cut" => Fraction(jump_cut, 1),
    "coyote_ticks" => Count(coyote_ticks),
    "jump_buffer_ticks" => Count(jump_buffer_ticks),
    "slip_speed" => Fraction(slip_speed, SPEED_LIMIT),
    "slip_ticks" => Count(slip_ticks),
    "roll_speed" => Fraction(roll_speed, SPEED_LIMIT),
    "roll_friction" => Fraction(roll_friction, i16::MAX),
    "roll_braking" => Fraction(roll_braking, i16::MAX),
    "step_height" => Count(assists.step_height),
    "corner_correction" => Count(assists.corner_correction),
    "push_out" => Count(assists.push_out),
}

impl Default for Momentum {
    fn default() -> Self {
        Self::for_tile(16)
    }
}
