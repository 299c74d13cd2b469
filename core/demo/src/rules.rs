//! What a level's properties say, read once so that no tick compares strings.

use serde::{Deserialize, Serialize};
use surefoot::{Activation, Body, Fx, Momentum, Patrol, Size, Terrain, Tuning, fx};
use surefoot_kit::{Level, Object};

use crate::limits;
use crate::objects::is_on;
use crate::scale::Scale;

/// A little over a screen.
const ACTIVATION_RANGE: i32 = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rules {
    /// On a level with momentum, it holds what the rest of the game asks of a runner too.
    pub(crate) tuning: Tuning,
    pub(crate) momentum: Option<Momentum>,
    pub(crate) scale: Scale,
    /// The level's own art shows where its goals are, so they need no flags.
    pub(crate) paints_goals: bool,
    pub(crate) is_last_level: bool,
    activation_range: u16,
}

impl Rules {
    pub(crate) fn of(level: &Level<'_>) -> Self {
        let scale = Scale::of(level);
        let range = level.property("activation_range");
        let range = range.map_or(scale.length(ACTIVATION_RANGE), Fx::trunc);
        let (mut tuning, mut momentum) = (level.tuning(), level.momentum());
        let most = limits::largest_body(level);
        tuning.player_width = tuning.player_width.min(most.width);
        tuning.player_height = tuning.player_height.min(most.height);
        tuning.crouch_height = tuning.crouch_height.min(most.height);
        if let Some(runner) = &mut momentum {
            (runner.player_width, runner.player_height) =
                (tuning.player_width, tuning.player_height);
        }
        let like = |runner: Momentum| Tuning {
            player_width: runner.player_width,
            player_height: runner.player_height,
            gravity: runner.gravity,
            max_fall: runner.max_fall,
            jump_speed: runner.jump_speed,
            assists: runner.assists,
            ..Tuning::for_tile(level.grid().tile_size().height)
        };
        Self {
            tuning: momentum.map_or(tuning, like),
            momentum,
            scale,
            paints_goals: is_on(level.property("painted_goal")),
            is_last_level: is_on(level.property("ending")),
            activation_range: range.max(0) as u16,
        }
    }

    /// Which monsters are awake, while the player is where it is.
    pub(crate) fn activation(&self, player: &Body) -> Activation {
        let range = self.activation_range;
        Activation::around(player.rect(), Size::new(range, range))
    }

    /// A walk that falls as the player does.
    pub(crate) fn patrol(&self) -> Patrol {
        Patrol {
            gravity: self.tuning.gravity,
            max_fall: self.tuning.max_fall,
            ..Patrol::DEFAULT
        }
    }

    /// How fast a monster or boss walks: at most a tile a tick.
    pub(crate) fn walking_speed(&self, object: &Object<'_>) -> Fx {
        let usual = self.scale.speed(Patrol::DEFAULT.speed);
        let speed = object.property("speed").unwrap_or(usual);
        speed.abs().min(self.scale.speed(fx!(16)))
    }
}
