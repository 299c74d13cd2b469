//! Ticks that cross a hill, or end at a plain wall or floor.

use super::plain::{self, Survey};
use super::{End, go_by, has_no_solids, rect_of};
use crate::mover::hills::{self, Hills};
use crate::mover::rules::LEG;
use crate::{Body, Contact, Fx, Obstacle, Point, Rect, Side, Terrain, Tile, Velocity};

/// Moves a grounded body over hills, for all of `distance` or as far as a plain wall.
#[inline(never)]
pub(super) fn walk(body: &mut Body, terrain: &impl Terrain, distance: i32) -> Option<End> {
    let step_height = body.assists.step_height.into();
    let hills = Hills {
        sketch: |column, row| terrain.sketch(column, row),
        grid: terrain.grid(),
        layers: body.layers,
        step_height,
    };
    let start = rect_of(body);
    let end = hills.walk(start, distance)?;
    let rest = start.left + distance - end.left;
    // What is beside the middle of the body is in the way of every lift.
    let is_at_wall = || {
        let (_, tile) = tile_beyond(end, terrain, Side::along(distance));
        tile.is_block_for(body.layers) && end.bottom - end.top > 2 * step_height
    };
    let is_settled = (rest == 0 || is_at_wall())
        && has_no_solids(terrain, hills::reach(start, end, step_height));
    is_settled.then(|| {
        body.corner = end.corner();
        if rest == 0 {
            End::Free
        } else {
            End::Wall(rest as i16)
        }
    })
}

/// Puts a body on the level floor that its one leg comes down to. So too a body that has only been
/// placed there, as a level's monsters all are at once.
#[inline(never)]
pub(super) fn land(body: &mut Body, terrain: &impl Terrain, travel: Point) -> Option<End> {
    let (feet, rows) = (rect_of(body).bottom, terrain.grid().height);
    let fall = rows.index(feet + travel.y) * rows.pixels - feet;
    // A body one pixel wide could slip off.
    let comes_down = body.velocity.y >= Fx::ZERO && fall >= 0 && body.size.width > 1;
    if !comes_down || travel.x.abs().min(travel.y) > LEG {
        return None;
    }
    let to_floor = Point::new(travel.x, fall);
    let cells = terrain.grid().cells_over(plain::swept(body, to_floor));
    Survey::of(terrain, &cells).is_floor(body).then_some(())?;
    go_by(body, terrain, to_floor).map(|_| End::Floor((travel.y - fall) as i16))
}

/// Of the tiles along a side, a contact names the one at its middle, if that blocks.
#[inline(never)]
pub(super) fn contact(body: &Body, terrain: &impl Terrain, side: Side) -> Contact {
    let (cell, Tile { tag, effect, .. }) = tile_beyond(rect_of(body), terrain, side);
    Contact {
        side,
        obstacle: Obstacle::Tile(cell),
        tag,
        effect,
        velocity: Velocity::ZERO,
    }
}

#[inline(never)]
fn tile_beyond(rect: Rect, terrain: &impl Terrain, side: Side) -> (Point, Tile<'_>) {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = rect.beyond(side, 1);
    let cell = terrain
        .grid()
        .cell_at(Point::new((left + right - 1) >> 1, (top + bottom - 1) >> 1));
    (cell, terrain.tile(cell.x, cell.y))
}
