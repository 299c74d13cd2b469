//! The rules: all that happens in a sixtieth of a second, in order.

use surefoot::{Effect, Terrain};
use surefoot_kit::{Buttons, Game, Level, Status};

use crate::{World, objects};

pub fn tick(world: &mut World, level: &Level, buttons: Buttons) -> Status {
    world.clock = world.clock.wrapping_add(1);

    // Lifts go first, so that they can carry the hero.
    world.lifts.step(level);
    let terrain = level.with_solids(world.lifts.solids());

    // However fast the hero goes, this is told of each place on the way.
    let (mut has_won, mut is_hurt) = (false, false);
    let pass = |place| {
        world.coins.take(level, place);
        has_won |= !is_hurt && objects::touched(level, "goal", place).is_some();
        is_hurt |= terrain.has_effect(place, Effect::Hazard);
    };
    let (hero, tuning) = (&mut world.hero, level.tuning());
    let moved = hero.step_through(&terrain, &tuning, buttons.into(), pass);
    world.camera.follow(level, hero.body.feet());

    let has_fallen = hero.body.rect().top > level.bounds().bottom;
    if has_won {
        Status::Won
    } else if is_hurt || has_fallen || moved.crushed {
        *world = World::start(level);
        Status::Dead
    } else {
        Status::Playing
    }
}
