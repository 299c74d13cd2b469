//! Solids that fall and can be pushed.

mod queue;

use self::queue::Queue;
use crate::mover::Upright;
use crate::{Assists, Footing, Fx, Moved, Obstacle, Side, Solid, Terrain, Velocity, Water, fx};

/// How [crates](Solid::new_crate) behave. A crate is a solid to everything else, and a body to
/// the mover, so it rides lifts and conveyors, stacks, floats, and can crush or be crushed.
///
/// Each tick: step the other solids, then the crates, then the bodies, and [`push`](Self::push)
/// with what each body ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Crates {
    /// Downward speed gained each tick.
    pub gravity: Fx,
    /// Terminal velocity.
    pub max_fall: Fx,
    /// How fast a pushed crate slides.
    pub push_speed: Fx,
    /// Sideways speed lost each tick on plain ground or in the air.
    pub friction: Fx,
    /// How it floats.
    pub water: Water,
}

impl Crates {
    /// Suits 16 px tiles.
    pub const DEFAULT: Self = Self {
        gravity: fx!(0.25),
        max_fall: fx!(6),
        push_speed: fx!(1),
        friction: fx!(0.5),
        water: Water::DEFAULT,
    };

    /// Moves every crate among `solids` for one tick, and reports each by its index.
    ///
    /// The lowest goes first, so that a stack moves as one, and those that are level go in the
    /// order of the list. A crate does not pass a push on to the next.
    pub fn step(
        &self,
        tiles: &impl Terrain,
        solids: &mut [Solid],
        mut report: impl FnMut(usize, Moved),
    ) {
        self.step_all(tiles, solids, &mut report);
    }

    fn step_all(
        &self,
        tiles: &dyn Terrain,
        solids: &mut [Solid],
        report: &mut dyn FnMut(usize, Moved),
    ) {
        if !solids.iter().any(Solid::is_crate) {
            return;
        }
        let mut queue = Queue::new(tiles, solids);
        while let Some((index, mut current)) = queue.next_crate() {
            let start = current.rect().corner();
            report(index, self.step_one(&mut current, &queue));
            current.record(current.rect().corner() - start);
            queue.put_back(current);
        }
    }

    /// If `moved` ran into the side of a crate, sets that crate sliding.
    pub fn push(&self, solids: &mut [Solid], moved: &Moved) {
        if let Some(wall) = moved.wall
            && let Obstacle::Solid(index) = wall.obstacle
            && let Some(solid) = solids.get_mut(index).filter(|solid| solid.is_crate())
        {
            solid.body.velocity.x = self.push_speed * Fx::from_int(wall.side.sign());
        }
    }

    fn step_one(&self, solid: &mut Solid, terrain: &dyn Terrain) -> Moved {
        // The mover has a fast path for this type already, so crates add none to flash.
        let (view, terrain) = (&Upright::new(terrain, Side::Down), &terrain);
        let body = &mut solid.body;
        body.ride(terrain).and_then(|| {
            let footing = Footing::under(body, terrain);
            solid.drift = Velocity::new(footing.velocity.x + footing.conveyor, footing.velocity.y);
            body.velocity.y = (body.velocity.y + self.gravity).min(self.max_fall);
            self.water
                .act_on(body, Water::submersion(body, terrain), self.gravity);
            let assists = Assists {
                ride: false,
                ..body.assists
            };
            let moved = body.drifting(footing.conveyor, |body| body.step_with(view, assists));
            body.velocity.x = body
                .velocity
                .x
                .approach(Fx::ZERO, self.friction * footing.grip);
            moved
        })
    }
}

impl Default for Crates {
    fn default() -> Self {
        Self::DEFAULT
    }
}
