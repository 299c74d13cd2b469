//! Walking over many tiles of joined-up ground at once.
//!
//! Neighbouring columns of such ground differ by no more than a step, so every lift and snap
//! succeeds, and the body ends on the highest column under it whatever lay between.

use crate::terrain::slope_height;
use crate::{Grid, Layers, Rect, Terrain};

/// Tiles, and a grounded body that is to walk on them.
pub(super) struct Hills<'t, T> {
    pub(super) terrain: &'t T,
    pub(super) grid: Grid,
    pub(super) layers: Layers,
    pub(super) step_height: i32,
}

impl<T: Terrain> Hills<'_, T> {
    /// Where `rect` ends that walks as much of `distance` as has such ground, with nothing over it.
    /// It must start on that ground, and be as tall as a step. Solids are the caller's to look for,
    /// in [`reach`].
    #[inline(always)]
    pub(super) fn walk(&self, rect: Rect, mut distance: i32) -> Option<Rect> {
        loop {
            match self.cross(rect, distance) {
                Ok(end) => return end,
                Err(shorter) => distance = shorter,
            }
        }
    }

    /// Follows the ground from heel to toe. An error gives the distance to where it breaks off.
    #[inline(always)]
    fn cross(&self, rect: Rect, distance: i32) -> Result<Option<Rect>, i32> {
        let (columns, rows) = (self.grid.width, self.grid.height);
        let (end, height) = (rect.offset(distance, 0), rect.bottom - rect.top);
        let (sign, first, last) = match distance < 0 {
            true => (-1, columns.index(rect.right - 1), columns.index(end.left)),
            false => (1, columns.index(rect.left), columns.index(end.right - 1)),
        };
        // Every cell from the row `head` down to the ground is empty, in the columns so far.
        let (mut column, mut head) = (first, rows.index(rect.top));
        let (mut joint, mut start_feet, mut end_feet) = (None, i32::MAX, i32::MAX);
        loop {
            let lowest = joint.unwrap_or(rect.bottom + self.step_height * (rect.right - rect.left));
            let left = column * columns.pixels;
            let Some((bottom, [on_left, on_right])) = self.ground(column, head, lowest) else {
                break;
            };
            let (entry, exit) = if sign < 0 {
                (on_right, on_left)
            } else {
                (on_left, on_right)
            };
            if joint.is_some_and(|joint| joint != bottom - i32::from(entry)) {
                break;
            }

            let highest_under = |rect: Rect| {
                if rect.right <= left || left + columns.pixels <= rect.left {
                    return i32::MAX;
                }
                let (from, to) = (
                    (rect.left - left).max(0),
                    (rect.right - left).min(columns.pixels),
                );
                match on_left.cmp(&on_right) {
                    core::cmp::Ordering::Equal => bottom - i32::from(on_left),
                    order => {
                        bottom
                            - slope_height(
                                self.grid,
                                on_left,
                                on_right,
                                if order.is_gt() { from } else { to - 1 },
                            )
                    }
                }
            };
            start_feet = start_feet.min(highest_under(rect));
            end_feet = end_feet.min(highest_under(end));

            // The body is never higher than the joints that it crosses, and its two ends.
            let feet = if column == last {
                end_feet
            } else {
                bottom - i32::from(exit)
            };
            let row = rows.index(feet - height);
            if row < head {
                if !self.are_empty(first.min(column), first.max(column), row, head) {
                    break;
                }
                head = row;
            }
            if column == last {
                return Ok(
                    (start_feet == rect.bottom).then(|| end.offset(0, end_feet - rect.bottom))
                );
            }
            (column, joint) = (column + sign, Some(feet));
        }
        let room = match sign < 0 {
            true => rect.left - (column + 1) * columns.pixels,
            false => column * columns.pixels - rect.right,
        };
        if room < 0 { Ok(None) } else { Err(room * sign) }
    }

    /// The first tile in `column` from `row` down to the pixel `lowest`, if it can be walked: the
    /// bottom of its cell, and its heights.
    #[inline(always)]
    fn ground(&self, column: i32, mut row: i32, lowest: i32) -> Option<(i32, [u16; 2])> {
        let (width, height) = (self.grid.width.pixels, self.grid.height.pixels);
        let tile = loop {
            let tile = self.terrain.sketch(column, row);
            row += 1;
            if tile.kind.blocks(self.layers) {
                break tile;
            } else if row * height > lowest {
                return None;
            }
        };
        let [left, right] = tile.heights;
        let rise = i32::from(left.abs_diff(right));
        // The thin end of a gentle slope has no pixels, and leans on the tile below.
        let is_backed = (left != 0 && right != 0) || rise >= width || self.is_backing(column, row);
        (tile.kind.is_hill(self.layers) && rise <= self.step_height * width && is_backed)
            .then_some((row * height, tile.heights))
    }

    #[inline(never)]
    fn is_backing(&self, column: i32, row: i32) -> bool {
        let tile = self.terrain.sketch(column, row);
        tile.kind.is_floor(self.layers) && tile.kind.is_hill(self.layers)
    }

    /// Whether nothing blocks in the columns `first` to `last`, from the row `top` up to `bottom`.
    #[inline(never)]
    fn are_empty(&self, first: i32, last: i32, top: i32, bottom: i32) -> bool {
        (top..bottom).all(|row| {
            (first..last + 1)
                .all(|column| !self.terrain.sketch(column, row).kind.blocks(self.layers))
        })
    }
}

/// All that a body could touch on a walk from `start` to `end`.
#[inline]
pub(super) fn reach(start: Rect, end: Rect, step_height: i32) -> Rect {
    start
        .union(end)
        .grown(1, 1 + step_height * (end.left - start.left).abs())
}
