//! What the desktop's workbench does to the game, and sees of it.

use surefoot::{Point, Terrain};
use surefoot_kit::{Camera, Game, Inspector, Level};

use crate::Demo;
use crate::goat::Goat;
use crate::rules::Rules;

pub(crate) fn place_player(game: &mut Demo, level: &Level<'_>, feet: Point) {
    game.goat = Goat::new(feet, &game.rules);
    game.camera = Camera::new(level, Demo::SCREEN, feet);
}

/// The world goes on as it was, and so does a jump, unless the goat has a new size.
pub(crate) fn retune(game: &mut Demo, level: &Level<'_>) {
    let size = game.rules.tuning.player_size();
    game.rules = Rules::of(level);
    if game.rules.tuning.player_size() != size {
        game.goat = Goat::new(game.player().feet(), &game.rules);
    }
}

pub(crate) fn inspect(game: &Demo, level: &Level<'_>, inspector: &mut dyn Inspector) {
    let tiles = game.blocks.over(level);
    inspector.terrain(&tiles.with_solids(game.machines.solids()));
    inspector.value("state", &game.goat.player.state());
    inspector.value("facing", &game.goat.player.facing());
}
