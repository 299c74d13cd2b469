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
    /// Bodies float in it. See [`Water`](crate::Water).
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

/// How many rows or columns of `area` are crossed, going `toward`, before a solid, or the shape of
/// a tile, that is `wanted`. A one-way's whole shape counts, so a ladder's top is still a ladder.
pub(crate) fn effect_gap(
    terrain: &impl Terrain,
    area: Rect,
    toward: Side,
    wanted: impl Fn(&Tile<'_>) -> bool,
) -> Option<i32> {
    let (grid, area) = (terrain.grid(), area.intersection(Grid::RANGE));
    let gaps = grid.cells_in(area).filter_map(|cell| {
        let tile = Some(terrain.tile(cell.x, cell.y)).filter(&wanted)?;
        Tile {
            material: Material::Empty,
            ..tile
        }
        .gap_from(grid, cell, area, toward)
    });
    let solids = terrain.solids().iter();
    let to_solids = solids
        .filter(|solid| wanted(&solid.as_tile()))
        .filter_map(|solid| area.gap_before(solid.rect(), toward));
    gaps.chain(to_solids).min()
}

pub(super) fn is_met(terrain: &impl Terrain, area: Rect, effect: Effect) -> bool {
    let area = area.intersection(Grid::RANGE);
    let is_in = |area, only_solid: bool| {
        let blocks =
            |tile: &Tile<'_>| tile.material == Material::Solid && tile.blocks != Layers::NONE;
        let wanted = |tile: &Tile<'_>| tile.effect == effect && (!only_solid || blocks(tile));
        effect_gap(terrain, area, Side::Down, wanted).is_some()
    };
    // The first test settles the usual case, in which there is nothing of the kind around.
    !area.is_empty()
        && is_in(area.grown(1, 1), false)
        && (is_in(area, false) || is_in(area.grown(1, 0), true) || is_in(area.grown(0, 1), true))
}
