//! Monsters that walk to and fro while they are in range.

use surefoot::{Activation, Footing, Fx, Patrol, Size};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let mut monster = world.body(random);
    let pace = random.mostly(1, 3, 40);
    let patrol = Patrol {
        speed: random.fx(pace),
        turns_at_ledges: random.one_in(2),
        rides_conveyors: !random.one_in(4),
        ..Patrol::DEFAULT
    };
    let range = Activation::around(monster.rect(), random.size(Size::new(600, 600)));
    for _ in 0..80 {
        let before = monster;
        let moved = range
            .is_awake(&monster)
            .then(|| patrol.step(&mut monster, &world));
        log.observe(monster);
        log.observe(moved);
        log.end_tick();

        log.event("a monster asleep", moved.is_none());
        let Some(moved) = moved.filter(|moved| !moved.stuck) else {
            return;
        };
        let turned = Patrol::facing(&before) != Patrol::facing(&monster);
        let is_on_belt = Footing::under(&before, &world).conveyor != Fx::ZERO;
        log.event("a turn at a wall", turned && moved.hit_wall());
        log.event("a turn at a ledge", turned && !moved.hit_wall());
        log.event(
            "a walk off a ledge",
            before.is_grounded() && !monster.is_grounded(),
        );
        log.event("a monster on a belt", is_on_belt && patrol.rides_conveyors);
    }
}
