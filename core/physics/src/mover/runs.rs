//! Stretches of a sideways move that can be crossed at once.

use super::probe::{ANY, LEDGE, Probe, SOLID};
use crate::terrain::slope_height;
use crate::{Obstacle, Point, Rect, Side, Sketch};

impl Probe<'_> {
    /// Where from 1 to `limit` sideways steps would end, if they are known to be level without
    /// taking them. A grounded body is still grounded there.
    pub(super) fn straight_run(
        &self,
        rect: Rect,
        toward: Side,
        limit: i32,
        grounded: bool,
    ) -> Option<Rect> {
        let limit = if grounded {
            self.supported_for(rect, toward, limit)
        } else {
            limit
        };
        self.level_run(rect, toward, limit)
    }

    /// With no solid ahead and no ledge ahead of the shins, no step is blocked, so none is lifted.
    fn level_run(&self, rect: Rect, toward: Side, limit: i32) -> Option<Rect> {
        let mut run = self.solid_room(rect, toward, limit);
        if let Some(inner) = self.inset(rect) {
            run = self
                .gap(LEDGE, self.shins(inner.beyond(toward, run)), toward)
                .unwrap_or(run);
        }
        (run > 0).then(|| rect.shifted(toward, run))
    }

    /// How many steps of a level run, up to `limit`, need no snap. The foremost pixel underfoot
    /// holds the body until its heel passes over, by when there may be another.
    fn supported_for(&self, rect: Rect, toward: Side, limit: i32) -> i32 {
        let held_for = |material, feet: Rect| {
            let behind = self.gap(material, feet.beyond(Side::Down, 1), toward.opposite())?;
            Some(feet.right - feet.left - 1 - behind).filter(|&steps| steps > 0)
        };
        // Any ledge pixel underfoot holds while there is none at the shins.
        let held_by_ledge =
            |inner| held_for(LEDGE, inner).filter(|_| !self.has(LEDGE, self.shins(inner)));
        let mut steps = 0;
        while steps < limit {
            let feet = rect.shifted(toward, steps);
            match held_for(SOLID, feet).or_else(|| held_by_ledge(self.inset(feet)?)) {
                Some(more) => steps += more,
                None => return steps,
            }
        }
        limit
    }

    /// A body whose uphill corner rests on a walkable slope tile follows its surface: that corner
    /// is over the tallest column under the body, and each lift or snap is within a step. This
    /// holds while the corner stays on the tile and nothing else comes near.
    pub(super) fn ramp_run(&self, rect: Rect, toward: Side, limit: i32) -> Option<Rect> {
        let row = self.grid.height.index(rect.bottom);
        let (x, column, [left, right]) = [(rect.left, false), (rect.right - 1, true)]
            .into_iter()
            .find_map(|(x, rises)| {
            let column = self.grid.width.index(x);
            let Sketch {
                kind,
                heights: [left, right],
                ..
            } = self.sketch(column, row);
            let is_uphill = left != right && (left < right) == rises;
            (kind.is_hill(self.layers) && is_uphill).then_some((x, column, [left, right]))
        })?;

        let cell = self.grid.pixels_of(column, row);
        let surface = |x| cell.bottom - slope_height(self.grid, left, right, x - cell.left);
        let to_x = (x + toward.sign() * limit)
            .max(cell.left)
            .min(cell.right - 1);
        let to = rect.offset(to_x - x, surface(to_x) - rect.bottom);
        let is_walkable =
            i32::from(left.abs_diff(right)) <= self.step_height() * self.grid.width.pixels;
        if !is_walkable || surface(x) != rect.bottom || to.bottom == cell.bottom {
            return None;
        }

        let swept = rect.union(to).union(self.shins(rect)).union(self.shins(to));
        let ramp = Obstacle::Tile(Point::new(column, row));
        let mut is_clear = true;
        self.scan(ANY, &swept, &mut |piece| {
            is_clear &= piece.obstacle == ramp || !self.is_in(piece, &swept)
        });
        is_clear.then_some(to)
    }
}
