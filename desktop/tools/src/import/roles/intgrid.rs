//! Chooses which of an LDtk level's IntGrids is its collision, when none is named so.

use super::reading::Reading;
use super::tile::tile_mark;
use crate::import::document::{Document, Kind, Label, TileId};
use crate::import::report::Report;
use crate::import::vocabulary::{Mark, NO_ROLE, Words};

/// Names for an IntGrid value that is there to be painted on, and not to be stood on.
const OPEN: &[&str] = &["air", "empty", "sky", "nothing", "none", "void"];

/// Gives the class "collision" to the only IntGrid, or the only one with a value named as ground,
/// unless tiles that are tagged as ground do that job.
pub(in crate::import) fn choose_intgrid(document: &mut Document, report: &mut Report) {
    for tile in &mut document.tiles {
        let words = Words::of(&tile.label.class);
        if matches!(tile.id, TileId::IntGrid { .. }) && words.has(OPEN) && words.has_only(&[OPEN]) {
            tile.label.class = NO_ROLE.into();
        }
    }
    let Some(index) = choice(document) else {
        return;
    };
    let Label {
        name, class, place, ..
    } = &mut document.layers[index].label;
    *class = "collision".into();
    let message =
        format!("no layer is named for collision, so the IntGrid {name:?} is read as that");
    report.note(place, message);
}

fn choice(document: &Document) -> Option<usize> {
    let readings = Vec::from_iter(document.layers.iter().map(|it| Reading::of(document, it)));
    let grids = || {
        (0..)
            .zip(&readings)
            .filter(|(_, it)| it.layer.kind == Kind::IntGrid)
    };
    if grids().any(|(_, it)| it.is_ground()) || readings.iter().any(Reading::is_collision_layer) {
        return None;
    }
    let mut open = Vec::from_iter(grids().filter(|(_, it)| it.mark.is_none()));
    if open.len() > 1 {
        open.retain(|(_, it)| marked_ground(it) > 0);
    }
    let [(index, grid)] = open[..] else {
        return None;
    };
    let tiled = readings.iter().filter(|it| it.layer.kind != Kind::IntGrid);
    let tiled = tiled.filter(|it| it.mark != Some(Mark::Scenery));
    let tagged: usize = tiled.map(marked_ground).sum();
    let cells = grid.layer.cells().len();
    (cells > 2 * tagged).then_some(index)
}

/// How many of a layer's cells hold a tile that is itself marked as ground.
fn marked_ground(reading: &Reading) -> usize {
    let is_ground = |tile| tile_mark(tile).is_some_and(Mark::bears);
    let poses = Vec::from_iter(reading.posed_tiles().map(is_ground));
    let cells = reading.layer.cells().iter();
    cells.filter(|placed| poses[placed.pose as usize]).count()
}
