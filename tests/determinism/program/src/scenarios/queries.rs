//! The questions that a body, a terrain and a tile answer.

use surefoot::{Material, Side, Terrain, Velocity};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let mut body = world.body(random);
    for _ in 0..40 {
        if random.one_in(6) {
            body.teleport(world.place(random));
        }
        log.observe(body.is_free(&world));
        log.event("a free body", body.is_free(&world));

        for (cell, tile) in world.tiles_in(body.rect()) {
            let pixel = random.point(world.grid().tile_size().width.into());
            let covered = tile.covers(world.grid(), pixel.x, pixel.y);
            log.observe(cell);
            log.observe(covered);
            log.event("a covered pixel", covered);
            log.event("an overlap with a ledge", tile.material == Material::Ledge);
            log.event("an overlap with a solid", tile.material == Material::Solid);
        }

        body.velocity = Velocity::new(random.fx(20), random.fx(20));
        let moved;
        (body, moved) = body.preview(&world);
        log.observe(body);
        log.observe(moved);

        for side in Side::ALL {
            let (touches, faces_wall) = (body.touches(&world, side), body.faces_wall(&world, side));
            log.observe(body.contact(&world, side));
            log.observe([touches, faces_wall]);
            log.case(
                "a touch on each side",
                side as usize * 2 + usize::from(touches),
                8,
            );
            log.event("a wall ahead", faces_wall);
            log.event(
                "a slope ahead",
                side.is_horizontal() && touches && !faces_wall,
            );
        }
        log.end_tick();
    }
}
