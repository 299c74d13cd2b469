//! Crates that fall, stack, float, ride and are pushed.

use core::array;

use surefoot::{Crates, Fx, Moved, Obstacle, Point, Size, Solid, Terrain, fx};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let mut body = world.body(random);
    let rules = Crates {
        push_speed: random.fx(3).abs(),
        ..Crates::DEFAULT
    };
    let mut solids: [Solid; 5] = array::from_fn(|index| match index {
        0 => world::solid_near(random, &body),
        _ => Solid::new_crate(
            body.feet() + random.point(30),
            random.size(Size::new(30, 20)),
        ),
    });
    let pace = random.fx(3);
    for _ in 0..50 {
        let before = solids;
        solids.iter_mut().for_each(Solid::step);
        rules.step(&world, &mut solids, |index, moved| {
            log.observe(index as i32);
            log.observe(moved);
            note_events(log, &moved);
        });
        (body.velocity.x, body.velocity.y) = (pace, body.velocity.y + fx!(0.25));
        let moved = body.step(&world.with_solids(&solids));
        let unpushed = solids;
        rules.push(&mut solids, &moved);
        log.observe(solids);
        log.observe(body);
        log.observe(moved);
        log.end_tick();

        log.event("a crate pushed", solids != unpushed);
        for (was, is) in before.iter().zip(&solids).skip(1) {
            let rises = is.velocity().y < was.velocity().y.min(Fx::ZERO);
            log.event("a crate floating up", rises);
        }
    }
}

fn note_events(log: &mut Log<'_>, moved: &Moved) {
    let floor = moved.floor.map(|floor| floor.obstacle);
    log.event(
        "a crate landing on a tile",
        matches!(floor, Some(Obstacle::Tile(_))),
    );
    log.event(
        "a crate landing on a crate",
        matches!(floor, Some(Obstacle::Solid(1..))),
    );
    log.event("a crate carried", moved.carried != Point::ZERO);
    log.event("a crate at a wall", moved.hit_wall());
    log.event("a crate crushed", moved.crushed);
}
