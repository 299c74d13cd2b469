//! The areas that a body passes through, and the coins and hazards in them.

use surefoot::{Effect, Rect, Size, Terrain};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let mut body = world.body(random);
    for _ in 0..40 {
        world::drive(random, &mut body);
        let start = body.rect();
        let coin = Rect::new(body.feet() + random.point(40), Size::new(8, 8));
        let (mut is_taken, mut is_hurt) = (false, false);
        let moved = body.step_through(&world, |area| {
            log.observe(area);
            is_taken |= area.overlaps(coin);
            is_hurt |= world.has_effect(area, Effect::Hazard);
        });
        log.observe([is_taken, is_hurt]);
        log.observe(moved);
        log.end_tick();

        let ends = [start, body.rect()];
        let is_at_coin = ends.iter().any(|end| end.overlaps(coin));
        let is_at_hazard = ends
            .iter()
            .any(|&end| world.has_effect(end, Effect::Hazard));
        log.event("a coin taken in passing", is_taken && !is_at_coin);
        log.event(
            "a coin just missed",
            !is_taken && start.union(body.rect()).overlaps(coin),
        );
        log.event("a hazard met in passing", is_hurt && !is_at_hazard);
        if moved.stuck {
            body.teleport(world.place(random));
        }
    }
}
