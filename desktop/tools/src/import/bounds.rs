//! The size of a level's cells, and how far they reach.

use std::ops::Range;

use surefoot::{Grid, WORLD_LIMIT};

use super::document::Document;
use super::plane::Area;
use super::report::Result;
use super::roles::Collider;
use super::{limits, objects};

pub(super) fn grid(document: &Document) -> Result<Grid> {
    let [width, height] = document.cell;
    let sides = u16::try_from(width).ok().zip(u16::try_from(height).ok());
    sides
        .and_then(|(width, height)| Grid::new(width, height))
        .ok_or_else(|| {
            document.place.error(format!(
                "tiles are {width} x {height} px, but each side must be from 4 to 256"
            ))
        })
}

/// The level's cells, in the file's own coordinates.
pub(super) fn area(document: &Document, colliders: &[Collider]) -> Result<Area> {
    let fits = |area: &Area| {
        let reach = |cells: &Range<i32>, size: i32| {
            let farthest = cells.start.unsigned_abs().max(cells.end.unsigned_abs());
            u64::from(farthest) * size as u64 <= WORLD_LIMIT as u64
        };
        reach(&area.x, document.cell[0])
            && reach(&area.y, document.cell[1])
            && (1..=limits::CELLS).contains(&(area.x.len() as u64 * area.y.len() as u64))
    };
    let area = document.bounds.clone().unwrap_or_else(|| {
        let used = used_cells(document, colliders);
        // Reaching back to the file's origin puts the left wall where a finite map has it.
        let anchored = Area {
            x: used.x.start.min(0)..used.x.end,
            y: used.y.start.min(0)..used.y.end,
        };
        if fits(&anchored) { anchored } else { used }
    });
    if !fits(&area) {
        return Err(document.place.error(format!(
            "the map is {} x {} cells, but must have from 1 to {} cells, and lie within \
             {WORLD_LIMIT} px of the origin",
            area.x.end - area.x.start,
            area.y.end - area.y.start,
            limits::CELLS
        )));
    }
    Ok(area)
}

/// The cells that hold a tile, a shape to stand on or an object for the game.
fn used_cells(document: &Document, colliders: &[Collider]) -> Area {
    let mut used = Area::default();
    for Collider { layer, loose, .. } in colliders {
        let shapes = loose
            .iter()
            .filter(|part| part.role.bears())
            .map(|part| &part.outline);
        let things = layer
            .objects()
            .iter()
            .filter(|object| objects::class(layer, object).is_some());
        let outlines = shapes.chain(things.map(|object| &object.outline));
        used = outlines
            .map(|outline| outline.pixels().to_cells(document.cell))
            .fold(used, Area::union);
        let cell = document.first_cell(layer).pixels().to_cells(document.cell);
        used = layer
            .cells()
            .iter()
            .map(|placed| cell.shifted(placed.cell))
            .fold(used, Area::union);
    }
    used
}
