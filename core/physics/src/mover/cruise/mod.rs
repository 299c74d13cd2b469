//! Whole ticks that can be settled from the [sketches](crate::Sketch) of a few tiles, which is
//! nearly all of them.
//!
//! [`plain`] knows the ticks in which nothing happens, and is compiled into the caller. [`ramp`] and
//! [`events`] know the commonest of the rest.

mod events;
mod hills;
mod plain;
mod ramp;

use self::plain::Survey;
use super::{is_in_world, whole_pixels};
use crate::{Body, Fx, Moved, Point, Rect, SPEED_LIMIT, Side, Terrain, Velocity};

/// Plays a whole tick, or changes nothing and gives nothing. A body that it moves has met no solid
/// and no conveyor. One that `is_wary` is walked only with ground under the whole of it.
#[inline(always)]
pub(crate) fn cruise(body: &mut Body, terrain: &impl Terrain, is_wary: bool) -> Option<Moved> {
    let (mut moved, mut remainder, fall) = (Moved::default(), body.remainder.y, body.velocity.y);
    if let End::Stopped { side, rest } = go(body, terrain, is_wary)? {
        let contact = Some(events::stop(body, terrain, side));
        if side == Side::Down {
            (moved.floor, moved.unspent.y) = (contact, rest.into());
            return Some(moved);
        }
        (moved.wall, moved.unspent.x) = (contact, rest.into());
    }
    if body.grounded {
        moved.unspent.y = whole_pixels(&mut remainder, fall);
    }
    Some(moved)
}

/// How a cruise ends. It fits in a register.
#[derive(Clone, Copy)]
enum End {
    Arrived,
    /// Against something on `side`, with `rest` pixels left over.
    Stopped {
        side: Side,
        rest: i16,
    },
}

// A Cortex-M0+ has eight registers to work in. Inlined there, this spends half its time spilling.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn go(body: &mut Body, terrain: &impl Terrain, is_wary: bool) -> Option<End> {
    let assists = &body.assists;
    // A ledge could lift so short a body from above its head.
    let is_short = body.size.height < u16::from(assists.step_height | assists.ledge_grace);
    if body.down != Side::Down || assists.drop_through || is_short || !is_in_world(body.corner) {
        return None;
    }
    let across = total(body.velocity.x, body.remainder.x)?;
    if body.grounded && body.velocity.y >= Fx::ZERO {
        walk(body, terrain, across, is_wary)
    } else {
        fly(body, terrain, across)
    }
}

#[inline(always)]
fn walk(body: &mut Body, terrain: &impl Terrain, across: Fx, is_wary: bool) -> Option<End> {
    let (grid, travel) = (terrain.grid(), Point::new(across.trunc(), 0));
    let area = plain::swept(body, travel);
    let cells = grid.cells_over(area);
    let survey = Survey::of(terrain, &cells);
    let end = if survey.is_floor(body) && (cells.bottom - 1) * grid.height.pixels + 1 == area.bottom
    {
        go_by(body, terrain, travel)?
    } else if body.assists.edge_slide > 0 {
        // On a peak, the body may tip.
        return None;
    } else if !is_wary
        && (!survey.over.blocks(body.layers) || cells.bottom - cells.top == 1)
        && ramp::walk(body, terrain, &cells, travel.x)
    {
        End::Arrived
    } else {
        events::walk(body, terrain, travel.x)?
    };
    (body.velocity.y, body.remainder) = (Fx::ZERO, Velocity::new(across.fract(), Fx::ZERO));
    Some(end)
}

#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn fly(body: &mut Body, terrain: &impl Terrain, across: Fx) -> Option<End> {
    let down = total(body.velocity.y, body.remainder.y)?;
    let travel = Point::new(across.trunc(), down.trunc());
    let cells = terrain.grid().cells_over(plain::swept(body, travel));
    let end = match Survey::of(terrain, &cells).is_air(body) {
        true => go_by(body, terrain, travel)?,
        false => events::fly(body, terrain, travel)?,
    };
    (body.remainder, body.grounded) = (Velocity::new(across.fract(), down.fract()), false);
    Some(end)
}

/// Moves the body, unless a solid is near its way.
#[inline(always)]
fn go_by(body: &mut Body, terrain: &impl Terrain, travel: Point) -> Option<End> {
    if !has_no_solids(terrain, plain::swept(body, travel).grown(1, 1)) {
        return None;
    }
    body.corner = Point::new(body.corner.x + travel.x, body.corner.y + travel.y);
    Some(End::Arrived)
}

/// How far an axis is to go, at a speed that the limit does not touch.
#[inline(always)]
fn total(speed: Fx, remainder: Fx) -> Option<Fx> {
    speed.small_sum(remainder, SPEED_LIMIT.ilog2())
}

/// The rectangle of a body that is in the world, and so need not saturate.
#[inline(always)]
fn rect_of(body: &Body) -> Rect {
    Rect::at(
        body.corner.x,
        body.corner.y,
        body.size.width.into(),
        body.size.height.into(),
    )
}

#[inline(always)]
fn has_no_solids(terrain: &impl Terrain, area: Rect) -> bool {
    let mut has_none = true;
    if !terrain.solids().is_empty() {
        terrain.find_solids(area, &mut |_| has_none = false);
    }
    has_none
}
