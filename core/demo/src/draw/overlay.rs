//! What the physics sees: terrain, bodies, sensors, contacts, hit boxes and triggers.

use surefoot::{Patrol, Terrain};
use surefoot_kit::{
    Colour, Frame, Game, Level, draw_body, draw_hit_boxes, draw_outline, draw_overlay,
};

use super::stage::Stage;
use crate::Demo;
use crate::boss::with_hit_boxes;

pub(crate) fn overlay(game: &Demo, level: &Level<'_>, frame: &mut Frame<'_>) {
    let Stage {
        frame,
        view,
        visible,
        ..
    } = Stage::new(level, game.view(level), frame);
    let tiles = game.blocks.over(level);
    draw_overlay(
        &tiles.with_solids(game.machines.solids()),
        &view,
        game.player(),
        frame,
    );

    let course = &game.course;
    let flags = course
        .checkpoints
        .within(level, visible)
        .chain(course.goals.within(level, visible));
    for (_, area) in course.coins.within(level, visible).chain(flags) {
        draw_outline(&view, area, Colour::GREY, frame);
    }
    for (_, area) in game.devices.springs.within(level, visible) {
        draw_outline(&view, area, Colour::ORANGE, frame);
    }
    for (_, area) in game.devices.switchers.within(level, visible) {
        draw_outline(&view, area, Colour::BLUE, frame);
    }
    let monsters = game.monsters.all().iter().map(|monster| &monster.body);
    for body in monsters
        .chain(game.seeds.bodies())
        .filter(|body| body.overlaps(visible))
    {
        draw_body(&view, body, frame);
    }
    for boss in &game.bosses.standing {
        draw_body(&view, &boss.body, frame);
        with_hit_boxes(game.rules.scale, |boxes| {
            draw_hit_boxes(&view, &boxes, &boss.body, Patrol::facing(&boss.body), frame);
        });
    }
}
