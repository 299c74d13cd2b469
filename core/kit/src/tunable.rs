//! The sliders of the desktop's workbench.

use surefoot::{Fx, SPEED_LIMIT, Terrain, fx};

use crate::Level;

/// A map property that has a slider in the workbench.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tunable {
    /// The property's name: one word.
    pub name: &'static str,
    /// What the game uses on this level, whether or not the map has the property.
    pub value: Fx,
    /// The slider's left end.
    pub least: Fx,
    /// The slider's right end.
    pub most: Fx,
    /// Whether it takes only whole numbers.
    pub is_whole: bool,
}

impl Tunable {
    /// A number with a fraction, from 0 to `most`.
    pub const fn fraction(name: &'static str, value: Fx, most: Fx) -> Self {
        Self {
            name,
            value,
            least: Fx::ZERO,
            most,
            is_whole: false,
        }
    }

    /// A whole number, from `least` to `most`.
    pub const fn whole(name: &'static str, value: i32, least: i32, most: i32) -> Self {
        Self {
            name,
            value: Fx::from_int(value),
            least: Fx::from_int(least),
            most: Fx::from_int(most),
            is_whole: true,
        }
    }

    /// Every value of the level's [`Tuning`](surefoot::Tuning), with ranges that suit its tiles.
    pub fn of_player(level: &Level<'_>) -> impl Iterator<Item = Self> + use<> {
        let (tuning, tile) = (level.tuning(), i32::from(level.grid().tile_size().height));
        let (water, assists) = (tuning.water, tuning.assists);
        let speed = |name, value, most| Self::speed(name, value, most, level);
        let length = |name, value: u16, least| Self::whole(name, value.into(), least, 4 * tile);
        let count = |name, value: u8| Self::whole(name, value.into(), 0, 30);
        let assist = |name, value: u8| Self::whole(name, value.into(), 0, (2 * tile).min(255));
        [
            speed("jump_speed", tuning.jump_speed, fx!(12)),
            speed("gravity", tuning.gravity, fx!(1)),
            speed("max_fall", tuning.max_fall, fx!(16)),
            speed("run_speed", tuning.run_speed, fx!(8)),
            speed("run_acceleration", tuning.run_acceleration, fx!(1)),
            Self::fraction("braking", tuning.braking, fx!(4)),
            Self::fraction("air_control", tuning.air_control, fx!(2)),
            Self::fraction("jump_cut", tuning.jump_cut, fx!(1)),
            count("coyote_ticks", tuning.coyote_ticks),
            count("jump_buffer_ticks", tuning.jump_buffer_ticks),
            Self::fraction("lift_boost", tuning.lift_boost, fx!(4)),
            length("player_width", tuning.player_width, 1),
            length("player_height", tuning.player_height, 1),
            length("crouch_height", tuning.crouch_height, 0),
            speed("crouch_speed", tuning.crouch_speed, fx!(4)),
            speed("wall_slide_speed", tuning.wall_slide_speed, fx!(4)),
            count("wall_jumps", tuning.wall_jumps),
            speed("wall_jump_push", tuning.wall_jump_push, fx!(8)),
            speed("dash_speed", tuning.dash_speed, fx!(16)),
            count("dash_ticks", tuning.dash_ticks),
            speed("swim_speed", tuning.swim_speed, fx!(4)),
            Self::fraction("buoyancy", water.buoyancy, fx!(4)),
            Self::fraction("water_drag", water.drag, fx!(1)),
            speed("climb_speed", tuning.climb_speed, fx!(4)),
            assist("step_height", assists.step_height),
            assist("corner_correction", assists.corner_correction),
            assist("ledge_inset", assists.ledge_inset),
            assist("ledge_grace", assists.ledge_grace),
            assist("edge_slide", assists.edge_slide),
            assist("push_out", assists.push_out),
        ]
        .into_iter()
    }

    /// Every value of the level's [`Momentum`](surefoot::Momentum), or none if it has none.
    pub fn of_runner(level: &Level<'_>) -> impl Iterator<Item = Self> + use<> {
        let speed = |name, most| Self::speed(name, Fx::ZERO, most, level);
        let own = [
            speed("run_speed", fx!(16)),
            speed("run_acceleration", fx!(0.25)),
            speed("friction", fx!(0.25)),
            speed("braking", fx!(2)),
            speed("slope_pull", fx!(0.5)),
            speed("jump_speed", fx!(12)),
            speed("gravity", fx!(1)),
            speed("max_fall", fx!(32)),
            Self::fraction("air_control", Fx::ZERO, fx!(4)),
            Self::fraction("jump_cut", Fx::ZERO, fx!(1)),
            speed("roll_speed", fx!(4)),
            speed("roll_friction", fx!(0.25)),
            speed("roll_braking", fx!(1)),
            speed("slip_speed", fx!(8)),
            Self::whole("slip_ticks", 0, 0, 120),
        ];
        let momentum = level.momentum();
        let counts = Self::of_player(level).filter(|slider| slider.is_whole);
        own.into_iter().chain(counts).filter_map(move |slider| {
            let value = momentum?.get(slider.name)?;
            Some(Self { value, ..slider })
        })
    }

    /// A speed, whose range follows the height of the level's tiles.
    fn speed(name: &'static str, value: Fx, most_at_sixteen: Fx, level: &Level<'_>) -> Self {
        let tile = Fx::from_int(level.grid().tile_size().height.into());
        let most = most_at_sixteen * fx!(1 / 16) * tile;
        Self::fraction(name, value, most.min(Fx::from_int(SPEED_LIMIT.into())))
    }
}
