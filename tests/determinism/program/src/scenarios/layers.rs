//! Tiles and solids that block only some bodies, or from one side.

use surefoot::{Obstacle, Terrain};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let mut body = world.body(random);
    for _ in 0..40 {
        let mut solids = [world::solid_near(random, &body)];
        solids[0].blocks = world::layers(random);
        let terrain = world.with_solids(&solids[..random.one_in(8).into()]);
        world::drive(random, &mut body);
        let mut other = body;
        other.layers = world::layers(random);
        let moved = body.step(&terrain);
        log.observe([moved, other.step(&terrain)]);
        log.observe([body, other]);
        log.end_tick();

        log.event("a move that layers change", body.rect() != other.rect());
        for contact in [moved.wall, moved.ceiling, moved.floor]
            .into_iter()
            .flatten()
        {
            if let Obstacle::Tile(cell) = contact.obstacle
                && let Some(face) = world.tile(cell.x, cell.y).material.face()
            {
                log.case("the face of a one-way hit", face as usize, 4);
            }
        }
        if moved.stuck || random.one_in(10) {
            body.teleport(world.place(random));
        }
    }
}
