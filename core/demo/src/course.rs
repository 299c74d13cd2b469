//! The player's way through a level: coins taken, the checkpoint reached, and the goal.

use serde::{Deserialize, Serialize};
use surefoot::{Effect, Point, Rect, Terrain};
use surefoot_kit::{Level, Status};

use crate::limits::{COINS, FLAGS};
use crate::markers::{Marker, Markers};
use crate::objects::{centre, feet};
use crate::particles::{Particles, Shape};
use crate::world::World;

/// All of it outlasts a death.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Course {
    /// Those not yet taken.
    pub(crate) coins: Markers<COINS>,
    pub(crate) checkpoints: Markers<FLAGS>,
    pub(crate) goals: Markers<FLAGS>,
    pub(crate) coins_taken: u16,
    pub(crate) deaths: u16,
    /// Where the player's feet come back.
    pub(crate) respawn: Point,
}

impl Course {
    pub(crate) fn new(level: &Level<'_>) -> Self {
        Self {
            coins: Markers::new(level, Marker::Coin),
            checkpoints: Markers::new(level, Marker::Checkpoint),
            goals: Markers::new(level, Marker::Goal),
            coins_taken: 0,
            deaths: 0,
            respawn: level.start(),
        }
    }

    /// The player passes through `area`. Between a goal and a hazard, a tie goes to the player.
    pub(crate) fn pass(
        &mut self,
        level: &Level<'_>,
        world: &World<'_>,
        area: Rect,
        particles: &mut Particles,
    ) -> Status {
        while let Some(coin) = self.coins.take(level, area) {
            self.coins_taken += 1;
            particles.add(Shape::Coin, centre(coin));
        }
        if let Some((_, flag)) = self.checkpoints.within(level, area).next()
            && feet(flag) != self.respawn
        {
            self.respawn = feet(flag);
            particles.add(Shape::Puff, centre(flag));
        }
        if self.goals.within(level, area).next().is_some() {
            Status::Won
        } else if world.has_effect(area, Effect::Hazard) {
            Status::Dead
        } else {
            Status::Playing
        }
    }
}
