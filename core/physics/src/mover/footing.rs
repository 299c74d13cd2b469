//! Where a body goes when the straight way is blocked, or its footing is poor.

use super::Probe;
use crate::{Material, Rect, Side, Terrain};

const SIDEWAYS: [Side; 2] = [Side::Left, Side::Right];

impl<T: Terrain> Probe<'_, T> {
    /// Where one sideways step ends, lifted or dropped if need be, or nothing if it is a wall.
    pub(crate) fn step_sideways(&self, rect: Rect, toward: Side, grounded: bool) -> Option<Rect> {
        let over = self.way_past(rect, toward, Side::Up);
        if grounded {
            return over;
        }
        // Lifting onto steep ground would let a body in the air climb it.
        over.filter(|&to| to.top == rect.top || self.slip(to, Side::Down).is_none())
            .or_else(|| self.way_past(rect, toward, Side::Down))
    }

    /// The step `toward` that needs the smallest `dodge`, of up to the step height. The body
    /// dodges first and steps after, so even the smallest never crosses a pixel.
    fn way_past(&self, rect: Rect, toward: Side, dodge: Side) -> Option<Rect> {
        let offset = (0..=self.step_height())
            .find(|&offset| !self.is_blocked(rect.shifted(dodge, offset), toward))?;
        (offset == 0 || self.vertical_room(rect, dodge, offset) == offset)
            .then(|| rect.shifted(dodge, offset).shifted(toward, 1))
    }

    /// Where a body slips to from a steep foothold (`toward` down) or ceiling (up): one that has
    /// a wall on one side, and more than a step of open space on the other.
    pub(super) fn slip(&self, rect: Rect, toward: Side) -> Option<Rect> {
        let open = match SIDEWAYS.map(|side| self.is_blocked(rect, side)) {
            [true, false] => Side::Right,
            [false, true] => Side::Left,
            _ => return None,
        };
        let (beside, drop) = (rect.shifted(open, 1), self.step_height() + 1);
        let is_steep = self.vertical_room(beside, toward, drop) == drop
            && self
                .way_past(rect, open.opposite(), toward.opposite())
                .is_none();
        is_steep.then_some(beside)
    }

    /// The nearest place to either side, but not against `heading`, from which the body can rise.
    pub(super) fn round_corner(&self, rect: Rect, heading: i32) -> Option<Rect> {
        let [left, right] = SIDEWAYS.map(|side| {
            let reach = if side.sign() == -heading {
                0
            } else {
                self.assists.corner_correction.into()
            };
            (1..=reach)
                .take_while(|&shift| !self.is_blocked(rect.shifted(side, shift - 1), side))
                .find(|&shift| !self.is_blocked(rect.shifted(side, shift), Side::Up))
                .unwrap_or(i32::MAX)
        });
        (left != right).then(|| rect.offset(if left < right { -left } else { right }, 0))
    }

    /// The side toward which a standing body tips: the one on which the ground ends before the
    /// body's centre. A slope goes on under the centre, so it tips nothing.
    pub(super) fn tipping_side(&self, rect: Rect) -> Option<Side> {
        let half = (rect.right - rect.left + 1) >> 1;
        let under = |rect: Rect, side| rect.beyond(Side::Down, 1).edge(side, half);
        let foothold = |rect, side| self.ground_gap(rect, under(rect, side), side);
        let (toward, to_centre) = match SIDEWAYS.map(|side| foothold(rect, side)) {
            [Some(gap), None] => (Side::Right, gap),
            [None, Some(gap)] => (Side::Left, gap),
            _ => return None,
        };
        // Over a gap one pixel narrower than itself, it would rock from rim to rim.
        if foothold(rect.shifted(toward, 1), toward).is_some() {
            return None;
        }
        let centre = under(rect, toward.opposite()).edge(toward, 1);
        let mut ground = centre.shifted(toward, -to_centre);
        for _ in 0..to_centre {
            let next = ground.shifted(toward, 1);
            let below = Rect {
                bottom: next.bottom + self.step_height(),
                ..next
            };
            match self.ground_gap(rect, below, Side::Down) {
                Some(drop) => ground = next.offset(0, drop),
                None => return Some(toward),
            }
        }
        None
    }

    /// [`Probe::gap`] to the solid pixels of `area`, or the ledge pixels that `rect` could meet.
    fn ground_gap(&self, rect: Rect, area: Rect, toward: Side) -> Option<i32> {
        let ledge = self.inset(rect).and_then(|inner| {
            let part = area.intersection(Rect {
                left: inner.left,
                right: inner.right,
                ..area
            });
            Some(area.gap_to(part, toward) + self.gap(Material::Ledge, part, toward)?)
        });
        self.gap(Material::Solid, area, toward)
            .into_iter()
            .chain(ledge)
            .min()
    }

    /// The nearest free place for a body that starts inside. It takes neither side when both are
    /// free, because choosing would break mirror symmetry.
    pub(super) fn way_out(&self, rect: Rect) -> Option<Rect> {
        (1..=self.assists.push_out.into()).find_map(|distance| {
            let free = |side| Some(rect.shifted(side, distance)).filter(|&to| self.is_free(to));
            free(Side::Up)
                .or_else(|| free(Side::Left).xor(free(Side::Right)))
                .or_else(|| free(Side::Down))
        })
    }
}
