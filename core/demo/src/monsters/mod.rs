//! Beetles and mites, by the hundred.

mod saved;

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{Activation, Body, Fx, Patrol, Point, Rect, Size, Solid, Terrain};
use surefoot_kit::{Level, Object};

use crate::goat::Goat;
use crate::limits;
use crate::objects::{centre, is_on, objects};
use crate::particles::{Particles, Shape};
use crate::rules::Rules;
use crate::world::{MONSTERS, Tiles};

const BEETLE: Size = Size::new(12, 12);
const MITE: Size = Size::new(6, 6);

/// Farther than a monster can reach in a tick, with a conveyor's help.
const REACH: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Monster {
    /// A patrol keeps the sideways speed as it is, so the body is the only record of that.
    pub(crate) body: Body,
    pub(crate) is_tiny: bool,
    turns_at_ledges: bool,
}

impl Monster {
    /// Leaves a trace of its defeat.
    pub(crate) fn perish(&self, particles: &mut Particles) {
        if !self.is_tiny {
            particles.add(Shape::Squashed, self.body.feet());
        }
        particles.add(Shape::Puff, centre(self.body.rect()));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Monsters(Vec<Monster, { limits::MONSTERS }>);

impl Monsters {
    pub(crate) const NONE: Self = Self(Vec::new());

    /// Puts each where the level has it.
    pub(crate) fn reset(&mut self, level: &Level<'_>, rules: &Rules) {
        self.0.clear();
        for (_, object) in objects(level, "monster") {
            let is_tiny = is_on(object.property("tiny"));
            let turns_at_ledges = is_on(object.property("turns_at_ledges"));
            let size = rules.scale.size(if is_tiny { MITE } else { BEETLE });
            let speed = rules.walking_speed(&object);
            for (index, feet) in spread(object.rect, crowd(&object)).enumerate() {
                let mut body = Body::standing_at(feet, size);
                body.layers = MONSTERS;
                body.velocity.x = if index % 2 == 0 { -speed } else { speed };
                if self
                    .0
                    .push(Monster {
                        body,
                        is_tiny,
                        turns_at_ledges,
                    })
                    .is_err()
                {
                    return;
                }
            }
        }
    }

    pub(crate) fn all(&self) -> &[Monster] {
        &self.0
    }

    /// Walks those that are awake. One that is crushed, or falls below `bottom`, is gone.
    pub(crate) fn step(
        &mut self,
        tiles: &Tiles<'_>,
        solids: &[Solid],
        rules: &Rules,
        awake: Activation,
        bottom: i32,
        particles: &mut Particles,
    ) {
        // A body looks at every solid that it is shown, so those far from all are shown none.
        let busy = around(solids, rules);
        let walk = rules.patrol();
        self.0.retain_mut(|monster| {
            let body = &mut monster.body;
            if !awake.is_awake(body) {
                return true;
            }
            let patrol = Patrol {
                speed: body.velocity.x,
                turns_at_ledges: monster.turns_at_ledges,
                rides_conveyors: !monster.is_tiny,
                ..walk
            };
            let is_busy = busy.is_some_and(|busy| body.overlaps(busy));
            let world = tiles.with_solids(if is_busy { solids } else { &[] });
            if patrol.step(body, &world).crushed {
                monster.perish(particles);
                return false;
            }
            body.corner().y < bottom
        });
    }

    /// Those that the goat lands on or rolls into are defeated. Gives whether any other touches it.
    pub(crate) fn meet(
        &mut self,
        goat: &mut Goat,
        rules: &Rules,
        particles: &mut Particles,
    ) -> bool {
        let (area, mut is_touched) = (goat.body().rect(), false);
        self.0.retain(|monster| {
            if !monster.body.overlaps(area) {
                return true;
            }
            let is_defeated = goat.defeats(monster.body.rect(), rules);
            if is_defeated {
                monster.perish(particles);
            }
            is_touched |= !is_defeated;
            !is_defeated
        });
        is_touched
    }

    /// Defeats the monster at `index`. The last one takes its place.
    pub(crate) fn defeat(&mut self, index: usize, particles: &mut Particles) {
        if index < self.0.len() {
            self.0.swap_remove(index).perish(particles);
        }
    }
}

/// How many monsters a level has.
pub(crate) fn count(level: &Level<'_>) -> usize {
    objects(level, "monster")
        .map(|(_, object)| crowd(&object) as usize)
        .sum()
}

fn crowd(object: &Object<'_>) -> i32 {
    object.property("count").map_or(1, Fx::trunc).max(0)
}

/// The middles of `count` equal parts of the bottom edge.
fn spread(rect: Rect, count: i32) -> impl Iterator<Item = Point> {
    // In 256ths of a pixel, which divides once for the whole crowd.
    let gap = (rect.width() << 8).checked_div(count).unwrap_or(0);
    (0..count).map(move |index| Point::new(rect.left + ((gap * index + gap / 2) >> 8), rect.bottom))
}

/// Where a monster must be for any solid to matter to it in this tick.
fn around(solids: &[Solid], rules: &Rules) -> Option<Rect> {
    let swept = solids.iter().map(|solid| {
        let travel = solid.travel();
        solid.rect().grown(travel.x.abs(), travel.y.abs())
    });
    let reach = rules.scale.length(REACH);
    Some(
        swept
            .reduce(Rect::union)?
            .grown(reach, reach + rules.tuning.max_fall.trunc()),
    )
}
