//! The angle of the ground under a body.

use super::column::{Column, Top};
use super::probe::{GROUND, Probe};
use crate::terrain::has_solid_in;
use crate::{Angle, Point, Rect, Side};

/// How many pixels are felt to each side of a foothold. With fewer, pixel steps would show in the
/// angle; with more, the angle would lag behind a tight loop.
const REACH: i32 = 8;

impl Probe<'_> {
    /// As [`Body::slope_angle`](crate::Body::slope_angle).
    #[inline(never)]
    pub(crate) fn tilt(&self, rect: Rect) -> Angle {
        let (feet, depth) = (rect.bottom, REACH + 2 * self.step_height());
        let area = rect.beyond(Side::Down, 1).padded(REACH, depth);
        let mut surface = Surface {
            probe: self,
            cells: self.view.grid.cells_over(area),
            has_solids: has_solid_in(&self.view, area),
            left: area.right + REACH,
            column: None,
        };
        match [rect.left, rect.right - 1].map(|x| surface.first(x, feet, feet + 1).is_some()) {
            [true, false] => -surface.climb(Point::new(rect.left, feet), -1),
            [false, true] => surface.climb(Point::new(rect.right - 1, feet), 1),
            _ => Angle::ZERO,
        }
    }
}

/// The ground in some `cells`. The height field settles most questions, and the probe the rest.
struct Surface<'p, 't> {
    probe: &'p Probe<'t>,
    cells: Rect,
    has_solids: bool,
    /// The left edge of the last column that was read, and what that holds.
    left: i32,
    column: Option<Column>,
}

impl Surface<'_, '_> {
    /// The least-squares line through the ground around `foothold`, which climbs toward the sign
    /// `uphill`. It depends on pixels alone, so no tile needs an angle of its own.
    #[inline(never)]
    fn climb(&mut self, foothold: Point, uphill: i32) -> Angle {
        let (mut count, mut sum_x, mut sum_y, mut sum_xx, mut sum_xy) = (1, 0, 0, 0, 0);
        for way in [1, -1] {
            // The ground must go on level, or by steps that way: what lies past a lip, a dip or a
            // wall is another surface. Two steps count, so that a curve is seen to steepen before
            // it is too steep to walk.
            let (steps, mut ground) = (-2 * way * self.probe.step_height(), foothold.y);
            for distance in 1..REACH + 1 {
                let (x, above) = (distance * way, ground + steps.min(0) - 1);
                match self.first(foothold.x + x * uphill, above, ground + steps.max(0) + 1) {
                    Some(next) if next > above => ground = next,
                    _ => break,
                }
                let y = foothold.y - ground;
                (count, sum_x, sum_y) = (count + 1, sum_x + x, sum_y + y);
                (sum_xx, sum_xy) = (sum_xx + x * x, sum_xy + x * y);
                // The window is square, so that a floor and a wall read one slope alike.
                if y.abs() >= REACH {
                    break;
                }
            }
        }
        Angle::of_slope(
            count * sum_xy - sum_x * sum_y,
            count * sum_xx - sum_x * sum_x,
        )
    }

    #[inline(never)]
    fn read(&mut self, x: i32) {
        let Probe { view, layers, .. } = self.probe;
        let cell = Point::new(view.grid.width.index(x), self.cells.top);
        self.left = cell.x * view.grid.width.pixels;
        self.column = Column::find(view, *layers, cell, self.cells.bottom - 1);
    }

    /// The first pixel of ground in the column `x`, from `top` down to before `bottom`.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn first(&mut self, x: i32, top: i32, bottom: i32) -> Option<i32> {
        let view = &self.probe.view;
        if !(0..view.grid.width.pixels).contains(&(x - self.left)) {
            self.read(x);
        }
        let within = x - self.left;
        match self
            .column
            .as_ref()
            .map_or(Top::NONE, |column| column.top(view, within, within + 1))
        {
            highest if !self.has_solids && highest.y() >= bottom => None,
            highest if !self.has_solids && highest.y() >= top && highest.is_sure() => {
                Some(highest.y())
            }
            _ => Some(
                top + self
                    .probe
                    .gap(GROUND, Rect::at(x, top, 1, bottom - top), Side::Down)?,
            ),
        }
    }
}
