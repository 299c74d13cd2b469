//! What the stepper and the mover are compared on, in plain numbers.

use surefoot::{Body, Moved, Rect, Side};

use crate::support::world::{rotated_rect, rotated_side};

/// A body, turned upright. Speeds and remainders are `[x, y]` in 65,536ths of a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) speed: [i32; 2],
    pub(crate) remainder: [i32; 2],
    pub(crate) grounded: bool,
}

impl From<&Body> for State {
    fn from(body: &Body) -> Self {
        let (rect, speed, remainder) = (
            upright(body.rect(), body.down()),
            body.velocity,
            body.remainder(),
        );
        Self {
            x: rect.left,
            y: rect.top,
            width: rect.width(),
            height: rect.height(),
            speed: [speed.x.to_bits(), speed.y.to_bits()],
            remainder: [remainder.x.to_bits(), remainder.y.to_bits()],
            grounded: body.is_grounded(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) wall: bool,
    pub(crate) ceiling: bool,
    pub(crate) landed: bool,
    pub(crate) unspent: [i32; 2],
    pub(crate) carried: [i32; 2],
    pub(crate) crushed: bool,
    pub(crate) pushed_out: bool,
    pub(crate) stuck: bool,
}

impl From<&Moved> for Report {
    fn from(moved: &Moved) -> Self {
        Self {
            wall: moved.hit_wall(),
            ceiling: moved.hit_ceiling(),
            landed: moved.landed(),
            unspent: [moved.unspent.x, moved.unspent.y],
            carried: [moved.carried.x, moved.carried.y],
            crushed: moved.crushed,
            pushed_out: moved.pushed_out,
            stuck: moved.stuck,
        }
    }
}

/// `thing` after as many of its quarter turns clockwise as take `down` to the bottom.
pub(super) fn righted<T>(thing: T, down: Side, quarter: fn(T) -> T) -> T {
    match down {
        Side::Down => thing,
        _ => righted(quarter(thing), rotated_side(down), quarter),
    }
}

/// Where `rect` is once the world has been turned so that `down` is at the bottom.
pub(crate) fn upright(rect: Rect, down: Side) -> Rect {
    righted(rect, down, rotated_rect)
}
