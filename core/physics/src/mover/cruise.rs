//! Whole ticks in which no rule has anything to do, recognised from whole tiles alone.

use crate::{Assists, Body, Fx, Material, Point, Rect, Terrain};

/// Where a body ends that is in open air, or on a level floor with nothing in its way, and whether
/// it lands. It does if it was only placed on that floor, as a level's monsters all are at once.
///
/// Every leg of the tick stays in the box around its start and end. If the tiles there are empty,
/// the body starts free and no step is blocked. If those under it are empty too, nothing is stood
/// on at the end; if they all have whole tops at the feet, no step snaps, tips or falls.
#[inline(always)]
pub(super) fn cruise(
    body: &Body,
    terrain: &impl Terrain,
    assists: &Assists,
    travel: Point,
) -> Option<(Point, bool)> {
    let grid = terrain.grid();
    let Point { x, y } = body.corner;
    let (width, height) = (i32::from(body.size.width), i32::from(body.size.height));
    // A ledge could lift so short a body from above its head.
    if height < i32::from(assists.step_height | assists.ledge_grace) {
        return None;
    }
    let cells_reached = |fall: i32| {
        grid.cells_over(Rect {
            left: x + travel.x.min(0),
            top: y + fall.min(0),
            right: x + width + travel.x.max(0),
            bottom: y + height + fall.max(0) + 1,
        })
    };
    let is_empty = |cells: Rect, row| {
        all(cells.left, cells.right, |column| {
            terrain.tile(column, row).material == Material::Empty
        })
    };

    // A body one pixel wide could slip off as it lands.
    if body.grounded || (travel.y == 0 && body.velocity.y >= Fx::ZERO && width > 1) {
        let cells = cells_reached(0);
        let floor = cells.bottom - 1;
        let is_floor = |column| {
            let tile = terrain.tile(column, floor);
            tile.is_floor_for(body.layers, grid)
        };
        let is_plain = floor * grid.height.pixels == y + height
            && all(cells.left, cells.right, is_floor)
            && all(cells.top, floor, |row| is_empty(cells, row));
        if is_plain || body.grounded {
            return is_plain.then_some((Point::new(x + travel.x, y), !body.grounded));
        }
    }
    let cells = cells_reached(travel.y);
    all(cells.top, cells.bottom, |row| is_empty(cells, row))
        .then_some((Point::new(x + travel.x, y + travel.y), false))
}

/// Whether `test` holds from `start` up to `end`, which is greater. Knowing so saves a comparison.
#[inline(always)]
fn all(mut start: i32, end: i32, test: impl Fn(i32) -> bool) -> bool {
    while test(start) {
        start += 1;
        if start >= end {
            return true;
        }
    }
    false
}
