//! The seeds that the goat spits, and what they hit.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{
    Body, Flight, Fx, Obstacle, Patrol, Point, Projectile, Rect, Size, SpatialIndex, Store, Strike,
    Terrain, Velocity, fx,
};

use crate::boss::{Bosses, with_hit_boxes};
use crate::controller::Controller;
use crate::monsters::Monsters;
use crate::objects::{centre, feet};
use crate::particles::{Particles, Shape};
use crate::scale::Scale;
use crate::world::{SEEDS, World};

const SIZE: Size = Size::new(4, 4);
const SPEED: Fx = fx!(5);
/// Low enough to hit a mite.
const ABOVE_FEET: i32 = 3;
const FLIGHT_TICKS: u8 = 30;
pub(crate) const RELOAD_TICKS: u8 = 12;
const MOST: usize = FLIGHT_TICKS.div_ceil(RELOAD_TICKS) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Seed {
    projectile: Projectile,
    ticks_left: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seeds {
    flying: Store<Seed, MOST>,
    /// Ticks until the next.
    pub(crate) reload: u8,
}

/// What a seed would hit first.
#[derive(Clone, Copy)]
enum Target {
    Monster(usize),
    Boss(usize, Strike),
}

impl Seeds {
    pub(crate) fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.flying.items().iter().map(|seed| &seed.projectile.body)
    }

    /// Spits a seed, if one is ready. It starts within the player, and so never inside a wall.
    pub(crate) fn spit(&mut self, player: &Controller, scale: Scale) {
        if self.reload > 0 {
            return;
        }
        let from = feet(player.body().rect()) - Point::new(0, scale.length(ABOVE_FEET));
        let size = scale.size(SIZE);
        let corner = Body::standing_at(from, size).rect().corner();
        let speed = scale.speed(SPEED) * Fx::from_int(player.facing().sign());
        let mut projectile = Projectile::new(corner, size, Velocity::new(speed, Fx::ZERO));
        projectile.body.layers = SEEDS;
        if self
            .flying
            .insert(Seed {
                projectile,
                ticks_left: FLIGHT_TICKS,
            })
            .is_ok()
        {
            self.reload = RELOAD_TICKS;
        }
    }

    /// Flies each seed into the first thing in its way. Gives the area of each tile that was hit.
    pub(crate) fn step(
        &mut self,
        world: &World<'_>,
        scale: Scale,
        monsters: &mut Monsters,
        bosses: &mut Bosses,
        particles: &mut Particles,
    ) -> Vec<Rect, MOST> {
        self.reload = self.reload.saturating_sub(1);
        let mut tiles_hit = Vec::new();
        let seeds = self.flying.items_mut();
        let flights: Vec<_, MOST> = seeds
            .iter_mut()
            .map(|seed| seed.projectile.step(world))
            .collect();
        let targets = first_targets(&flights, scale, monsters, bosses);

        let mut defeated = Vec::<usize, MOST>::new();
        for ((seed, flight), target) in seeds.iter_mut().zip(&flights).zip(targets) {
            let at = centre(seed.projectile.body.rect());
            seed.ticks_left = if target.is_some() || flight.stopped {
                0
            } else {
                seed.ticks_left - 1
            };
            match target.map(|(_, target)| target) {
                Some(Target::Monster(index)) => {
                    if let Err(place) = defeated.binary_search(&index) {
                        defeated.insert(place, index).ok();
                    }
                }
                Some(Target::Boss(index, strike)) => {
                    particles.add(Shape::Dust, at);
                    if let Some(boss) = bosses.standing.get_mut(index) {
                        boss.take(strike);
                    }
                }
                None if flight.stopped => {
                    particles.add(Shape::Dust, at);
                    if let Some(Obstacle::Tile(cell)) = flight.hit.map(|hit| hit.obstacle) {
                        tiles_hit.push(world.grid().cell_rect(cell)).ok();
                    }
                }
                None => {}
            }
        }
        // The last first, so that the other indices still hold.
        for &index in defeated.iter().rev() {
            monsters.defeat(index, particles);
        }
        self.flying.retain(|seed| seed.ticks_left > 0);
        tiles_hit
    }
}

/// For each flight, the nearest target along it and how far that is.
fn first_targets(
    flights: &[Flight],
    scale: Scale,
    monsters: &Monsters,
    bosses: &Bosses,
) -> [Option<(u32, Target)>; MOST] {
    let mut firsts = [None; MOST];
    let areas = flights.iter().map(Flight::area);
    let (Some(around_all), Ok(index)) = (
        areas.clone().reduce(Rect::union),
        SpatialIndex::<MOST>::new(areas),
    ) else {
        return firsts;
    };
    let mut offer = |seed: usize, distance: u32, target| {
        if let Some(first) = firsts.get_mut(seed)
            && first.is_none_or(|(nearest, _)| distance < nearest)
        {
            *first = Some((distance, target));
        }
    };
    for (place, monster) in monsters.all().iter().enumerate() {
        if monster.body.overlaps(around_all) {
            let rect = monster.body.rect();
            index.overlapping(rect, |seed| {
                if let Some(distance) = flights.get(seed).and_then(|flight| flight.reaches(rect)) {
                    offer(seed, distance, Target::Monster(place));
                }
            });
        }
    }
    for (place, boss) in bosses.standing.iter().enumerate() {
        for (seed, flight) in flights.iter().enumerate() {
            let facing = Patrol::facing(&boss.body);
            if let Some(strike) =
                with_hit_boxes(scale, |boxes| boxes.strike(&boss.body, facing, flight))
            {
                offer(seed, strike.distance, Target::Boss(place, strike));
            }
        }
    }
    firsts
}
