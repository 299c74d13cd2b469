//! What moves the goat: the level chooses.

use serde::{Deserialize, Serialize};
use surefoot::{Angle, Body, Controls, Fx, Moved, Player, PlayerState, Point, Rect, Runner, Side};

use crate::rules::Rules;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Controller {
    Player(Player),
    Runner(Runner),
}

impl Controller {
    pub(crate) fn new(feet: Point, rules: &Rules) -> Self {
        match &rules.momentum {
            Some(momentum) => Self::Runner(Runner::new(feet, momentum)),
            None => Self::Player(Player::new(feet, &rules.tuning)),
        }
    }

    /// Plays a tick as [`Runner::step_through`] does. A player's whole move is one stride.
    pub(crate) fn step(
        &mut self,
        world: &World<'_>,
        rules: &Rules,
        controls: Controls,
        passes: &mut dyn FnMut(Rect),
        meets: &mut dyn FnMut(&mut Body, Rect),
    ) -> Moved {
        match self {
            Self::Runner(runner) => {
                let momentum = rules.momentum.unwrap_or_default();
                runner.step_through(world, &momentum, controls, passes, meets)
            }
            Self::Player(player) => {
                let from = player.body.rect();
                let moved = player.step_through(world, &rules.tuning, controls, passes);
                meets(&mut player.body, from);
                moved
            }
        }
    }

    pub(crate) fn body(&self) -> &Body {
        let (Self::Player(Player { body, .. }) | Self::Runner(Runner { body, .. })) = self;
        body
    }

    pub(crate) fn body_mut(&mut self) -> &mut Body {
        let (Self::Player(Player { body, .. }) | Self::Runner(Runner { body, .. })) = self;
        body
    }

    pub(crate) fn runner(&self) -> Option<&Runner> {
        match self {
            Self::Player(_) => None,
            Self::Runner(runner) => Some(runner),
        }
    }

    pub(crate) fn facing(&self) -> Side {
        match self {
            Self::Player(player) => player.facing(),
            Self::Runner(runner) => runner.facing(),
        }
    }

    pub(crate) fn state(&self) -> PlayerState {
        match self {
            Self::Player(player) => player.state(),
            Self::Runner(runner) => match runner.ground_speed() {
                Some(speed) if speed == Fx::ZERO => PlayerState::Standing,
                Some(_) => PlayerState::Walking,
                None if runner.body.velocity.y < Fx::ZERO => PlayerState::Jumping,
                None => PlayerState::Falling,
            },
        }
    }

    pub(crate) fn is_rolling(&self) -> bool {
        self.runner().is_some_and(Runner::is_rolling)
    }

    /// The angle of the ground that a runner is on.
    pub(crate) fn ground_angle(&self) -> Option<Angle> {
        self.runner()?.ground_angle()
    }
}
