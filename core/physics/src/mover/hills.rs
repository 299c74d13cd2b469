//! Crossing many tiles of joined-up ground at once.

use super::probe::{ANY, Probe, SOLID};
use crate::{Material, Rect, Shape, Side, Tile, Turn};

/// A tile with a walkable top, as the rows at which that meets the cell's edges.
#[derive(Clone, Copy)]
struct Floor {
    row: i32,
    entry: i32,
    exit: i32,
}

impl Probe<'_> {
    /// Where up to `limit` steps of a grounded body end, as far as walkable tiles join on from its
    /// foothold with nothing over them.
    ///
    /// Neighbouring columns of such ground differ by no more than a step, so every lift and snap
    /// succeeds, and the body ends on the highest column under it whatever lay between.
    pub(super) fn hill_run(&self, rect: Rect, toward: Side, limit: i32) -> Option<Rect> {
        let (sign, columns, rows) = (toward.sign(), self.grid.width, self.grid.height);
        let toe = rect.edge(toward, 1).left;
        let foothold =
            toe - sign * self.gap(SOLID, rect.beyond(Side::Down, 1), toward.opposite())?;
        let (first, last) = (columns.index(foothold), columns.index(toe + sign * limit));
        // A ledge over a short body's head could still lift it.
        let reach = (rect.bottom - rect.top).max(self.step_height());

        let mut floor = self.floor_in(first, rows.index(rect.bottom), toward)?;
        let (mut highest, mut lowest) = (rect.bottom, rect.bottom);
        let (mut column, mut clear_from) = (first, rows.index(highest - reach));
        loop {
            let peak = highest.min(floor.entry).min(floor.exit);
            let head = rows.index(peak - reach);
            let earlier = Rect {
                left: first.min(column),
                right: first.max(column) + 1,
                top: head,
                bottom: clear_from,
            };
            if !self.are_empty(earlier)
                || !self.are_empty(Rect::at(column, head, 1, floor.row - head))
            {
                break;
            }
            (highest, lowest, clear_from) = (peak, lowest.max(floor.exit), head);
            column += sign;
            match (column - sign != last)
                .then(|| self.floor_after(floor, column, toward))
                .flatten()
            {
                Some(next) => floor = next,
                None => break,
            }
        }

        let edge_of = |column, side| self.grid.pixels_of(column, 0).edge(side, 1).left;
        let run = limit.min(sign * (edge_of(column - sign, toward) - toe));
        let lifted = rect.offset(0, highest - rect.bottom);
        let around = rect
            .union(lifted.shifted(toward, run))
            .union(self.shins(lifted));
        // The heel may be over tiles that the chain does not cover.
        let heel = around.edge(
            toward.opposite(),
            sign * (edge_of(first, toward.opposite()) - rect.edge(toward.opposite(), 1).left),
        );
        let with_ground = Rect {
            bottom: lowest + 1,
            ..around
        };
        if run <= 0 || self.has(ANY, heel) || self.solids_in(with_ground).next().is_some() {
            return None;
        }
        let end = lifted.shifted(toward, run);
        Some(end.offset(0, self.solid_room(end, Side::Down, lowest - highest)))
    }

    /// The floor in `column` that begins exactly where `floor` ends.
    fn floor_after(&self, floor: Floor, column: i32, toward: Side) -> Option<Floor> {
        let above = self.grid.height.index(floor.exit - 1);
        let row = if self.are_empty(Rect::at(column, above, 1, 1)) {
            self.grid.height.index(floor.exit)
        } else {
            above
        };
        self.floor_in(column, row, toward)
            .filter(|next| next.entry == floor.exit)
    }

    fn floor_in(&self, column: i32, row: i32, toward: Side) -> Option<Floor> {
        let (tile, cell) = (self.tile(column, row), self.grid.pixels_of(column, row));
        let full = self.grid.height.pixels;
        let (left, right) = match (tile.shape, tile.turn) {
            (Shape::Full, _) => (full, full),
            (Shape::Slope { left, right }, Turn::NONE) => {
                (full.min(left.into()), full.min(right.into()))
            }
            _ => return None,
        };
        let is_solid =
            |tile: Tile<'_>| tile.material == Material::Solid && tile.blocks.meets(self.layers);
        // The thin end of a slope may have no pixels, and lean on the tile below.
        let is_block = |tile: Tile<'_>| is_solid(tile) && tile.is_full();
        let is_backed = left.min(right) > 0 || is_block(self.tile(column, row + 1));
        let is_walkable = (left - right).abs() <= self.step_height() * self.grid.width.pixels;
        let (entry, exit) = if toward == Side::Right {
            (left, right)
        } else {
            (right, left)
        };
        (is_solid(tile) && is_walkable && is_backed).then_some(Floor {
            row,
            entry: cell.bottom - entry,
            exit: cell.bottom - exit,
        })
    }

    fn are_empty(&self, cells: Rect) -> bool {
        let mut are_empty = true;
        self.each_tile(&cells, ANY, &mut |_, _| are_empty = false);
        are_empty
    }
}
