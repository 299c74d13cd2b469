//! Whole ticks in which no rule has anything to do, recognised from whole tiles alone.

use super::is_in_world;
use crate::{Assists, Body, Fx, Material, Moved, Point, Rect, Terrain};

/// Moves a body that is in open air, or on a level floor with nothing in its way.
///
/// Every leg of the tick stays in the box around its start and end. If the tiles there are empty,
/// the body starts free and no step is blocked. If those under it are empty too, nothing is stood
/// on at the end; if they all have whole tops at the feet, no step snaps, tips or falls.
#[inline]
pub(super) fn cruise(
    body: &mut Body,
    terrain: &impl Terrain,
    assists: Assists,
    travel: Point,
) -> Option<Moved> {
    if !is_in_world(body.corner) || assists.drop_through {
        return None;
    }
    let grid = terrain.grid();
    let (width, height) = (i32::from(body.size.width), i32::from(body.size.height));
    let Point { x, y } = body.corner;
    let fall = if body.grounded { 0 } else { travel.y };
    // A ledge can lift a body that is shorter than these from above its head.
    let reach = height.max(assists.step_height.max(assists.ledge_grace).into());
    let feet = y + height + fall.max(0);
    let cells = grid.cells_over(Rect {
        left: x + travel.x.min(0),
        top: y + height - reach + fall.min(0),
        right: x + width + travel.x.max(0),
        bottom: feet + 1,
    });

    let is_empty = |row| {
        all(cells.left, cells.right, |column| {
            terrain.tile(column, row).material == Material::Empty
        })
    };
    let mut moved = Moved::default();
    if body.grounded {
        let floor = cells.bottom - 1;
        let is_floor = |column| {
            let tile = terrain.tile(column, floor);
            (tile.material != Material::Empty) & tile.is_full()
        };
        let is_level = floor * grid.height.pixels == feet && all(cells.left, cells.right, is_floor);
        if !(is_level && (cells.top..floor).all(is_empty)) {
            return None;
        }
        (body.velocity.y, body.remainder.y) = (Fx::ZERO, Fx::ZERO);
        moved.unspent.y = travel.y;
    } else if !all(cells.top, cells.bottom, is_empty) {
        return None;
    }
    body.corner = Point::new(x + travel.x, y + fall);
    Some(moved)
}

/// Whether `test` holds from `start` up to `end`. A small body spans one tile or two by turns, and
/// testing both ends regardless spares the processor a branch that it cannot predict.
#[inline(always)]
fn all(start: i32, end: i32, test: impl Fn(i32) -> bool) -> bool {
    (test(start) & test(end - 1)) && (start + 1..end - 1).all(test)
}
