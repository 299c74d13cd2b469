//! Whole ticks in which no rule has anything to do, recognised from the tiles' pixels.

use super::probe::{ANY, Probe};
use crate::{Material, Point, Rect, Side};

impl Probe<'_> {
    /// Where a body ends that flies close by things, or walks a ramp or the edge of a floor.
    ///
    /// The argument is [`cruise`](mod@super::cruise)'s, made with the same tools as a
    /// [run](super::runs).
    pub(super) fn glide(&self, rect: Rect, grounded: bool, travel: Point) -> Option<Rect> {
        if !grounded {
            let end = rect.offset(travel.x, travel.y);
            return self.is_clear_to(rect, end, 1).then_some(end);
        }
        // Any of the ground crossed may be a brink, from which the body would tip.
        if self.assists.edge_slide > 0 {
            return None;
        }
        let toward = Side::along(travel.x);
        let level_end = rect.offset(travel.x, 0);
        if let Some(end) = self.ramp_run(rect, toward, travel.x.abs()) {
            return (end.left == level_end.left).then_some(end);
        }
        // A pixel that is underfoot at both ends is underfoot all the way.
        let always_underfoot = self
            .inset(rect)?
            .intersection(self.inset(level_end)?)
            .beyond(Side::Down, 1);
        (self.has_ground(always_underfoot) && self.is_clear_to(rect, level_end, 0))
            .then_some(level_end)
    }

    /// Whether the way to `end` is free, with no ledge near the feet, nor anything `below` them.
    fn is_clear_to(&self, rect: Rect, end: Rect, below: i32) -> bool {
        let reach = i32::from(self.assists.step_height.max(self.assists.ledge_grace));
        let swept = rect.union(end);
        let solids = Rect {
            bottom: swept.bottom + below,
            ..swept
        };
        let ledges = Rect {
            top: rect.bottom.min(end.bottom) - reach,
            ..solids
        };
        let mut is_clear = true;
        self.scan(
            ANY,
            &Rect {
                top: solids.top.min(ledges.top),
                ..solids
            },
            &mut |piece| {
                is_clear &= !self.is_in(
                    piece,
                    if piece.tile.material == Material::Ledge {
                        &ledges
                    } else {
                        &solids
                    },
                );
            },
        );
        is_clear
    }
}
