//! Whether the ground reaches under a body's centre.

use super::probe::{ONE_WAY, Probe, SOLID};
use super::steps::SIDEWAYS;
use crate::{Rect, Side};

impl Probe<'_> {
    /// The side toward which a standing body tips: the one on which the ground ends before the
    /// body's centre. A slope goes on under the centre, so it tips nothing.
    pub(super) fn tipping_side(&self, rect: Rect) -> Option<Side> {
        let toward = match SIDEWAYS.map(|side| self.foothold(rect, side).is_some()) {
            [true, false] => Side::Right,
            [false, true] => Side::Left,
            _ => return None,
        };
        // Over a gap one pixel narrower than itself, it would rock from rim to rim.
        let would_bridge = self.foothold(rect.shifted(toward, 1), toward).is_some();
        (!would_bridge && self.drop_to_centre(rect, toward.opposite()).is_none()).then_some(toward)
    }

    /// How far the ground falls from the foothold under the half on `side` to the body's centre,
    /// if it gets there by steps that could be walked.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn drop_to_centre(&self, rect: Rect, side: Side) -> Option<i32> {
        let inward = side.opposite();
        let to_centre = self.foothold(rect, side)?;
        let mut ground = rect
            .under_half(side, 0)
            .edge(inward, 1)
            .shifted(side, to_centre);
        for _ in 0..to_centre {
            let next = ground.shifted(inward, 1);
            let below = Rect {
                bottom: next.bottom + self.step_height(),
                ..next
            };
            ground = next.offset(0, self.ground_gap(rect, below, Side::Down)?);
        }
        Some(ground.top - rect.bottom)
    }

    /// How far from the centre the nearest pixel that holds the half on `side` is.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn foothold(&self, rect: Rect, side: Side) -> Option<i32> {
        self.ground_gap(rect, rect.under_half(side, 0), side)
    }

    /// [`Probe::gap`] to the solid pixels of `area`, or the one-way pixels that `rect` could meet.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn ground_gap(&self, rect: Rect, area: Rect, toward: Side) -> Option<i32> {
        let one_way = self.inset(rect).and_then(|inner| {
            let part = area.intersection(Rect {
                left: inner.left,
                right: inner.right,
                ..area
            });
            Some(area.gap_to(part, toward) + self.gap(ONE_WAY, part, toward)?)
        });
        self.gap(SOLID, area, toward)
            .into_iter()
            .chain(one_way)
            .min()
    }
}
