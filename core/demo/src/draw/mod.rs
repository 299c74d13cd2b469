//! The picture. It reads the state and never changes it.

mod actors;
mod goat;
mod hud;
mod overlay;
mod props;
mod stage;

use surefoot::Terrain;
use surefoot_kit::{Depth, Frame, Game, Level};

use crate::{Demo, sprites};
pub(crate) use overlay::overlay;
use stage::Stage;

/// From the back to the front.
pub(crate) fn picture(game: &Demo, level: &Level<'_>, frame: &mut Frame<'_>) {
    let (view, edits) = (game.view(level), game.blocks.edits());
    let tiles = game.blocks.over(level);
    let world = tiles.with_solids(game.machines.solids());
    frame.palette_mut().set_game_colours(&sprites::COLOURS);
    level.draw_edited(Depth::Behind, edits, &view, frame);

    let stage = &mut Stage::new(level, view, frame);
    props::flags(game, level, stage);
    props::solids(game, stage);
    props::springs(game, level, stage);
    props::coins(game, level, stage);
    actors::bosses(game, stage);
    actors::monsters(game, &world, stage);
    actors::seeds(game, stage);
    goat::draw(game, &world, stage);
    level.draw_edited(Depth::InFront, edits, &view, stage.frame);
    actors::particles(game, stage);

    hud::draw(game, frame);
}
