//! Ticks that cross a hill, or end at a plain wall or floor.

use super::hills::{self, Hills};
use super::plain::{self, Survey};
use super::{End, go_by, has_no_solids, rect_of};
use crate::mover::rules::LEG;
use crate::{Body, Contact, Fx, Obstacle, Point, Rect, Side, Terrain, Tile, Velocity};

/// Moves a grounded body over hills, for all of `distance` or as far as a plain wall.
#[inline(never)]
pub(super) fn walk(body: &mut Body, terrain: &impl Terrain, distance: i32) -> Option<End> {
    let step_height = body.assists.step_height.into();
    let hills = Hills {
        terrain,
        grid: terrain.grid(),
        layers: body.layers,
        step_height,
    };
    let start = rect_of(body);
    let end = hills.walk(start, distance)?;
    let rest = start.left + distance - end.left;
    let is_settled = (rest == 0 || is_wall_beside(end, body, terrain, Side::along(rest)))
        && has_no_solids(terrain, hills::reach(start, end, step_height));
    is_settled.then(|| {
        body.corner = end.corner();
        match rest {
            0 => End::Arrived,
            _ => End::Stopped {
                side: Side::along(rest),
                rest: rest as i16,
            },
        }
    })
}

/// Moves a body through the air to a plain floor or wall.
#[inline(never)]
pub(super) fn fly(body: &mut Body, terrain: &impl Terrain, travel: Point) -> Option<End> {
    land(body, terrain, travel).or_else(|| fly_to_wall(body, terrain, travel))
}

/// Whichever leg meets the wall, it meets one tile if that is beside the body's middle throughout.
fn fly_to_wall(body: &mut Body, terrain: &impl Terrain, travel: Point) -> Option<End> {
    let (grid, start, side) = (terrain.grid(), rect_of(body), Side::along(travel.x));
    let first = cell_beyond(start, terrain, side);
    if first.y != cell_beyond(start.offset(0, travel.y), terrain, side).y {
        return None;
    }
    let gap_to = |column| {
        start
            .beyond(side, 1)
            .gap_to(grid.pixels_of(column, first.y), side)
    };
    let mut column = first.x;
    while gap_to(column) < travel.x.abs()
        && !terrain.sketch(column, first.y).kind.blocks(body.layers)
    {
        column += side.sign();
    }
    let to_wall = Point::new(gap_to(column) * side.sign(), travel.y);
    let is_stopped = (0..travel.x.abs()).contains(&gap_to(column))
        && is_wall_beside(start.offset(to_wall.x, 0), body, terrain, side)
        && Survey::of(terrain, &grid.cells_over(plain::swept(body, to_wall))).is_air(body);
    is_stopped.then_some(())?;
    go_by(body, terrain, to_wall).map(|_| End::Stopped {
        side,
        rest: (travel.x - to_wall.x) as i16,
    })
}

/// What is beside the middle of the body is in the way of every lift and every drop.
fn is_wall_beside(rect: Rect, body: &Body, terrain: &impl Terrain, side: Side) -> bool {
    let cell = cell_beyond(rect, terrain, side);
    terrain.tile(cell.x, cell.y).is_block_for(body.layers)
        && body.size.height > 2 * u16::from(body.assists.step_height)
}

/// Puts a body on the level floor that its one leg comes down to. So too a body that has only been
/// placed there, as a level's monsters all are at once.
fn land(body: &mut Body, terrain: &impl Terrain, travel: Point) -> Option<End> {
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
    go_by(body, terrain, to_floor).map(|_| End::Stopped {
        side: Side::Down,
        rest: (travel.y - fall) as i16,
    })
}

/// Takes away the speed that a stop on `side` ends, and gives the contact.
#[inline(never)]
pub(super) fn stop(body: &mut Body, terrain: &impl Terrain, side: Side) -> Contact {
    if side == Side::Down {
        (body.velocity.y, body.remainder.y, body.grounded) = (Fx::ZERO, Fx::ZERO, true);
    } else {
        (body.velocity.x, body.remainder.x) = (Fx::ZERO, Fx::ZERO);
    }
    let cell = cell_beyond(rect_of(body), terrain, side);
    let Tile { tag, effect, .. } = terrain.tile(cell.x, cell.y);
    Contact {
        side,
        obstacle: Obstacle::Tile(cell),
        tag,
        effect,
        velocity: Velocity::ZERO,
    }
}

/// The cell at the middle of a side, which a contact names if it blocks.
#[inline(never)]
fn cell_beyond(rect: Rect, terrain: &impl Terrain, side: Side) -> Point {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = rect.beyond(side, 1);
    let grid = terrain.grid();
    Point::new(
        grid.width.index((left + right - 1) >> 1),
        grid.height.index((top + bottom - 1) >> 1),
    )
}
