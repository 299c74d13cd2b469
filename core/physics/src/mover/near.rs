//! The fast path's closer looks, for an upright body that has tiles in its way.

use super::column::Column;
use crate::terrain::Kind;
use crate::{Body, Material, Point, Rect, Side, Terrain};

/// The box around a move, and `below` rows of pixels under it.
#[inline(always)]
pub(super) fn swept(body: &Body, travel: Point, below: i32) -> Rect {
    let rect = body.near_rect();
    Rect {
        left: rect.left + travel.x.min(0),
        top: rect.top + travel.y.min(0),
        right: rect.right + travel.x.max(0),
        bottom: rect.bottom + travel.y.max(0) + below,
    }
}

/// How far across a block is, if the move meets one. Whichever substep does, it meets the same tile
/// if that is beside the body's middle throughout.
#[inline(always)]
pub(super) fn run_to_wall(body: &Body, terrain: &dyn Terrain, travel: Point) -> Option<i32> {
    let (grid, start, side) = (terrain.grid(), body.near_rect(), Side::along(travel.x));
    let beside = start.pixel_beyond(side);
    let (mut column, row) = (grid.width.index(beside.left), grid.height.index(beside.top));
    if row != grid.height.index(beside.top + travel.y) {
        return None;
    }
    loop {
        let gap = start
            .beyond(side, 1)
            .gap_to(grid.pixels_of(column, row), side);
        if gap >= travel.x.abs() {
            return None;
        } else if terrain.sketch(column, row).kind.blocks(body.layers) {
            let there = start.shifted(side, gap).corner();
            return (gap >= 0 && is_wall_beside(body, terrain, there, side))
                .then_some(gap * side.sign());
        }
        column += side.sign();
    }
}

/// Whether no tile has a pixel in the way of `travel`, or in the rows `below` it. A one-way platform
/// counts from as far above the feet as it could lift them.
#[inline(never)]
pub(super) fn is_clear(body: &Body, terrain: &dyn Terrain, travel: Point, below: i32) -> bool {
    let (grid, area) = (terrain.grid(), swept(body, travel, below));
    let reach = i32::from(body.assists.step_height.max(body.assists.ledge_grace));
    let shins = Rect {
        top: area.top + i32::from(body.size.height) - reach,
        ..area
    };
    let cells = grid.cells_over(area);
    for row in cells.top..cells.bottom {
        for column in cells.left..cells.right {
            if terrain.sketch(column, row).kind.blocks(body.layers) {
                let tile = terrain.tile(column, row);
                let area = match tile.material {
                    Material::Empty => continue,
                    Material::Ledge => &shins,
                    _ => &area,
                };
                if tile.is_in(&grid, &grid.pixels_of(column, row), area) {
                    return false;
                }
            }
        }
    }
    true
}

/// What is beside the middle of the body is in the way of every step up and every step down.
#[inline(never)]
pub(super) fn is_wall_beside(
    body: &Body,
    terrain: &dyn Terrain,
    corner: Point,
    side: Side,
) -> bool {
    let pixel = Body { corner, ..*body }.near_rect().pixel_beyond(side);
    let cell = terrain.grid().cell_at(pixel.corner());
    let kind = terrain.sketch(cell.x, cell.y).kind;
    kind.has(Kind::BLOCK)
        && kind.blocks(body.layers)
        && body.size.height > 2 * u16::from(body.assists.step_height)
}

/// Looks at the ground under the middle of the body, which on a slope is the nearest of its front half.
#[inline(never)]
pub(super) fn may_be_at_ledge(body: &Body, terrain: &dyn Terrain) -> bool {
    let (grid, side) = (terrain.grid(), Side::along(body.velocity.x.to_bits()));
    let area = body
        .near_rect()
        .under_half(side, body.assists.step_height.into());
    let x = area.edge(side.opposite(), 1).left;
    let cell = Point::new(grid.width.index(x), grid.height.index(area.top));
    let x = x - cell.x * grid.width.pixels;
    let lowest = grid.height.index(area.bottom - 1);
    Column::find(terrain, body.layers, cell, lowest)
        .map(|column| column.top(terrain, x, x + 1))
        .is_none_or(|top| !top.is_sure() || !(area.top..area.bottom).contains(&top.y()))
}
