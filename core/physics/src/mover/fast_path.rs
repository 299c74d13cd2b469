//! Whole ticks that need no rules, which is nearly all of them.
//!
//! Every substep stays in the box around a move's start and end. If that box is empty, the body
//! starts free and no step is blocked. If the row under it is empty too, nothing is stood on at the
//! end; if it is all floor, no step snaps, tips or falls. Four sketches usually show this, and that
//! early-out is compiled into the caller. Other walks go to the [`ground`], and other flights get
//! a closer look at what is [`near`](super::near).

use super::ground;
use super::near::{is_clear, is_wall_beside, may_be_at_ledge, run_to_wall, swept};
use super::path::{LOOK_AHEAD, Path, is_one_substep};
use super::upright::Upright;
use crate::body::whole_pixels;
use crate::terrain::{Kind, Survey, has_solid_in};
use crate::{Body, Contact, Fx, Moved, Point, Rect, SPEED_LIMIT, Side, Terrain, Velocity};

/// What a caller wants to deal with itself, besides solids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shuns {
    Nothing,
    Conveyors,
    ConveyorsAndLedges,
}

/// How a move ends, with the pixels that are left over. It fits in two registers.
#[derive(Clone, Copy)]
enum End {
    Arrived,
    AtWall(i32),
    OnFloor(i32),
}

/// Plays a whole tick, or changes nothing and gives nothing.
#[inline(always)]
pub(super) fn tick(
    body: &mut Body,
    terrain: &impl Terrain,
    shuns: Shuns,
    path: Option<&mut Path>,
) -> Option<Moved> {
    let (mut moved, mut remainder, fall) = (Moved::default(), body.remainder.y, body.velocity.y);
    let end = match body.down {
        Side::Down => go(body, terrain, shuns, path)?,
        _ => go_turned(body, terrain, shuns, path)?,
    };
    match end {
        End::Arrived => {}
        End::AtWall(rest) => {
            (moved.wall, moved.unspent.x) = (Some(stop(body, terrain, Side::along(rest))), rest)
        }
        End::OnFloor(rest) => {
            (moved.floor, moved.unspent.y) = (Some(stop(body, terrain, Side::Down)), rest);
            return Some(moved);
        }
    }
    if body.grounded {
        moved.unspent.y = whole_pixels(&mut remainder, fall);
    }
    Some(moved)
}

/// Moves an upright copy of the body, in a world that is turned to suit.
#[inline(never)]
fn go_turned(
    body: &mut Body,
    terrain: &dyn Terrain,
    shuns: Shuns,
    mut path: Option<&mut Path>,
) -> Option<End> {
    body.is_in_world().then_some(())?;
    let (view, mut upright) = (Upright::new(terrain, body.down), body.upright());
    let start = upright.corner;
    let end = go(&mut upright, &view, shuns, path.as_deref_mut())?;
    let in_world = |corner| {
        view.in_world(Body { corner, ..upright }.near_rect())
            .corner()
    };
    if let Some(path) = path {
        path.turn(start, upright.corner, in_world)?;
    }
    (body.corner, body.grounded) = (in_world(upright.corner), upright.grounded);
    (body.velocity.y, body.remainder) = (upright.velocity.y, upright.remainder);
    Some(end)
}

// A Cortex-M0+ has eight registers to work in. Inlined there, this spends half its time spilling.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn go(
    body: &mut Body,
    terrain: &impl Terrain,
    shuns: Shuns,
    path: Option<&mut Path>,
) -> Option<End> {
    // A one-way platform could lift so short a body from above its head.
    let is_short =
        body.size.height < u16::from(body.assists.step_height | body.assists.ledge_grace);
    if is_short || !body.is_in_world() {
        return None;
    }
    let across = total(body.velocity.x, body.remainder.x)?;
    if path.is_some() && !has_simple_path(body, across) {
        None
    } else if body.grounded && body.velocity.y >= Fx::ZERO {
        walk(body, terrain, across, shuns, path)
    } else if body.grounded && shuns != Shuns::Nothing {
        // It does not look at the ground that it jumps from.
        None
    } else {
        fly(body, terrain, across)
    }
}

#[inline(always)]
fn walk(
    body: &mut Body,
    terrain: &impl Terrain,
    across: Fx,
    shuns: Shuns,
    path: Option<&mut Path>,
) -> Option<End> {
    let travel = Point::new(across.trunc(), 0);
    let cells = terrain.grid().cells_over(swept(body, travel, 1));
    let Survey { over, under } = Survey::of(terrain, &cells);
    let end = if is_floor(body, under)
        && fall_to(&cells, body, terrain) == 0
        && is_open(body, terrain, over, travel)
    {
        go_by(body, terrain, travel)?
    } else {
        // It may tip off a peak, or drop through what it stands on.
        if body.assists.edge_slide > 0
            || body.assists.drop_through
            || (shuns != Shuns::Nothing && under.has(Kind::IRREGULAR))
            || (shuns == Shuns::ConveyorsAndLedges && may_be_at_ledge(body, terrain))
        {
            return None;
        }
        let open = (!over.blocks(body.layers) || cells.bottom - cells.top == 1).then_some(&cells);
        let corner = ground::follow(body, terrain, travel.x, open, path)?;
        let end = match body.corner.x + travel.x - corner.x {
            0 => End::Arrived,
            rest if is_wall_beside(body, terrain, corner, Side::along(rest)) => End::AtWall(rest),
            _ => return None,
        };
        body.corner = corner;
        end
    };
    (body.velocity.y, body.remainder) = (Fx::ZERO, Velocity::new(across.fract(), Fx::ZERO));
    Some(end)
}

