//! Makes one collision tile for each cell, from all the shapes that touch it.

mod fit;
mod merge;
pub(super) mod raster;

use std::collections::BTreeMap;

use surefoot::{Effect, Material, Terrain};

use self::merge::merge;
use super::document::Document;
use super::limits::{self, Budget};
use super::mosaic::{Mosaic, Numbering};
use super::plane::{Area, Figure};
use super::report::{Report, Result, whereabouts};
use super::roles::{Collider, Part, Traits};
use super::vocabulary::Role;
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

/// What one shape puts in one cell.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Patch {
    layer: usize,
    role: Role,
    traits: Traits,
    /// A column, and the first and last rows filled in it.
    runs: Vec<[u8; 3]>,
}

pub(super) fn build(
    document: &Document,
    colliders: &[Collider],
    grid: surefoot::Grid,
    area: &Area,
    report: &mut Report,
) -> Result<Collision> {
    let (mut mosaic, mut patches) = (Mosaic::new(area), Numbering::default());
    let (size, mut budget) = (document.cell, Budget::default());
    let mut level = area.to_pixels(size);
    // A line along the right edge belongs to the wall that is beyond every level.
    level.x.end += 1;
    for (
        index,
        Collider {
            layer,
            by_pose,
            loose,
            ..
        },
    ) in colliders.iter().enumerate()
    {
        let mut stamps = vec![Vec::new(); by_pose.len()];
        for (parts, stamp) in by_pose.iter().zip(&mut stamps) {
            for part in parts {
                let clip = part.within.clone().unwrap_or_else(|| part.outline.pixels());
                budget.spend(clip.to_cells(size).count(), layer)?;
                cut(part, index, &clip, size, |cell, patch| {
                    stamp.push((cell, patches.number(patch)))
                });
            }
        }
        budget.spend(
            layer
                .cells()
                .iter()
                .map(|placed| stamps[placed.pose as usize].len())
                .sum(),
            layer,
        )?;
        for placed in layer.cells() {
            for &([x, y], patch) in &stamps[placed.pose as usize] {
                mosaic.lay([placed.cell[0] + x, placed.cell[1] + y], patch);
            }
        }
        for part in loose {
            let clip = part
                .within
                .as_ref()
                .map_or(level.clone(), |tile| tile.intersection(&level));
            let reach = part.outline.pixels().intersection(&clip);
            if reach.is_empty() && part.outline.figure != Figure::Line && part.role.bears() {
                let message = format!(
                    "layer {:?} has ground outside the map, which is left out",
                    layer.label.name
                );
                report.warn(&layer.label.place, message);
            }
            budget.spend(reach.to_cells(size).count(), layer)?;
            cut(part, index, &clip, size, |cell, patch| {
                mosaic.lay(cell, patches.number(patch))
            });
        }
    }

    let (stacks, cells) = mosaic.finish(limits::TILES).ok_or_else(|| {
        let limit = limits::TILES;
        document.place.error(format!(
            "the collision has more than {limit} different cells"
        ))
    })?;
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

/// Rasterises a part, and hands over its patch for each cell that it touches.
fn cut(
    part: &Part,
    layer: usize,
    clip: &Area,
    size: [i32; 2],
    mut take: impl FnMut([i32; 2], Patch),
) {
    let [width, height] = size;
    let runs = match part.role {
        Role::OneWay => raster::surface(&part.outline, clip, part.traits.facing),
        _ => raster::runs(&part.outline, clip),
    };
    for runs in runs.chunk_by(|a, b| a.x.div_euclid(width) == b.x.div_euclid(width)) {
        let mut rows: BTreeMap<i32, Vec<[u8; 3]>> = BTreeMap::new();
        for run in runs {
            let (first, last) = (run.y.start, run.y.end - 1);
            for row in first.div_euclid(height)..=last.div_euclid(height) {
                let [top, bottom] = [first, last].map(|y| (y - row * height).clamp(0, height - 1));
                rows.entry(row)
                    .or_default()
                    .push([run.x.rem_euclid(width), top, bottom].map(|n| n as u8));
            }
        }
        for (row, inside) in rows {
            take(
                [runs[0].x.div_euclid(width), row],
                Patch {
                    layer,
                    role: part.role,
                    traits: part.traits,
                    runs: inside,
                },
            );
        }
    }
}
