//! Rays and box casts, short and long.

use surefoot::{Obstacle, Point, Terrain, WORLD_LIMIT, cast_ray};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    for _ in 0..40 {
        let body = world.body(random);
        let solids = [world::solid_near(random, &body)];
        let terrain = world.with_solids(&solids);
        let (from, reach) = (body.rect().corner(), random.mostly(0, 100, 3000));
        let far = Point::new(random.extreme(), random.extreme());
        // A line of any length, from so near the world's limit that it soon ends.
        let travel = if is_leaving(from, far) {
            far
        } else {
            random.point(reach)
        };
        let casts = [
            body.cast(&terrain, travel),
            cast_ray(&terrain, from, from + travel),
        ];
        log.observe(casts);
        log.end_tick();

        log.event(
            "a cast longer than the world",
            travel.x.unsigned_abs() > 1 << 24,
        );
        for (kind, cast) in casts.into_iter().enumerate() {
            let end = match cast.hit.map(|hit| hit.obstacle) {
                Some(Obstacle::Tile(_)) => 0,
                Some(Obstacle::Solid(_)) => 1,
                None => 2 + usize::from(cast.stuck),
            };
            log.case("how a box cast or ray ends", kind * 4 + end, 8);
            if let Some(hit) = cast.hit {
                log.case("the side of a cast that hits", hit.side as usize, 4);
            }
        }
    }
}

fn is_leaving(from: Point, travel: Point) -> bool {
    from.x.abs() > WORLD_LIMIT - 200
        && from.x.signum() == travel.x.signum()
        && travel.x.unsigned_abs() > travel.y.unsigned_abs()
}