#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn fly(body: &mut Body, terrain: &impl Terrain, across: Fx) -> Option<End> {
    let down = total(body.velocity.y, body.remainder.y)?;
    let travel = Point::new(across.trunc(), down.trunc());
    let cells = terrain
        .grid()
        .cells_over(swept(body, travel, row_to_land_on(body)));
    let Survey { over, under } = Survey::of(terrain, &cells);
    let end = if !(over | under).blocks(body.layers) {
        go_by(body, terrain, travel)?
    } else {
        let fall = fall_to(&cells, body, terrain);
        let to_floor = Point::new(travel.x, fall);
        // A body one pixel wide could slip off, and one that drops may start on a one-way platform.
        let lands = body.velocity.y >= Fx::ZERO
            && fall >= i32::from(body.assists.drop_through)
            && body.size.width > 1
            && is_one_substep(travel)
            && is_floor(body, under)
            && is_open(body, terrain, over, to_floor);
        let (travel, end) = match lands {
            true => (to_floor, End::OnFloor(travel.y - fall)),
            false => fly_near(body, terrain, travel, (over | under).has(Kind::BLOCK))?,
        };
        go_by(body, terrain, travel).and(Some(end))?
    };
    (body.remainder, body.grounded) = (Velocity::new(across.fract(), down.fract()), false);
    Some(end)
}

/// How far a body flies that passes close by things, or meets a block beside it.
#[inline(never)]
fn fly_near(
    body: &Body,
    terrain: &dyn Terrain,
    mut travel: Point,
    has_block: bool,
) -> Option<(Point, End)> {
    let mut end = End::Arrived;
    if has_block {
        let run = run_to_wall(body, terrain, travel)?;
        (end, travel.x) = (End::AtWall(travel.x - run), run);
    }
    is_clear(body, terrain, travel, row_to_land_on(body)).then_some((travel, end))
}

/// Takes away the speed that a stop on `side` ends, and gives the contact.
#[inline(never)]
fn stop(body: &mut Body, terrain: &dyn Terrain, side: Side) -> Contact {
    if side == Side::Down {
        (body.velocity.y, body.remainder.y, body.grounded) = (Fx::ZERO, Fx::ZERO, true);
    } else {
        (body.velocity.x, body.remainder.x) = (Fx::ZERO, Fx::ZERO);
    }
    let pixel = body.own_rect().pixel_beyond(side).unrighted(body.down);
    let cell = terrain.grid().cell_at(pixel.corner());
    Contact::with_tile(side, cell, &terrain.tile(cell.x, cell.y))
}

/// Moves the body, unless a solid is near its way.
#[inline(always)]
fn go_by(body: &mut Body, terrain: &impl Terrain, travel: Point) -> Option<End> {
    // Asked first, the area is not worked out for nothing.
    let has_solids = !terrain.solids().is_empty();
    if has_solids && has_solid_in(terrain, swept(body, travel, 0).padded(1, 1)) {
        return None;
    }
    body.corner = Point::new(body.corner.x + travel.x, body.corner.y + travel.y);
    Some(End::Arrived)
}

/// Whether the rules would report a level move as one area, and a fall as one more.
#[inline(always)]
fn has_simple_path(body: &Body, across: Fx) -> bool {
    // The remainder adds less than a pixel.
    let travel = Point::new(across.trunc().abs(), body.velocity.y.abs().trunc() + 1);
    is_one_substep(travel)
        && travel.x.max(travel.y) <= LOOK_AHEAD
        && body.size.width > 1 + 2 * u16::from(body.assists.ledge_inset)
}

#[inline(always)]
fn is_floor(body: &Body, row: Kind) -> bool {
    row.is_floor(body.layers) && !(body.assists.drop_through && row.has(Kind::ONE_WAY))
}

/// Whether the tiles `over` a floor leave the way free.
#[inline(always)]
fn is_open(body: &Body, terrain: &impl Terrain, over: Kind, travel: Point) -> bool {
    !over.blocks(body.layers) || (over.has(Kind::ONE_WAY) && is_clear(body, terrain, travel, 0))
}

/// How far it is from the feet down to the last row of `cells`.
#[inline(always)]
fn fall_to(cells: &Rect, body: &Body, terrain: &impl Terrain) -> i32 {
    (cells.bottom - 1) * terrain.grid().height.pixels - body.near_rect().bottom
}

/// A body that is rising lands on nothing.
#[inline(always)]
fn row_to_land_on(body: &Body) -> i32 {
    (body.velocity.y >= Fx::ZERO).into()
}

/// How far an axis is to go, at a speed that the limit does not touch.
#[inline(always)]
fn total(speed: Fx, remainder: Fx) -> Option<Fx> {
    speed.small_sum(remainder, SPEED_LIMIT.ilog2())
}
