//! The order in which crates move, and which solids are near each.
//!
//! Looking through all the solids for every crate would cost their product. With no heap to keep
//! sorted lists in, the nth solid holds the nth entry of each.

use crate::terrain::Queued;
use crate::{Grid, Rect, Sketch, Solid, Terrain, Tile};

const BY_TURN: usize = 0;
const BY_LEFT: usize = 1;

/// Solids whose crates are part of the way through a tick.
pub(super) struct Queue<'a> {
    tiles: &'a dyn Terrain,
    solids: &'a mut [Solid],
    /// No solid's last move reaches further than this from where it was sorted.
    reach: i32,
    /// How many have had their turn, and whose it is.
    done: usize,
    current: usize,
}

impl<'a> Queue<'a> {
    pub(super) fn new(tiles: &'a dyn Terrain, solids: &'a mut [Solid]) -> Self {
        let mut reach = 0;
        for (index, solid) in solids.iter_mut().enumerate() {
            if solid.is_crate() {
                solid.swept = solid.rect();
            }
            reach = solid.swept.width().max(reach);
            solid.queued = Queued {
                lists: [index as u32; 2],
                left: solid.swept.left,
                is_waiting: solid.is_crate(),
            };
        }
        let mut queue = Self {
            tiles,
            solids,
            reach,
            done: 0,
            current: 0,
        };
        queue.sort(BY_TURN, |solid| solid.rect().bottom.saturating_neg());
        queue.sort(BY_LEFT, |solid| solid.queued.left);
        queue
    }

    /// The lowest crate that has yet to move, with its index.
    pub(super) fn next_crate(&mut self) -> Option<(usize, Solid)> {
        loop {
            let (index, &solid) = self.entry(BY_TURN, self.done)?;
            (self.done, self.current) = (self.done + 1, index);
            if solid.is_crate() {
                return Some((index, solid));
            }
        }
    }

    /// Ends the turn of that crate, which has `moved`.
    pub(super) fn put_back(&mut self, mut moved: Solid) {
        moved.queued.is_waiting = false;
        let span = moved
            .swept
            .right
            .max(moved.queued.left)
            .saturating_sub(moved.swept.left.min(moved.queued.left));
        self.reach = self.reach.max(span);
        if let Some(solid) = self.solids.get_mut(self.current) {
            *solid = moved;
        }
    }

    fn entry(&self, list: usize, place: usize) -> Option<(usize, &Solid)> {
        let index = *self.solids.get(place)?.queued.lists.get(list)? as usize;
        Some((index, self.solids.get(index)?))
    }

    /// A Shell sort, which needs no room and little code. Ties go by index.
    #[inline(never)]
    fn sort(&mut self, list: usize, key: fn(&Solid) -> i32) {
        let rank = |queue: &Self, place| {
            queue
                .entry(list, place)
                .map(|(index, solid)| (key(solid), index))
        };
        let mut gap = self.solids.len();
        while gap > 1 {
            gap = gap >> 2 | 1;
            for mut place in gap..self.solids.len() {
                while place >= gap && rank(self, place - gap) > rank(self, place) {
                    if let Ok([a, b]) = self.solids.get_disjoint_mut([place - gap, place])
                        && let Some((a, b)) = a
                            .queued
                            .lists
                            .get_mut(list)
                            .zip(b.queued.lists.get_mut(list))
                    {
                        core::mem::swap(a, b);
                    }
                    place -= gap;
                }
            }
        }
    }
}

/// The world as the crate whose turn it is meets it.
impl Terrain for Queue<'_> {
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.tiles.tile(column, row)
    }

    fn grid(&self) -> Grid {
        self.tiles.grid()
    }

    fn sketch(&self, column: i32, row: i32) -> Sketch {
        self.tiles.sketch(column, row)
    }

    fn sketch_corners(&self, cells: &Rect) -> Option<[Sketch; 4]> {
        self.tiles.sketch_corners(cells)
    }

    fn solids(&self) -> &[Solid] {
        self.solids
    }

    /// It does not meet itself, nor the crates above it, which will be moved out of its way.
    fn find_solids(&self, area: Rect, found: &mut dyn FnMut(usize)) {
        let top = self
            .solids
            .get(self.current)
            .map_or(0, |solid| solid.rect().top);
        let near = area.grown(self.reach, 0);
        let left_of = |entry: &Solid| {
            entry
                .queued
                .lists
                .get(BY_LEFT)
                .and_then(|&index| self.solids.get(index as usize))
        };
        let mut place = self.solids.partition_point(|entry| {
            left_of(entry).is_some_and(|solid| solid.queued.left < near.left)
        });
        while let Some((index, solid)) = self
            .entry(BY_LEFT, place)
            .filter(|(_, solid)| solid.queued.left <= near.right)
        {
            let yields =
                index == self.current || (solid.queued.is_waiting && solid.rect().bottom <= top);
            if solid.has_been_in(area) && !yields {
                found(index);
            }
            place += 1;
        }
    }
}

/// Leaves no trace, so that equal solids are equal values.
impl Drop for Queue<'_> {
    fn drop(&mut self) {
        self.solids
            .iter_mut()
            .for_each(|solid| solid.queued = Queued::NOT);
    }
}
