//! Makes one collision tile for each cell, from all the shapes that touch it.

mod fit;
mod merge;
mod patch;
pub(super) mod raster;

use std::collections::BTreeMap;

use surefoot::{Effect, Material, Terrain};

use self::merge::merge;
use self::patch::{Patch, cut};
use super::document::{Document, Label};
use super::limits::{self, Work};
use super::mosaic::{Mosaic, Numbering};
use super::plane::{Area, Figure};
use super::report::{Report, Result, whereabouts};
use super::roles::{Collider, Part};
use crate::pack::TileData;

/// A level's collision.
pub(super) struct Collision {
    pub grid: surefoot::Grid,
    pub area: Area,
    pub tiles: Vec<TileData>,
    /// For each cell, an index into `tiles`.
    pub cells: Vec<u32>,
    /// For each tile, the index of the layer that it chiefly comes from.
    pub layers: Vec<Option<usize>>,
}

impl Collision {
    /// Makes the top of each ladder a one-way, so that it can be stood on.
    fn cap_ladders(&mut self) {
        let mut caps = BTreeMap::new();
        for index in 0..self.cells.len() {
            let tile = |index: usize| &self.tiles[self.cells[index] as usize];
            let is_covered = || {
                let above = index.checked_sub(self.area.x.len()).map(tile);
                above.is_some_and(|above| {
                    above.effect == Effect::Ladder || *above == TileData::SOLID
                })
            };
            let here = tile(index);
            if here.effect == Effect::Ladder && here.material == Material::Empty && !is_covered() {
                let cap = here.as_tile().one_way().into();
                self.cells[index] = *caps.entry(self.cells[index]).or_insert_with(|| {
                    self.tiles.push(cap);
                    self.layers.push(self.layers[self.cells[index] as usize]);
                    self.tiles.len() as u32 - 1
                });
            }
        }
    }
}

impl Terrain for Collision {
    fn tile(&self, column: i32, row: i32) -> surefoot::Tile<'_> {
        match self.area.index([column, row]) {
            Some(index) => self.tiles[self.cells[index] as usize].as_tile(),
            None => surefoot::Tile::EMPTY,
        }
    }

    fn grid(&self) -> surefoot::Grid {
        self.grid
    }
}

/// The pixels in which a tile's part is kept.
fn stamp_clip(part: &Part) -> Area {
    part.within.clone().unwrap_or_else(|| part.outline.pixels())
}

/// The pixels in which an object's part is kept, in a level of these cells.
fn loose_clip(part: &Part, area: &Area, size: [i32; 2]) -> Area {
    let mut level = area.to_pixels(size);
    // A line along the right edge belongs to the wall that is beyond every level.
    level.x.end += 1;
    part.within
        .as_ref()
        .map_or(level.clone(), |tile| tile.intersection(&level))
}

/// Counts the work that a level's shapes will take, before any of it is done.
pub(super) fn admit(
    document: &Document,
    colliders: &[Collider],
    area: &Area,
    work: &mut Work,
) -> Result<()> {
    work.level_cells.spend(area.count(), &document.place)?;
    for collider in colliders {
        let (label, size) = (&collider.layer.label, document.cell);
        let mut uses = vec![0; collider.by_pose.len()];
        for placed in collider.layer.cells() {
            uses[placed.pose as usize] += 1;
        }
        let stamps =
            collider.by_pose.iter().zip(uses).flat_map(|(parts, uses)| {
                parts.iter().map(move |part| (part, stamp_clip(part), uses))
            });
        let loose = collider
            .loose
            .iter()
            .map(|part| (part, loose_clip(part, area, size), 1));
        for (part, clip, uses) in stamps.chain(loose) {
            let cells = part
                .outline
                .pixels()
                .intersection(&clip)
                .to_cells(size)
                .count();
            work.collision_cells
                .spend_on(cells.saturating_mul(uses.max(1)), label)?;
            let steps = raster::steps(&part.outline, &clip);
            limits::OUTLINE.check(steps, &label.place)?;
            work.outlines.spend_on(steps, label)?;
        }
    }
    Ok(())
}

