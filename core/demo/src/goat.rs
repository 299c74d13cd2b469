//! The player: a [`Controller`], and what this game adds to one.

use serde::{Deserialize, Serialize};
use surefoot::{Body, Fx, Moved, Obstacle, PlayerState, Point, Rect, Terrain, fx};
use surefoot_kit::Buttons;

use crate::controller::Controller;
use crate::objects::centre;
use crate::rules::Rules;
use crate::world::World;

/// How long a death is shown.
const DYING_TICKS: u8 = 40;
/// How long monsters are harmless after a respawn, and after a stomp into a crowd.
const RESPAWN_GRACE: u8 = 60;
pub(crate) const STOMP_GRACE: u8 = 6;
/// A stomp's bounce, as a share of a jump's speed.
const BOUNCE: Fx = fx!(0.625);
const BOUNCE_WITH_JUMP_HELD: Fx = Fx::ONE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Life {
    Alive,
    Dying,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Goat {
    pub(crate) controller: Controller,
    pub(crate) life: Life,
    /// Ticks since it last changed what it is doing. It wraps, as the animations do.
    pub(crate) ticks: u8,
    /// Ticks left in which monsters are harmless.
    pub(crate) grace: u8,
    pub(crate) is_shoving: bool,
    /// Where its feet were before this tick, if it came down through the air.
    fell_from: Option<i32>,
    holds_jump: bool,
}

impl Goat {
    pub(crate) fn new(feet: Point, rules: &Rules) -> Self {
        Self {
            controller: Controller::new(feet, rules),
            life: Life::Alive,
            ticks: 0,
            grace: 0,
            is_shoving: false,
            fell_from: None,
            holds_jump: false,
        }
    }

    pub(crate) fn respawned(feet: Point, rules: &Rules) -> Self {
        Self {
            grace: RESPAWN_GRACE,
            ..Self::new(feet, rules)
        }
    }

    pub(crate) fn body(&self) -> &Body {
        self.controller.body()
    }

    /// Moves for one tick. It tells `passes` of each area that it goes through, and `meets` of the
    /// end of each stride.
    pub(crate) fn step(
        &mut self,
        world: &World<'_>,
        rules: &Rules,
        buttons: Buttons,
        passes: &mut dyn FnMut(Rect),
        meets: &mut dyn FnMut(&mut Body, Rect),
    ) -> Moved {
        let before = self.controller;
        let moved = self
            .controller
            .step(world, rules, buttons.into(), passes, meets);

        let (from, to) = (before.body().rect().bottom, self.body().rect().bottom);
        self.fell_from = (to > from && !before.body().is_grounded()).then_some(from);
        self.holds_jump = buttons.contains(Buttons::JUMP);
        self.grace = self.grace.saturating_sub(1);
        self.is_shoving = moved.wall.is_some_and(|wall| match wall.obstacle {
            Obstacle::Solid(index) => world
                .solids()
                .get(index)
                .is_some_and(|solid| solid.is_crate()),
            Obstacle::Tile(_) => false,
        });
        let is_same = self.controller.state() == before.state();
        self.ticks = if is_same {
            self.ticks.wrapping_add(1)
        } else {
            0
        };
        moved
    }

    /// Whether it has come down on the upper half of `target`, which it overlaps. If so, it bounces.
    pub(crate) fn stomps(&mut self, target: Rect, rules: &Rules) -> bool {
        let stomps = self.fell_from.is_some_and(|from| from <= centre(target).y);
        if stomps {
            let share = if self.holds_jump {
                BOUNCE_WITH_JUMP_HELD
            } else {
                BOUNCE
            };
            self.controller.body_mut().velocity.y = -rules.tuning.jump_speed * share;
            self.grace = self.grace.max(STOMP_GRACE);
        }
        stomps
    }

    /// Whether it has stomped on a monster that it overlaps, or rolled into it.
    pub(crate) fn defeats(&mut self, monster: Rect, rules: &Rules) -> bool {
        self.stomps(monster, rules) || self.controller.is_rolling()
    }

    /// Whether it has just landed from the air.
    pub(crate) fn has_landed(&self) -> bool {
        self.fell_from.is_some() && self.body().is_grounded()
    }

    /// What it has just dashed into.
    pub(crate) fn rammed(&self, moved: &Moved) -> Option<Rect> {
        let wall = moved
            .wall
            .filter(|_| self.controller.state() == PlayerState::Dashing)?;
        Some(self.body().rect().moved_by(Point::new(wall.side.sign(), 0)))
    }

    pub(crate) fn begin(&mut self, life: Life) {
        (self.life, self.ticks) = (life, 0);
    }

    /// Plays a tick of dying. Gives whether that is over.
    pub(crate) fn fade(&mut self) -> bool {
        self.ticks += 1;
        self.ticks >= DYING_TICKS
    }
}
