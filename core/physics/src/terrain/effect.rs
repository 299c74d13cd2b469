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

/// How many rows or columns of `area` are crossed, going `toward`, before a solid, or the shape of
/// a tile, that is `wanted`. A one-way's whole shape counts, so a ladder's top is still a ladder.
pub(crate) fn effect_gap(
    terrain: &dyn Terrain,
    area: Rect,
    toward: Side,
    wanted: &dyn Fn(&Tile<'_>) -> bool,
) -> Option<i32> {
    let (grid, area) = (terrain.grid(), area.intersection(Grid::RANGE));
    let mut nearest = None;
    for cell in grid.cells_in(area) {
        let tile = terrain.tile(cell.x, cell.y);
        let is_flooded = tile.effect == Effect::Water && tile.material != Material::Empty;
        let shape = if is_flooded {
            Tile::EMPTY
        } else {
            Tile {
                material: Material::Empty,
                ..tile
            }
        };
        if wanted(&tile)
            && let Some(gap) = shape.gap_from(&grid, &grid.pixels_of(cell.x, cell.y), &area, toward)
        {
            nearest = Some(gap.min(nearest.unwrap_or(gap)));
        }
    }
    terrain.find_solids(area, &mut |index| {
        let solid = terrain
            .solids()
            .get(index)
            .filter(|solid| wanted(&solid.as_tile()));
        if let Some(gap) = solid.and_then(|solid| area.gap_before(solid.rect(), toward)) {
            nearest = Some(gap.min(nearest.unwrap_or(gap)));
        }
    });
    nearest
}

pub(super) fn is_met(terrain: &dyn Terrain, area: Rect, effect: Effect) -> bool {
    let area = area.intersection(Grid::RANGE);
    let is_in = |x, y, only_solid: bool| {
        let blocks =
            |tile: &Tile<'_>| tile.material == Material::Solid && tile.blocks != Layers::NONE;
        let wanted = |tile: &Tile<'_>| tile.effect == effect && (!only_solid || blocks(tile));
        effect_gap(terrain, area.grown(x, y), Side::Down, &wanted).is_some()
    };
    // The first test settles the usual case, in which there is nothing of the kind around.
    !area.is_empty()
        && is_in(1, 1, false)
        && (is_in(0, 0, false) || is_in(1, 0, true) || is_in(0, 1, true))
}
