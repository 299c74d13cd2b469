//! Whole ticks that can be settled from the [sketches](crate::Sketch) of a few tiles, which is
//! nearly all of them.
//!
//! [`plain`] knows the ticks in which nothing happens, and is compiled into the caller. [`events`]
//! knows the commonest of the rest.

mod events;
mod plain;

use super::is_in_world;
use crate::{Body, Fx, Moved, Point, Rect, SPEED_LIMIT, Side, Terrain, Velocity};

/// Plays a whole tick, or changes nothing and gives nothing. A body that it moves has met no solid
/// and no conveyor. One that `is_wary` is walked only with ground under the whole of it.
#[inline(always)]
pub(crate) fn cruise(body: &mut Body, terrain: &impl Terrain, is_wary: bool) -> Option<Moved> {
    let assists = &body.assists;
    // A ledge could lift so short a body from above its head.
    let is_short = body.size.height < u16::from(assists.step_height | assists.ledge_grace);
    if body.down != Side::Down || assists.drop_through || is_short || !is_in_world(body.corner) {
        return None;
    }
    let (across, remainder) = whole_pixels(body.velocity.x, body.remainder.x)?;
    let (down, fall_remainder) = whole_pixels(body.velocity.y, body.remainder.y)?;
    let (start, mut moved) = (body.corner, Moved::default());

    if body.grounded && body.velocity.y >= Fx::ZERO {
        let mut is_stopped = false;
        match plain::walk(body, terrain, across, is_wary) {
            Some(drop) => body.corner = Point::new(start.x + across, start.y + drop),
            // On a peak, the body may tip.
            None if body.assists.edge_slide > 0 => return None,
            None => is_stopped = events::walk(body, terrain, across)?,
        }
        (body.velocity.y, body.remainder) = (Fx::ZERO, Velocity::new(remainder, Fx::ZERO));
        moved.unspent.y = down;
        if is_stopped {
            (body.velocity.x, body.remainder.x) = (Fx::ZERO, Fx::ZERO);
            moved.unspent.x = start.x + across - body.corner.x;
            moved.wall = Some(events::contact(body, terrain, Side::along(across)));
        }
    } else if plain::flies(body, terrain, Point::new(across, down)) {
        body.corner = Point::new(start.x + across, start.y + down);
        (body.remainder, body.grounded) = (Velocity::new(remainder, fall_remainder), false);
    } else {
        events::land(body, terrain, Point::new(across, down))?;
        (body.velocity.y, body.remainder) = (Fx::ZERO, Velocity::new(remainder, Fx::ZERO));
        moved.unspent.y = start.y + down - body.corner.y;
        moved.floor = Some(events::contact(body, terrain, Side::Down));
    }
    Some(moved)
}

/// The whole pixels of a tick, and what is left, at a speed that the limit does not touch.
#[inline(always)]
fn whole_pixels(speed: Fx, remainder: Fx) -> Option<(i32, Fx)> {
    speed
        .small_sum(remainder, SPEED_LIMIT.ilog2())
        .map(Fx::split)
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
