//! When one-way platforms block.
//!
//! A one-way is a line of pixels with no inside, so the mover cannot ask which side of it the body
//! came from. It asks instead whether the line already runs through the body just above the feet.

use super::probe::{ONE_WAY, Probe};
use crate::{Rect, Side};

impl Probe<'_> {
    /// The body as one-ways meet it, or nothing while it drops through.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn inset(&self, rect: Rect) -> Option<Rect> {
        let inset = i32::from(self.assists.ledge_inset).min((rect.right - rect.left - 1) >> 1);
        let inner = Rect {
            left: rect.left + inset,
            right: rect.right - inset,
            ..rect
        };
        (!self.assists.drop_through).then_some(inner)
    }

    /// The rows in which a one-way is one step up from the feet.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn shins(&self, rect: Rect) -> Rect {
        rect.edge(Side::Down, self.step_height())
    }

    /// An area holding the one-way pixels that block a step `toward`, if any do.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn blocking_one_ways(&self, rect: Rect, toward: Side) -> Option<Rect> {
        let inner = self.inset(rect)?;
        match toward {
            Side::Up => None,
            Side::Down => self.holding_one_ways(inner),
            Side::Left | Side::Right => self.one_way_to_climb(inner, toward),
        }
    }

    /// A run of one-way pixels under the feet holds, unless it climbs on into the body.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn holding_one_ways(&self, inner: Rect) -> Option<Rect> {
        let (underfoot, shins) = (inner.beyond(Side::Down, 1), self.shins(inner));
        let mut start = inner.left + self.gap(ONE_WAY, underfoot, Side::Right)?;
        if !self.has(ONE_WAY, shins) {
            return Some(underfoot);
        }
        let has_one_way = |rows: Rect, x: i32| {
            (inner.left..inner.right).contains(&x)
                && self.has(
                    ONE_WAY,
                    Rect {
                        left: x,
                        right: x + 1,
                        ..rows
                    },
                )
        };
        loop {
            let mut end = start + 1;
            while has_one_way(underfoot, end) {
                end += 1;
            }
            if !has_one_way(shins, start - 1) && !has_one_way(shins, end) {
                return Some(Rect {
                    left: start,
                    right: end,
                    ..underfoot
                });
            }
            start = end
                + self.gap(
                    ONE_WAY,
                    Rect {
                        left: end,
                        ..underfoot
                    },
                    Side::Right,
                )?;
        }
    }

    /// A one-way one step up blocks, so that the body is lifted onto it, unless the body's front is
    /// already in that one-way. The lowest such pixel is the hardest to excuse, so it decides.
    fn one_way_to_climb(&self, inner: Rect, toward: Side) -> Option<Rect> {
        let ahead = self.shins(inner.beyond(toward, 1));
        let height = 1 + self.gap(ONE_WAY, ahead, Side::Up)?;
        let front = inner
            .edge(toward, 1)
            .edge(Side::Down, height + self.step_height());
        (!self.has(ONE_WAY, front)).then_some(ahead)
    }

    /// How far `rect` can fall before one-ways hold it, up to `limit`.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn room_above_one_ways(&self, rect: Rect, limit: i32) -> i32 {
        let Some(inner) = self.inset(rect) else {
            return limit;
        };
        let mut fallen = 0;
        while let Some(gap) = self.gap(
            ONE_WAY,
            inner.offset(0, fallen).beyond(Side::Down, limit - fallen),
            Side::Down,
        ) {
            fallen += gap;
            if self.holding_one_ways(inner.offset(0, fallen)).is_some() {
                return fallen;
            }
            fallen += 1;
        }
        limit
    }

    /// Where a falling body lands whose feet are within its grace below a one-way.
    pub(super) fn graced(&self, rect: Rect) -> Option<Rect> {
        let grace = self.assists.ledge_grace.into();
        if !self.has(ONE_WAY, rect.edge(Side::Down, grace)) || self.is_blocked(rect, Side::Down) {
            return None;
        }
        (1..=self.solid_room(rect, Side::Up, grace))
            .map(|lift| rect.shifted(Side::Up, lift))
            .find(|&lifted| self.blocking_one_ways(lifted, Side::Down).is_some())
    }
}
