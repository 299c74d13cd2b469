//! The numbers that give a player its feel.

use crate::control::field::named_fields;
use crate::{Assists, Fx, SPEED_LIMIT, Size, Water, fx};

/// How a [`Player`](crate::Player) moves, in pixels and ticks.
///
/// The defaults suit 16 px tiles at 60 ticks a second: a full jump clears three tiles, and a
/// running one crosses five. Swimming and climbing are on, since they need tiles of their own.
/// Crouching, wall moves and the dash are off until given a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tuning {
    /// The body's width.
    pub player_width: u16,
    /// The body's height.
    pub player_height: u16,
    /// Top speed sideways.
    pub run_speed: Fx,
    /// Speed gained each tick on the way to it.
    pub run_acceleration: Fx,
    /// Multiplies the acceleration on the ground, when stopping or turning.
    pub braking: Fx,
    /// Multiplies the acceleration in the air.
    pub air_control: Fx,
    /// Downward speed gained each tick.
    pub gravity: Fx,
    /// Terminal velocity.
    pub max_fall: Fx,
    /// Upward speed at take-off.
    pub jump_speed: Fx,
    /// The share of its upward speed that a jump keeps when the button is let go.
    pub jump_cut: Fx,
    /// For how many ticks after walking off an edge a jump still works.
    pub coyote_ticks: u8,
    /// For how many ticks a jump pressed too early is remembered.
    pub jump_buffer_ticks: u8,
    /// The share of a lift's velocity that a jump from it keeps.
    pub lift_boost: Fx,
    /// The body's height while down is held on the ground. 0 turns crouching off.
    pub crouch_height: u16,
    /// Top speed while crouching.
    pub crouch_speed: Fx,
    /// Terminal velocity while pressing against a wall. 0 turns wall slides off.
    pub wall_slide_speed: Fx,
    /// How many wall jumps it has between one floor and the next. 0 turns them off.
    pub wall_jumps: u8,
    /// The speed away from the wall at take-off.
    pub wall_jump_push: Fx,
    /// The speed of a dash, of which it has one between floors. 0 turns dashing off.
    pub dash_speed: Fx,
    /// How long a dash lasts.
    pub dash_ticks: u8,
    /// Top speed in water. 0 turns swimming off, and water is then like air.
    pub swim_speed: Fx,
    /// How it floats.
    pub water: Water,
    /// Speed on a ladder. 0 turns climbing off.
    pub climb_speed: Fx,
    /// The mover's help. The controller sets `drop_through` and `ride` itself.
    pub assists: Assists,
}

impl Tuning {
    /// The default feel, scaled to tiles that are `pixels` tall.
    pub fn for_tile(pixels: u16) -> Self {
        let scale = Fx::from_int(pixels.into()) * fx!(1 / 16);
        let length = |at_sixteen: Fx| (at_sixteen * scale).trunc().max(1);
        let assist = |at_sixteen: Fx| length(at_sixteen).min(u8::MAX.into()) as u8;
        Self {
            player_width: length(fx!(12)) as u16,
            player_height: length(fx!(14)) as u16,
            run_speed: fx!(2) * scale,
            run_acceleration: fx!(0.25) * scale,
            braking: fx!(1.5),
            air_control: Fx::ONE,
            gravity: fx!(0.25) * scale,
            max_fall: fx!(6) * scale,
            jump_speed: fx!(5.5) * scale,
            jump_cut: fx!(0.5),
            coyote_ticks: 6,
            jump_buffer_ticks: 6,
            lift_boost: Fx::ONE,
            crouch_height: 0,
            crouch_speed: fx!(0.75) * scale,
            wall_slide_speed: Fx::ZERO,
            wall_jumps: 0,
            wall_jump_push: fx!(3) * scale,
            dash_speed: Fx::ZERO,
            dash_ticks: 10,
            swim_speed: fx!(1.5) * scale,
            water: Water::DEFAULT,
            climb_speed: fx!(1.25) * scale,
            assists: Assists {
                corner_correction: assist(fx!(4)),
                push_out: assist(fx!(16)),
                ..Assists::DEFAULT
            },
        }
    }

    /// The size of the player's body.
    pub const fn player_size(&self) -> Size {
        Size::new(self.player_width, self.player_height)
    }
}

named_fields! { Tuning:
    "player_width" => Length(player_width, 1),
    "player_height" => Length(player_height, 1),
    "run_speed" => Fraction(run_speed, SPEED_LIMIT),
    "run_acceleration" => Fraction(run_acceleration, i16::MAX),
    "braking" => Fraction(braking, i16::MAX),
    "air_control" => Fraction(air_control, i16::MAX),
    "gravity" => Fraction(gravity, i16::MAX),
    "max_fall" => Fraction(max_fall, SPEED_LIMIT),
    "jump_speed" => Fraction(jump_speed, SPEED_LIMIT),
    "jump_cut" => Fraction(jump_cut, 1),
    "coyote_ticks" => Count(coyote_ticks),
    "jump_buffer_ticks" => Count(jump_buffer_ticks),
    "lift_boost" => Fraction(lift_boost, 4),
    "crouch_height" => Length(crouch_height, 0),
    "crouch_speed" => Fraction(crouch_speed, SPEED_LIMIT),
    "wall_slide_speed" => Fraction(wall_slide_speed, SPEED_LIMIT),
    "wall_jumps" => Count(wall_jumps),
    "wall_jump_push" => Fraction(wall_jump_push, SPEED_LIMIT),
    "dash_speed" => Fraction(dash_speed, SPEED_LIMIT),
    "dash_ticks" => Count(dash_ticks),
    "swim_speed" => Fraction(swim_speed, SPEED_LIMIT),
    "buoyancy" => Fraction(water.buoyancy, 16),
    "water_drag" => Fraction(water.drag, 1),
    "climb_speed" => Fraction(climb_speed, SPEED_LIMIT),
    "step_height" => Count(assists.step_height),
    "corner_correction" => Count(assists.corner_correction),
    "ledge_inset" => Count(assists.ledge_inset),
    "ledge_grace" => Count(assists.ledge_grace),
    "edge_slide" => Count(assists.edge_slide),
    "push_out" => Count(assists.push_out),
}

impl Default for Tuning {
    fn default() -> Self {
        Self::for_tile(16)
    }
}
