//! Cells cleared, copied and restored around a moving body.

use surefoot::{Edit, EditError, Edits, Terrain};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let mut body = world.body(random);
    let mut edits = Edits::<8>::new();
    for _ in 0..40 {
        let cell = world.grid().cell_at(body.feet()) + random.point(1);
        let copy = Edit::CopyOf(random.point(100));
        let edit = random.pick(&[Edit::Original, Edit::Cleared, copy, copy]);
        let occupant = random.one_in(2).then_some(body.rect());
        let outcome = match edits.set(&world, cell, edit, occupant) {
            Ok(()) => 0,
            Err(EditError::Full) => 1,
            Err(EditError::Occupied) => 2,
        };
        world::drive(random, &mut body);
        let (unedited, _) = body.preview(&world);
        let moved = body.step(&edits.over(&world));
        log.observe(outcome);
        edits.iter().for_each(|(cell, _)| log.observe(cell));
        log.observe(body);
        log.observe(moved);
        log.end_tick();

        log.case(
            "an edit made, or refused for each reason",
            outcome as usize,
            3,
        );
        log.event("a move that edits change", body != unedited);
        log.event(
            "a push out of an edit",
            moved.pushed_out && unedited.rect() != body.rect(),
        );
    }
}