/// Lays each patch of each shape in its cells, unless there are too many.
fn lay_out(
    colliders: &[Collider],
    area: &Area,
    size: [i32; 2],
    patches: &mut Numbering<Patch>,
) -> Option<Mosaic<u32>> {
    let mut mosaic = Mosaic::new(area);
    for (index, collider) in colliders.iter().enumerate() {
        let mut stamps = vec![Vec::new(); collider.by_pose.len()];
        for (parts, stamp) in collider.by_pose.iter().zip(&mut stamps) {
            for part in parts {
                let cuts = cut(part, index, &stamp_clip(part), size);
                stamp.extend(
                    cuts.into_iter()
                        .map(|(cells, patch)| (cells, patches.number(patch))),
                );
            }
        }
        for placed in collider.layer.cells() {
            for (cells, patch) in &stamps[placed.pose as usize] {
                for cell in cells.shifted(placed.cell).positions() {
                    mosaic.lay(cell, *patch)?;
                }
            }
        }
        for part in &collider.loose {
            for (cells, patch) in cut(part, index, &loose_clip(part, area, size), size) {
                let patch = patches.number(patch);
                cells
                    .positions()
                    .try_for_each(|cell| mosaic.lay(cell, patch))?;
            }
        }
    }
    Some(mosaic)
}

/// The collision of a level that has been [admitted](admit).
pub(super) fn build(
    document: &Document,
    colliders: &[Collider],
    grid: surefoot::Grid,
    area: &Area,
    work: &mut Work,
    report: &mut Report,
) -> Result<Collision> {
    let (size, mut patches) = (document.cell, Numbering::default());
    let is_outside = |part: &Part| {
        let reach = part
            .outline
            .pixels()
            .intersection(&loose_clip(part, area, size));
        reach.is_empty() && part.outline.figure != Figure::Line && part.role.bears()
    };
    for collider in colliders
        .iter()
        .filter(|it| it.loose.iter().any(is_outside))
    {
        let Label { name, place, .. } = &collider.layer.label;
        let message = format!("layer {name:?} has ground outside the map, which is left out");
        report.warn(place, message);
    }
    let mosaic = lay_out(colliders, area, size, &mut patches);
    let (stacks, cells) = mosaic
        .and_then(|it| it.finish(limits::TILES))
        .ok_or_else(|| {
            document.place.error(format!(
                "the collision has more than {} different cells, or {} shapes in them",
                limits::TILES,
                limits::PIECES
            ))
        })?;
    work.fitted
        .spend(stacks.len() * (size[0] * size[1]) as usize, &document.place)?;
    let (mut tiles, mut layers) = (Vec::new(), Vec::new());
    let mut losses = BTreeMap::new();
    for stack in stacks {
        let pieces: Vec<&Patch> = stack
            .pieces
            .iter()
            .map(|&patch| &patches.values[patch as usize])
            .collect();
        let (tile, loss) = merge(&pieces, size);
        tiles.push(tile);
        let chief = pieces.iter().max_by_key(|patch| patch.role.bears());
        let layer = chief.map(|patch| patch.layer);
        layers.push(layer);
        if let Some(key) = layer.zip(loss) {
            losses.entry(key).or_insert((stack.first_cell, 0)).1 += stack.uses;
        }
    }
    for ((layer, loss), (cell, count)) in losses {
        let label = &colliders[layer].layer.label;
        let cells = whereabouts(Some(&label.name), cell, count);
        report.warn(&label.place, format!("{cells}: {loss}"));
    }
    let is_marked = colliders.iter().any(|collider| collider.footing() > 0);
    if is_marked && tiles.iter().all(|tile| tile.material == Material::Empty) {
        let message = "all that is marked as ground lies outside the map or has no area";
        return Err(document.place.error(message));
    }
    let mut collision = Collision {
        grid,
        area: area.clone(),
        tiles,
        cells,
        layers,
    };
    collision.cap_ladders();
    Ok(collision)
}
