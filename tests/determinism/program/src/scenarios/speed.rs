//! Speeds up to the limit and past it.

use surefoot::{Fx, SPEED_LIMIT, Velocity};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let limit = i32::from(SPEED_LIMIT);
    let world = World::new(random);
    let mut body = world.body(random);
    for _ in 0..40 {
        let mut speed = || {
            let speeds = [random.fx(limit), Fx::from_bits(random.extreme()), Fx::ZERO];
            random.pick(&speeds)
        };
        body.velocity = Velocity::new(speed(), speed());
        let from = body.feet();
        let moved = body.step(&world);
        log.observe(body);
        log.observe(moved);
        log.end_tick();

        let travel = body.feet() - from;
        log.event("top speed leftward", travel.x == -limit);
        log.event("top speed rightward", travel.x == limit);
        log.event("top speed upward", travel.y == -limit);
        log.event("top speed downward", travel.y == limit);
        log.event(
            "a wall after a long flight",
            moved.hit_wall() && travel.x.abs() > limit / 2,
        );
        log.event(
            "a landing after a long fall",
            moved.landed() && travel.y > limit / 2,
        );
        if moved.stuck {
            body.teleport(world.place(random));
        }
    }
}
