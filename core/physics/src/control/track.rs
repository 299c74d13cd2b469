//! A solid that follows a line of points.

use crate::{Fx, Point, SPEED_LIMIT, Solid, Velocity};

/// How far a lift has got along its points. It goes there and back, or round and round if the last
/// point is the first.
///
/// ```
/// use surefoot::{Point, Size, Solid, Track, fx};
///
/// let points = [Point::new(0, 0), Point::new(30, -40)];
/// let (mut lift, mut track) = (Solid::new(points[0], Size::new(48, 8)), Track::START);
/// for _ in 0..25 {
///     track.step(&mut lift, fx!(2), |index| points.get(index).copied());
/// }
/// assert_eq!(lift.rect().corner(), points[1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Track {
    /// The index of the point that it is heading for, or has reached.
    target: u16,
    ticks_left: u32,
    is_returning: bool,
}

impl Track {
    /// At the first point, or on the way to it if the solid is elsewhere.
    pub const START: Self = Self {
        target: 0,
        ticks_left: 0,
        is_returning: false,
    };

    /// Moves `solid` for one tick, in place of its own step. `point` gives the places of its top
    /// left pixel by index, and `None` past the last. A `speed` of 0 halts it where it is. Any other
    /// is read as it sets out, from a point or a halt, which is the only time that this divides.
    pub fn step(&mut self, solid: &mut Solid, speed: Fx, point: impl Fn(usize) -> Option<Point>) {
        self.advance(solid, speed, &point);
    }

    #[inline(never)]
    fn advance(&mut self, solid: &mut Solid, speed: Fx, point: &dyn Fn(usize) -> Option<Point>) {
        let here = solid.rect().corner();
        if speed <= Fx::ZERO {
            self.ticks_left = 0;
            return solid.move_to(here);
        }
        if self.ticks_left == 0 {
            let stretch = |track: &Self| point(track.target.into()).unwrap_or(here) - here;
            if stretch(self) == Point::ZERO {
                self.turn_to_next(point);
            }
            self.set_out(solid, stretch(self), speed);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match point(self.target.into()) {
            // Arriving exactly keeps rounding from adding up over the laps.
            Some(target) if self.ticks_left == 0 => solid.move_to(target),
            _ => solid.step(),
        }
    }

    fn turn_to_next(&mut self, point: impl Fn(usize) -> Option<Point>) {
        let here = usize::from(self.target);
        let is_last = self.target == u16::MAX || point(here + 1).is_none();
        if is_last && point(here) == point(0) {
            self.target = 0;
        }
        self.is_returning = self.target > 0 && (self.is_returning || is_last);
        self.target = if self.is_returning {
            self.target - 1
        } else {
            self.target + 1
        };
    }

    fn set_out(&mut self, solid: &mut Solid, stretch: Point, speed: Fx) {
        let speed = speed.min(Fx::from_int(SPEED_LIMIT.into())).to_bits();
        let size = |distance: i32| u64::from(distance.unsigned_abs());
        // Rounded up, so that it never overshoots.
        let squared = size(stretch.x).pow(2) + size(stretch.y).pow(2);
        let length = squared.saturating_sub(1).isqrt() + 1;
        let along = |distance| {
            Fx::from_bits((size(distance) * size(speed) / length) as i32 * distance.signum())
        };
        solid.set_velocity(Velocity::new(along(stretch.x), along(stretch.y)));
        let ticks = (length << 16).div_ceil(size(speed).max(1));
        self.ticks_left = ticks.try_into().unwrap_or(u32::MAX);
    }
}
