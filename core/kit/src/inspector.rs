//! What a game shows the desktop's workbench and the overlay.

use core::fmt::Debug;

use surefoot::Terrain;

use crate::{Frame, Game, Level, draw_overlay};

/// Takes what [`Game::inspect`](crate::Game::inspect) has to show.
pub trait Inspector {
    /// All that the player collides with, for its contacts, its sensors and the magnifier. It is
    /// the level alone if this is never called.
    fn terrain(&mut self, terrain: &dyn Terrain);

    /// Adds a line, such as the player's state or how much fuel is left.
    fn value(&mut self, name: &str, value: &dyn Debug);
}

/// Draws the overlay of the terrain that a game shows.
pub(crate) fn draw_inspected(game: &impl Game, level: &Level<'_>, frame: &mut Frame<'_>) {
    struct Once<F>(Option<F>);
    impl<F: FnOnce(&dyn Terrain)> Inspector for Once<F> {
        fn terrain(&mut self, terrain: &dyn Terrain) {
            if let Some(draw) = self.0.take() {
                draw(terrain);
            }
        }

        fn value(&mut self, _name: &str, _value: &dyn Debug) {}
    }
    let (view, player) = (game.view(level), game.player());
    let draw = |terrain: &dyn Terrain| draw_overlay(&terrain, &view, player, frame);
    let mut once = Once(Some(draw));
    game.inspect(level, &mut once);
    once.terrain(level);
}
