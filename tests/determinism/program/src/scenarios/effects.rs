//! Water, belts, ice and hazards, acting on a plain body.

use surefoot::{Effect, Footing, Fx, Terrain, Water, fx};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let mut body = world.body(random);
    let water = Water {
        buoyancy: random.fx(3).abs(),
        drag: random.fx(1).abs(),
    };
    for _ in 0..40 {
        let (footing, depth) = (
            Footing::under(&body, &world),
            Water::submersion(&body, &world),
        );
        world::drive(random, &mut body);
        water.act_on(&mut body, depth, fx!(0.5));
        let moved = body.drifting(footing.conveyor, |body| body.step(&world));
        let effects = [Effect::Water, Effect::Ladder, Effect::Hazard];
        let met = effects.map(|effect| world.has_effect(body.rect(), effect));
        log.observe([footing.conveyor, footing.grip, depth]);
        log.observe(met);
        log.observe(body);
        log.observe(moved);
        log.end_tick();

        let wetness = usize::from(depth > Fx::ZERO) + usize::from(depth == Fx::ONE);
        log.case("being dry, afloat or under", wetness, 3);
        log.case(
            "a belt each way",
            (footing.conveyor.signum() + 1) as usize,
            3,
        );
        log.event("ice", footing.grip < Fx::ONE);
        log.event("a ladder", met[1]);
        log.event("a hazard", met[2]);
        if moved.stuck {
            body.teleport(world.place(random));
        }
    }
}
