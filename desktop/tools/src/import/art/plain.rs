//! A look drawn from the collision, for cells that have no picture.

use surefoot::{Grid, Material, Tile};
use surefoot_kit::Role;

use super::canvas::Canvas;
use crate::pack::TileData;

const GROUND: [u8; 4] = [84, 96, 122, 255];
const GROUND_EDGE: [u8; 4] = [52, 60, 82, 255];
const LEDGE: [u8; 4] = [150, 98, 52, 255];
const LADDER: [u8; 4] = [196, 146, 60, 255];
const WATER: [u8; 4] = [64, 124, 220, 255];
const HAZARD: [u8; 4] = [216, 56, 56, 255];

pub(super) fn draw(tile: &TileData, grid: Grid, canvas: &mut Canvas) {
    let size = grid.tile_size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    let line = (height / 16).max(1);
    let shape = Tile {
        material: Material::Solid,
        ..tile.as_tile()
    };
    let filled = |x, y| shape.covers(grid, x, y);
    canvas.paint([1.0; 4], |[x, y]| {
        let rail_or_rung = x * 8 / width % 5 == 1 || y * 8 / height % 4 == 1;
        match (tile.material, tile.role) {
            (Material::Solid, _) if filled(x, y) => {
                Some(if filled(x - line, y) && filled(x, y - line) {
                    GROUND
                } else {
                    GROUND_EDGE
                })
            }
            (Material::Ledge, _) if filled(x, y) && !filled(x, y - 3 * line) => Some(LEDGE),
            (Material::Empty, _) if !filled(x, y) => None,
            (_, Role::Hazard) => Some(HAZARD),
            (_, Role::Water) => Some(WATER),
            (_, Role::Ladder) => rail_or_rung.then_some(LADDER),
            _ => None,
        }
    });
}
