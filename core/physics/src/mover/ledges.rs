//! When one-way platforms block.
//!
//! A ledge is a line of pixels with no inside, so the mover cannot ask which side of it the body
//! came from. It asks instead whether the line already runs through the body just above the feet.

use super::probe::{LEDGE, Probe};
use crate::{Rect, Side};

impl Probe<'_> {
    /// The body as ledges meet it, or nothing while it drops through.
    pub(super) fn inset(&self, rect: Rect) -> Option<Rect> {
        let inset = i32::from(self.assists.ledge_inset).min((rect.right - rect.left - 1) >> 1);
        let inner = Rect {
            left: rect.left + inset,
            right: rect.right - inset,
            ..rect
        };
        (!self.assists.drop_through).then_some(inner)
    }

    /// The rows in which a ledge is one step up from the feet.
    pub(super) fn shins(&self, rect: Rect) -> Rect {
        rect.edge(Side::Down, self.step_height())
    }

    /// An area holding the ledge pixels that block a step `toward`, if any do.
    pub(super) fn blocking_ledges(&self, rect: Rect, toward: Side) -> Option<Rect> {
        let inner = self.inset(rect)?;
        match toward {
            Side::Up => None,
            Side::Down => self.holding_ledges(inner),
            Side::Left | Side::Right => self.ledge_to_climb(inner, toward),
        }
    }

    /// A run of ledge pixels under the feet holds, unless it climbs on into the body.
    fn holding_ledges(&self, inner: Rect) -> Option<Rect> {
        let (underfoot, shins) = (inner.beyond(Side::Down, 1), self.shins(inner));
        let mut start = inner.left + self.gap(LEDGE, underfoot, Side::Right)?;
        if !self.has(LEDGE, shins) {
            return Some(underfoot);
        }
        let has_ledge = |rows: Rect, x: i32| {
            (inner.left..inner.right).contains(&x)
                && self.has(
                    LEDGE,
                    Rect {
                        left: x,
                        right: x + 1,
                        ..rows
                    },
                )
        };
        loop {
            let mut end = start + 1;
            while has_ledge(underfoot, end) {
                end += 1;
            }
            if !has_ledge(shins, start - 1) && !has_ledge(shins, end) {
                return Some(Rect {
                    left: start,
                    right: end,
                    ..underfoot
                });
            }
            start = end
                + self.gap(
                    LEDGE,
                    Rect {
                        left: end,
                        ..underfoot
                    },
                    Side::Right,
                )?;
        }
    }

    /// A ledge one step up blocks, so that the body is lifted onto it, unless the body's front is
    /// already in that ledge. The lowest such pixel is the hardest to excuse, so it decides.
    fn ledge_to_climb(&self, inner: Rect, toward: Side) -> Option<Rect> {
        let ahead = self.shins(inner.beyond(toward, 1));
        let height = 1 + self.gap(LEDGE, ahead, Side::Up)?;
        let front = inner
            .edge(toward, 1)
            .edge(Side::Down, height + self.step_height());
        (!self.has(LEDGE, front)).then_some(ahead)
    }

    /// How far `rect` can fall before ledges hold it, up to `limit`.
    pub(super) fn room_above_ledges(&self, rect: Rect, limit: i32) -> i32 {
        let Some(inner) = self.inset(rect) else {
            return limit;
        };
        let mut fallen = 0;
        while let Some(gap) = self.gap(
            LEDGE,
            inner.offset(0, fallen).beyond(Side::Down, limit - fallen),
            Side::Down,
        ) {
            fallen += gap;
            if self.holding_ledges(inner.offset(0, fallen)).is_some() {
                return fallen;
            }
            fallen += 1;
        }
        limit
    }

    /// Where a falling body lands whose feet are within its grace below a ledge.
    pub(super) fn graced(&self, rect: Rect) -> Option<Rect> {
        let grace = self.assists.ledge_grace.into();
        if !self.has(LEDGE, rect.edge(Side::Down, grace)) || self.is_blocked(rect, Side::Down) {
            return None;
        }
        (1..=self.solid_room(rect, Side::Up, grace))
            .map(|lift| rect.shifted(Side::Up, lift))
            .find(|&lifted| self.blocking_ledges(lifted, Side::Down).is_some())
    }
}
