//! The picture, from the back to the front. It never changes the world.

use surefoot::{Player, PlayerState, Point, Side};
use surefoot_kit::{Frame, Level, Sprite};

use crate::{World, objects, sprites};

pub fn draw(world: &World, level: &Level, frame: &mut Frame) {
    let view = world.camera.view(level).at_tick(world.clock);
    frame.palette_mut().set_game_colours(&sprites::COLOURS);
    level.draw_behind(&view, frame);

    for goal in objects::of_class(level, "goal") {
        frame.blit_scaled(sprites::FLAG, view.rect(objects::area(&goal)));
    }
    for (_, coin) in world.coins.left(level) {
        frame.blit_scaled(sprites::COIN, view.rect(coin));
    }
    for lift in world.lifts.solids() {
        frame.blit_scaled(sprites::LIFT, view.rect(lift.rect()));
    }
    frame.blit_scaled(pose(&world.hero), view.rect(world.hero.body.rect()));
    level.draw_in_front(&view, frame);

    for coin in 0..world.coins.count() as i32 {
        frame.blit(sprites::COIN, Point::new(2 + 3 * coin, 2));
    }
}

fn pose(hero: &Player) -> Sprite<'static> {
    let sprite = match hero.state() {
        PlayerState::Walking if hero.body.feet().x & 8 == 0 => sprites::STRIDE,
        PlayerState::Jumping | PlayerState::Falling => sprites::LEAP,
        _ => sprites::STAND,
    };
    sprite.mirrored(hero.facing() == Side::Left)
}
