//! Lifts and crushers, free and on tracks, and a body among them.

use core::array;

use surefoot::{Fx, Obstacle, Point, Side, Solid, Terrain, Track};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let mut body = world.body(random);
    let mut solids: [Solid; 4] = array::from_fn(|_| world::solid_near(random, &body));
    let start = solids[0].rect().corner();
    let mut points = [(); 4].map(|()| start + random.point(30));
    let is_loop = random.one_in(2);
    points[0] = start;
    if is_loop {
        points[3] = start;
    }
    let (mut track, speed) = (Track::START, random.fx(12).abs());

    for _ in 0..40 {
        if random.one_in(6) {
            solids[random.range(1..=3) as usize] = world::solid_near(random, &body);
        }
        let speed = if random.one_in(10) { Fx::ZERO } else { speed };
        track.step(&mut solids[0], speed, |index| points.get(index).copied());
        solids[1..].iter_mut().for_each(Solid::step);
        let before = body;
        world::drive(random, &mut body);
        let terrain = world.with_solids(&solids);
        let moved = body.step(&terrain);
        log.observe(solids);
        log.observe(body);
        log.observe(moved);
        log.end_tick();

        let (carried, rode) = (moved.carried, before.is_grounded() && body.is_grounded());
        log.event("being carried sideways", rode && carried.x != 0);
        log.event("being carried down", carried.y > 0 && rode);
        log.event(
            "being pushed in the air",
            !before.is_grounded() && carried.x != 0,
        );
        log.event(
            "being carried fast",
            carried.x.abs().max(carried.y.abs()) > 100,
        );
        log.event("a crush", moved.crushed);
        let under = body
            .contact(&terrain, Side::Down)
            .map(|floor| floor.obstacle);
        if let Some(Obstacle::Solid(index)) = under.filter(|_| carried.y < 0) {
            log.event("being lifted by a one-way", solids[index].is_one_way());
            log.event("being lifted on a track", index == 0);
        }
        if solids[0].rect().corner() == start && solids[0].travel() != Point::ZERO {
            log.event("a lap of a loop", is_loop);
        }
        if moved.stuck {
            body.teleport(world.place(random));
        }
    }
}
