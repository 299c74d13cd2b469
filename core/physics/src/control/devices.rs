//! Things in a level that act on a body as it passes.
//!
//! Each is given the body and the rectangle that it had before its move: after a step, or from
//! [`Runner::step_through`](crate::Runner::step_through).

use crate::{Body, Fx, Rect, Side, Terrain, Turn};

/// A line that moves bodies between the [front and back](crate::Layers::BACK) paths, so that a loop
/// can cross itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Switcher {
    /// The line runs through its middle, from end to end.
    pub area: Rect,
    /// A body whose centre crosses toward this side takes the back path, and the other way the front.
    pub back: Side,
    /// It ignores bodies in the air.
    pub grounded: bool,
}

impl Switcher {
    /// Switches a body that has crossed since it was at `from`, unless that would put it inside
    /// something.
    pub fn act_on(&self, body: &mut Body, from: Rect, terrain: &impl Terrain) {
        let [line, from, to] =
            [self.area, from, body.rect()].map(|rect| Turn::righting(self.back).of(rect));
        let middle = |rect: Rect| i64::from(rect.top) + i64::from(rect.bottom);
        let [before, after] = [from, to].map(|rect| middle(rect).cmp(&middle(line)));
        let swept = from.union(to);
        let has_crossed =
            after.is_ne() && after != before && swept.left < line.right && line.left < swept.right;
        if has_crossed && (body.is_grounded() || !self.grounded) {
            // With no room it stays on the path that it has.
            let _ = body.change_layers(terrain, body.layers.on_back_path(after.is_gt()));
        }
    }
}

/// An area that throws bodies. It blocks nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spring {
    /// Where it is.
    pub area: Rect,
    /// The way that it throws.
    pub facing: Side,
    /// The least speed that a body leaves with, that way. Its speed across is kept.
    pub speed: Fx,
}

impl Spring {
    /// Throws a body that has touched it since it was at `from`, and says whether it had.
    pub fn act_on(&self, body: &mut Body, from: Rect) -> bool {
        let is_touched = from.union(body.rect()).overlaps(self.area);
        if is_touched {
            let turn = Turn::righting(self.facing);
            let mut velocity = turn.of(body.world_velocity());
            velocity.y = velocity.y.max(self.speed);
            body.set_world_velocity(turn.inverse().of(velocity));
        }
        is_touched
    }
}
