//! Drawing a level's art.

use super::{Colour, Frame, View};
use crate::pack::{Art, Layer};
use crate::{Depth, Level};

impl Level<'_> {
    /// Starts a picture: sets the level's colours, clears the frame to its background, and draws
    /// the layers that lie behind the actors.
    pub fn draw_behind(&self, view: &View, frame: &mut Frame<'_>) {
        frame
            .palette_mut()
            .set_level_colours(self.art.background, self.art.colours);
        frame.fill(Colour::TRANSPARENT);
        self.draw_layers(Depth::Behind, view, frame);
    }

    /// Draws the layers that lie in front of the actors.
    pub fn draw_in_front(&self, view: &View, frame: &mut Frame<'_>) {
        self.draw_layers(Depth::InFront, view, frame);
    }

    fn draw_layers(&self, depth: Depth, view: &View, frame: &mut Frame<'_>) {
        for layer in self.art.layers().filter(|layer| layer.depth == depth) {
            draw_layer(&layer, &self.art, view, frame);
        }
    }
}

fn draw_layer(layer: &Layer<'_>, art: &Art<'_>, view: &View, frame: &mut Frame<'_>) {
    view.for_each_cell(frame.size(), |column, row, at| {
        match layer
            .tile(column, row)
            .and_then(|index| art.tile(index.into()))
        {
            Some(tile) if tile.opaque => frame.blit_opaque(tile.pixels, art.tile_size, at),
            Some(tile) => frame.blit_masked(tile.pixels, art.tile_size, at),
            None => {}
        }
    });
}
