//! What the desktop's workbench does to the game, and sees of it.

use surefoot::{Layers, Point, Terrain};
use surefoot_kit::{Camera, Game, Inspector, Level, Tunable};

use crate::Demo;
use crate::goat::Goat;
use crate::limits::Excess;
use crate::objects::feet;
use crate::rules::Rules;

pub(crate) fn place_player(game: &mut Demo, level: &Level<'_>, feet: Point) {
    game.goat = Goat::new(feet, &game.rules);
    game.camera = Camera::new(level, Demo::SCREEN, feet);
}

pub(crate) fn tunables(level: &Level<'_>) -> impl Iterator<Item = Tunable> + use<> {
    let is_player = level.momentum().is_none();
    let of_player = Tunable::of_player(level).filter(move |_| is_player);
    of_player.chain(Tunable::of_runner(level))
}

/// The world goes on as it was, and so does a jump, unless the goat has a new size or controller.
pub(crate) fn retune(game: &mut Demo, level: &Level<'_>) {
    let build = |rules: &Rules| (rules.tuning.player_size(), rules.momentum.is_some());
    let before = core::mem::replace(&mut game.rules, Rules::of(level));
    game.excess = Excess::of(level);
    if build(&game.rules) != build(&before) {
        game.goat = Goat::new(feet(game.player().rect()), &game.rules);
    }
}

pub(crate) fn inspect(game: &Demo, level: &Level<'_>, inspector: &mut dyn Inspector) {
    let (tiles, controller) = (game.blocks.over(level), &game.goat.controller);
    inspector.terrain(&tiles.with_solids(game.machines.solids()));
    match controller.runner() {
        Some(runner) if runner.is_rolling() => inspector.value("state", &format_args!("Rolling")),
        Some(runner) if runner.is_slipping() => inspector.value("state", &format_args!("Slipping")),
        _ => inspector.value("state", &controller.state()),
    }
    inspector.value("facing", &controller.facing());
    if let Some(runner) = controller.runner() {
        let speed = runner.ground_speed().unwrap_or_default();
        let steps = runner.ground_angle().unwrap_or_default().steps();
        inspector.value("ground speed", &format_args!("{speed:.2}"));
        inspector.value("angle", &(i32::from(steps) * 360 / 256));
        inspector.value("down", &runner.body.down());
    }
    if game.devices.switchers.len() > 0 {
        let is_back = game.player().layers.meets(Layers::BACK);
        let path = if is_back { "Back" } else { "Front" };
        inspector.value("path", &format_args!("{path}"));
    }
}
