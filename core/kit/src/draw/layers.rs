//! Drawing a level's art.

use core::iter;

use surefoot::{Edit, Edits, Point, Rect};

use super::{Colour, Frame, View};
use crate::pack::{Art, Kind, Layer};
use crate::{Depth, Level, Scrolling, ShownIn};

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
            if let Kind::Backdrop(scrolling) = layer.kind {
                draw_backdrop(&layer, art, scrolling, view, frame);
                continue;
            }
            if layer.shown_in != ShownIn::Edited {
                let edited = &mut edits().map(|(cell, _)| cell);
                draw_cells(&layer, art, on_screen, edited, view, frame);
            }
            if layer.shown_in != ShownIn::Unedited {
                for (cell, edit) in edits() {
                    let source = match (edit, layer.kind) {
                        (Edit::Cleared, Kind::Terrain) => continue,
                        (Edit::CopyOf(source), Kind::Terrain) => source,
                        _ => cell,
                    };
                    draw_tile(art, layer.number(source), cell, view, frame);
                }
            }
        }
    }
}

fn draw_backdrop(
    layer: &Layer<'_>,
    art: &Art<'_>,
    [across, down]: [Scrolling; 2],
    view: &View,
    frame: &mut Frame<'_>,
) {
    let screen = frame.size();
    let (scroll, eye) = (view.scroll(), view.eye(screen));
    for y in down.copies(scroll.y, eye.y, screen.height) {
        for x in across.copies(scroll.x, eye.x, screen.width) {
            let view = View::new(view.grid, view.art_tile, Point::new(x, y)).at_tick(view.tick);
            draw_cells(
                layer,
                art,
                view.cells(screen),
                &mut iter::empty(),
                &view,
                frame,
            );
        }
    }
}

/// Draws a layer's `cells` but for those to be `skipped`, which come row by row, as edits do.
fn draw_cells(
    layer: &Layer<'_>,
    art: &Art<'_>,
    cells: Rect,
    skipped: &mut dyn Iterator<Item = Point>,
    view: &View,
    frame: &mut Frame<'_>,
) {
    let cells = cells.intersection(layer.extent());
    let mut skipped = skipped.filter(|&cell| cells.contains(cell));
    let mut next = skipped.next();
    for row in cells.top..cells.bottom {
        for column in cells.left..cells.right {
            let cell = Point::new(column, row);
            if next == Some(cell) {
                next = skipped.next();
            } else {
                draw_tile(art, layer.number(cell), cell, view, frame);
            }
        }
    }
}

#[inline(always)]
fn draw_tile(art: &Art<'_>, number: u16, cell: Point, view: &View, frame: &mut Frame<'_>) {
    let Some(tile) = art.tile(number, view.tick) else {
        return;
    };
    if tile.opaque {
        frame.blit_opaque(tile.pixels, art.tile_size, view.corner_of(cell));
    } else {
        frame.blit_masked(tile.pixels, art.tile_size, view.corner_of(cell));
    }
}
