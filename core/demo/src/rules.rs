//! What a level's properties say, read once so that no tick compares strings.

use serde::{Deserialize, Serialize};
use surefoot::{Activation, Body, Fx, Momentum, Patrol, Point, Rect, Size, Terrain, Tuning, fx};
use surefoot_kit::{Level, Object};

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
        let momentum = level.momentum();
        let like = |runner: Momentum| Tuning {
            player_width: runner.player_width,
            player_height: runner.player_height,
            gravity: runner.gravity,
            max_fall: runner.max_fall,
            jump_speed: runner.jump_speed,
            assists: runner.assists,
            ..Tuning::for_tile(scale.0)
        };
        Self {
            tuning: momentum.map_or(level.tuning(), like),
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

/// The height of a level's tiles. The game's sizes and speeds are written for 16 px, and scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scale(u16);

impl Scale {
    pub(crate) fn of(level: &Level<'_>) -> Self {
        Self(level.grid().tile_size().height)
    }

    pub(crate) fn length(self, pixels: i32) -> i32 {
        (pixels * i32::from(self.0) + 8) >> 4
    }

    pub(crate) fn size(self, size: Size) -> Size {
        let side = |side: u16| self.length(side.into()).max(1) as u16;
        Size::new(side(size.width), side(size.height))
    }

    pub(crate) fn rect(self, rect: Rect) -> Rect {
        Rect {
            left: self.length(rect.left),
            top: self.length(rect.top),
            right: self.length(rect.right),
            bottom: self.length(rect.bottom),
        }
    }

    pub(crate) fn speed(self, speed: Fx) -> Fx {
        speed * Fx::from_bits(i32::from(self.0) << 12)
    }
}

/// The objects of one class, each with its index in the level.
pub(crate) fn objects<'a>(
    level: &Level<'a>,
    class: &'static str,
) -> impl Iterator<Item = (u16, Object<'a>)> + use<'a> {
    let all = (0..=u16::MAX).zip(level.objects());
    all.filter(move |(_, object)| object.class == class)
}

/// Whether a property is there, and true.
pub(crate) fn is_on(property: Option<Fx>) -> bool {
    property.is_some_and(|value| value != Fx::ZERO)
}

/// The middle of the bottom edge.
pub(crate) fn feet(rect: Rect) -> Point {
    Point::new((rect.left + rect.right) >> 1, rect.bottom)
}

pub(crate) fn centre(rect: Rect) -> Point {
    Point::new(feet(rect).x, (rect.top + rect.bottom) >> 1)
}
