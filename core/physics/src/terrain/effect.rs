//! What a tile does besides blocking.

use crate::{Fx, Grid, Layers, Material, Rect, Side, Terrain, Tile};

/// What a tile or solid does besides blocking. The mover takes no notice; controllers do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Effect {
    /// Nothing.
    #[default]
    None,
    /// Bodies float in it: see [`Water`](crate::Water). It fills the cell of a tile that blocks,
    /// such as a slope on a lake bed.
    Water,
    /// A [`Player`](crate::Player) can climb it.
    Ladder,
    /// It hurts. Find it with [`Terrain::has_effect`].
    Hazard,
    /// It carries what stands on it this many pixels a tick, rightward if positive.
    Conveyor(Fx),
    /// It multiplies the acceleration of what stands on it by this grip, from 0 to 1.
    Ice(Fx),
}

/// Calls `found` with the shape and the place of each tile and solid around `area` that has `effect`,
/// and with whether it can never be entered. A one-way's whole shape counts, so a ladder's top is
/// still a ladder.
#[inline(never)]
fn each_with(
    terrain: &dyn Terrain,
    effect: Effect,
    area: Rect,
    found: &mut dyn FnMut(&Tile<'_>, &Rect, bool),
) {
    let (grid, area) = (terrain.grid(), area.intersection(Grid::RANGE));
    if area.is_empty() {
        return;
    }
    let blocks = |tile: &Tile<'_>| tile.material == Material::Solid && tile.blocks != Layers::NONE;
    let cells = grid.cells_over(area);
    for row in cells.top..cells.bottom {
        for column in cells.left..cells.right {
            let tile = terrain.tile(column, row);
            if tile.effect == effect {
                let shape = match tile.material {
                    Material::Empty => tile,
                    _ if effect == Effect::Water => Tile::EMPTY,
                    _ => Tile {
                        material: Material::Empty,
                        ..tile
                    },
                };
                found(&shape, &grid.pixels_of(column, row), blocks(&tile));
            }
        }
    }
    terrain.find_solids(area, &mut |index| {
        if let Some(solid) = terrain
            .solids()
            .get(index)
            .filter(|solid| solid.effect == effect)
        {
            found(&Tile::EMPTY, &solid.rect(), blocks(&solid.as_tile()));
        }
    });
}

/// As [`Terrain::distance_to`].
#[inline(never)]
pub(super) fn gap(terrain: &dyn Terrain, effect: Effect, area: Rect, toward: Side) -> Option<i32> {
    let (grid, area, mut nearest) = (terrain.grid(), area.intersection(Grid::RANGE), i32::MAX);
    each_with(terrain, effect, area, &mut |shape, place, _| {
        nearest = nearest.min(
            shape
                .gap_from(&grid, place, &area, toward)
                .unwrap_or(nearest),
        );
    });
    (nearest < i32::MAX).then_some(nearest)
}

/// As [`Terrain::has_effect`].
#[inline(never)]
pub(super) fn is_met(terrain: &dyn Terrain, effect: Effect, area: Rect) -> bool {
    let (grid, area, mut is_met) = (terrain.grid(), area.intersection(Grid::RANGE), false);
    if !area.is_empty() {
        each_with(
            terrain,
            effect,
            area.padded(1, 1),
            &mut |shape, place, blocks| {
                let is_in = |x, y| shape.is_in(&grid, place, &area.padded(x, y));
                is_met |= if blocks {
                    is_in(1, 0) || is_in(0, 1)
                } else {
                    is_in(0, 0)
                };
            },
        );
    }
    is_met
}
