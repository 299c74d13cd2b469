//! Drawing a level's art.

use surefoot::{Edit, Edits, Point};

use super::{Colour, Frame, View};
use crate::pack::{Art, Layer};
use crate::{Depth, Level, ShownIn};

impl Level<'_> {
    /// Starts a picture: sets the level's colours, clears the frame to its background, and draws
    /// the layers that lie behind the actors.
    pub fn draw_behind(&self, view: &View, frame: &mut Frame<'_>) {
        self.draw_edited(Depth::Behind, &Edits::<0>::new(), view, frame);
    }

    /// Draws the layers that lie in front of the actors.
    pub fn draw_in_front(&self, view: &View, frame: &mut Frame<'_>) {
        self.draw_edited(Depth::InFront, &Edits::<0>::new(), view, frame);
    }

    /// Takes the place of [`draw_behind`](Self::draw_behind) or
    /// [`draw_in_front`](Self::draw_in_front) for a level with edits.
    ///
    /// Art from layers that collide follows the edits: a cleared cell loses it, and a copy shows
    /// its source's. All other art stays.
    pub fn draw_edited<const N: usize>(
        &self,
        depth: Depth,
        edits: &Edits<N>,
        view: &View,
        frame: &mut Frame<'_>,
    ) {
        let art = &self.art;
        if depth == Depth::Behind {
            frame
                .palette_mut()
                .set_level_colours(art.background, art.colours);
            frame.fill(Colour::TRANSPARENT);
        }
        let on_screen = view.cells(frame.size());
        let edits = || edits.iter().filter(|&(cell, _)| on_screen.contains(cell));
        for layer in art.layers().filter(|layer| layer.depth == depth) {
            if layer.shown_in != ShownIn::Edited {
                // Edits come in the order that cells are drawn, so only the next can match.
                let mut edited = edits().map(|(cell, _)| cell);
                let mut next = edited.next();
                view.for_each_cell(frame.size(), |column, row, at| {
                    let cell = Point::new(column, row);
                    if next == Some(cell) {
                        next = edited.next();
                    } else {
                        draw_tile(&layer, art, cell, at, frame);
                    }
                });
            }
            if layer.shown_in != ShownIn::Unedited {
                for (cell, edit) in edits() {
                    let source = match edit {
                        Edit::Cleared if layer.is_terrain => continue,
                        Edit::CopyOf(source) if layer.is_terrain => source,
                        _ => cell,
                    };
                    draw_tile(&layer, art, source, view.corner_of(cell), frame);
                }
            }
        }
    }
}

#[inline]
fn draw_tile(layer: &Layer<'_>, art: &Art<'_>, cell: Point, at: Point, frame: &mut Frame<'_>) {
    let index = layer.tile(cell.x, cell.y);
    match index.and_then(|index| art.tile(index.into())) {
        Some(tile) if tile.opaque => frame.blit_opaque(tile.pixels, art.tile_size, at),
        Some(tile) => frame.blit_masked(tile.pixels, art.tile_size, at),
        None => {}
    }
}
