//! How a move is divided, and who is told of it.

use heapless::Vec;

use crate::{Point, Rect};

/// A function to tell of each area that a body goes through, or `None`, which is quicker.
///
/// To use one twice, pass `listener.as_deref_mut()`.
pub type PathListener<'a, 'f> = Option<&'a mut (dyn FnMut(Rect) + 'f)>;

/// The most pixels that the shorter axis moves in one substep.
pub(super) const SUBSTEP: i32 = 4;

/// The most pixels measured at once, and so the longest area that is reported. A longer look would
/// be wasted each time a rule cut it short.
pub(super) const LOOK_AHEAD: i32 = 64;

#[inline(always)]
pub(super) fn is_one_substep(travel: Point) -> bool {
    travel.x.abs().min(travel.y.abs()) <= SUBSTEP
}

/// The places at which one of the fast path's areas ends and the next begins. They are kept until
/// the whole move is sure, since a listener cannot be told to forget.
pub(super) struct Path(Vec<Point, 19>);

impl Path {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// Notes a step of one pixel, as the rules take it: up and then across, or across and then down.
    /// Level steps run together.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn step(&mut self, from: Point, across: i32, drop: i32) -> Option<()> {
        if drop == 0 {
            return Some(());
        }
        let to = Point::new(from.x + across, from.y + drop);
        let bend = match drop < 0 {
            true => Point::new(from.x, to.y),
            false => Point::new(to.x, from.y),
        };
        self.0.extend_from_slice(&[from, bend, to]).ok()
    }

    /// Restates the way from `start` to `end`, which was in a turned world, with corners `in_world`.
    #[inline(always)]
    pub(super) fn turn(
        &mut self,
        start: Point,
        end: Point,
        in_world: impl Fn(Point) -> Point,
    ) -> Option<()> {
        self.0.push(self.last_bend(start, end)).ok()?;
        self.0
            .iter_mut()
            .for_each(|corner| *corner = in_world(*corner));
        Some(())
    }

    #[inline(always)]
    fn last_bend(&self, start: Point, end: Point) -> Point {
        Point::new(end.x, self.0.last().unwrap_or(&start).y)
    }

    /// Tells `passes` of the way from the corner `start` to `end`. Its last part goes across, and
    /// then up or down.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn report(&self, start: Point, end: Rect, passes: &mut dyn FnMut(Rect)) {
        let at = |corner: Point| end.offset(corner.x - end.left, corner.y - end.top);
        let mut from = start;
        let mut go_to = |to: Point| {
            if to != from {
                passes(at(from).union(at(to)));
            }
            from = to;
        };
        self.0.iter().copied().for_each(&mut go_to);
        go_to(self.last_bend(start, end.corner()));
        go_to(end.corner());
    }
}
