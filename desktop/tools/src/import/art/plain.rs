//! A look drawn from the collision, for cells that have no picture.

use surefoot::{Effect, Grid, Layers, Material, Side, Tile};
use surefoot_kit::BREAKABLE;

use super::canvas::Canvas;
use crate::pack::TileData;

const GROUND: [u8; 4] = [84, 96, 122, 255];
const GROUND_EDGE: [u8; 4] = [52, 60, 82, 255];
const LEDGE: [u8; 4] = [150, 98, 52, 255];
const LADDER: [u8; 4] = [196, 146, 60, 255];
const WATER: [u8; 4] = [64, 124, 220, 255];
const HAZARD: [u8; 4] = [216, 56, 56, 255];
const ICE: [u8; 4] = [226, 246, 252, 255];
const BELT: [u8; 4] = [240, 204, 64, 255];
const BRICK: [u8; 4] = [184, 112, 88, 255];

pub(super) fn draw(tile: &TileData, grid: Grid, canvas: &mut Canvas) {
    let size = grid.tile_size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    let line = (height / 16).max(1);
    let shape = Tile {
        material: Material::Solid,
        ..tile.as_tile()
    };
    let filled = |x, y| shape.covers(grid, x, y);
    let near_edge = |x, y, side: Side, depth: i32| match side.is_horizontal() {
        true => !filled(x + side.sign() * depth, y),
        false => !filled(x, y + side.sign() * depth),
    };
    canvas.paint([1.0; 4], |[x, y]| {
        // Patterns are laid out in eighths of the cell.
        let [across, down] = [x * 8 / width, y * 8 / height];
        // What lets some bodies through is a mesh.
        let is_hole = tile.blocks != Layers::ALL && (across + down) % 2 == 1;
        let blocks = filled(x, y) && !is_hole;
        let ground = |plain| ground(tile, across, down).unwrap_or(plain);
        match tile.material.face() {
            Some(face) if blocks && near_edge(x, y, face, 3 * line) => Some(ground(LEDGE)),
            None if blocks && tile.material == Material::Solid => {
                let is_edge = near_edge(x, y, Side::Left, line) || near_edge(x, y, Side::Up, line);
                Some(if is_edge { GROUND_EDGE } else { ground(GROUND) })
            }
            None if tile.material == Material::Empty && !filled(x, y) => None,
            _ => match tile.effect {
                Effect::Hazard => Some(HAZARD),
                Effect::Water => Some(WATER),
                Effect::Ladder => (across % 5 == 1 || down % 4 == 1).then_some(LADDER),
                _ => None,
            },
        }
    });
}

/// The colour at one of the eighths of ground that is not plain.
fn ground(tile: &TileData, across: i32, down: i32) -> Option<[u8; 4]> {
    match tile.effect {
        _ if tile.tag & BREAKABLE != 0 => {
            let is_mortar = down == 4 || across == if down < 4 { 5 } else { 2 };
            Some(if is_mortar { GROUND_EDGE } else { BRICK })
        }
        Effect::Ice(_) => Some(ICE),
        Effect::Conveyor(speed) => {
            let along = if speed.signum() < 0 {
                8 - across
            } else {
                across
            };
            let is_arrow = (5..7).contains(&(along + (down - 4).abs()));
            is_arrow.then_some(BELT)
        }
        _ => None,
    }
}
