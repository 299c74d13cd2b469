//! Bodies that fall, walk and leap through every kind of tile.

use surefoot::{
    Body, Contact, Material, Moved, Obstacle, Shape, Terrain, Velocity, WORLD_LIMIT, fx,
};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let mut body = world.body(random);
    let mut pace = random.fx(4);
    for _ in 0..40 {
        if random.one_in(16) {
            pace = random.fx(6);
        }
        body.velocity = Velocity::new(pace, body.velocity.y + fx!(0.375));
        if random.one_in(10) {
            body.velocity = Velocity::new(random.fx(30), random.fx(20));
        }
        let before = body;
        let moved = body.step(&world);
        #[cfg(feature = "planted-faults")]
        crate::planted::disturb(&mut body, log.ticks() + 1);
        log.observe(body);
        log.observe(moved);
        log.end_tick();

        note_events(log, &before, &body, &moved);
        for contact in [moved.wall, moved.ceiling, moved.floor]
            .into_iter()
            .flatten()
        {
            note_contact(log, &world, contact);
        }
        // Dropping it somewhere new brings it down on many more tiles.
        if moved.stuck || random.one_in(8) {
            body.teleport(world.place(random));
            body.velocity.y = random.fx(60).abs();
        }
    }
}

fn note_events(log: &mut Log<'_>, before: &Body, after: &Body, moved: &Moved) {
    let walked = before.is_grounded() && after.is_grounded();
    let (from, to) = (before.feet(), after.feet());
    log.event("a wall", moved.hit_wall());
    log.event("a ceiling", moved.hit_ceiling());
    log.event("a landing", moved.landed());
    log.event("a walk uphill", walked && to.y < from.y);
    log.event("a walk downhill", walked && to.y > from.y);
    log.event("a push out", moved.pushed_out);
    log.event("being stuck", moved.stuck);
    log.event("being beyond the world's limit", to.x.abs() > WORLD_LIMIT);
}

fn note_contact(log: &mut Log<'_>, world: &World, contact: Contact) {
    let Obstacle::Tile(cell) = contact.obstacle else {
        unreachable!("this world has no solids")
    };
    let tile = world.tile(cell.x, cell.y);
    let shape = match tile.shape {
        Shape::Full => 0,
        Shape::Block { .. } => 1,
        Shape::Slope { .. } => 2,
        Shape::Mask(_) => 3,
    };
    let form = shape * 8 + usize::from(tile.turn.to_bits());
    let ledge = usize::from(tile.material == Material::Ledge);
    log.case("the material, shape and turn hit", ledge * 32 + form, 64);
    log.case(
        "the side and shape hit",
        contact.side as usize * 4 + shape,
        16,
    );

    let at = world.grid().cell_rect(cell);
    let quadrant = usize::from(at.left < 0) * 2 + usize::from(at.top < 0);
    log.case("the quadrant of a hit", quadrant, 4);
    log.event("a hit far from the origin", at.left.abs() > WORLD_LIMIT / 2);
    log.event("a hit on a tile of odd width", at.width() % 2 == 1);
    log.event("a hit on a tile of odd height", at.height() % 2 == 1);
    log.event("a hit on the smallest tile", at.width() == 4);
    log.event("a hit on the largest tile", at.width() == 256);
}
