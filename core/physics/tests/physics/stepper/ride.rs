//! The rule for solids: they move before the body, all together on X and then on Y.

use std::ops::Range;

use surefoot::{Material, Solid};

use super::{DOWN, State, Stepper};

/// A solid, somewhere along its move.
#[derive(Clone)]
pub(super) struct Block {
    columns: Range<i32>,
    rows: Range<i32>,
    one_way: bool,
    /// The whole of this tick's move.
    travel: [i32; 2],
    fall_speed: i32,
}

impl From<&Solid> for Block {
    fn from(solid: &Solid) -> Self {
        let rect = solid.rect();
        Self {
            columns: rect.left..rect.right,
            rows: rect.top..rect.bottom,
            one_way: solid.is_one_way(),
            travel: [solid.travel().x, solid.travel().y],
            fall_speed: solid.velocity().y.to_bits(),
        }
    }
}

impl Block {
    pub(super) fn at(&self, x: i32, y: i32) -> Material {
        match self.one_way {
            true if self.columns.contains(&x) && y == self.rows.start => Material::Ledge,
            false if self.columns.contains(&x) && self.rows.contains(&y) => Material::Solid,
            _ => Material::Empty,
        }
    }

    pub(super) fn is_solid_in(&self, columns: Range<i32>, rows: Range<i32>) -> bool {
        !self.one_way && meet(&self.columns, &columns) && meet(&self.rows, &rows)
    }

    /// Where it was before its move on each axis that is 1.
    fn before(&self, x: i32, y: i32) -> Self {
        let back = |range: &Range<i32>, by: i32| range.start - by..range.end - by;
        Self {
            columns: back(&self.columns, x * self.travel[0]),
            rows: back(&self.rows, y * self.travel[1]),
            ..*self
        }
    }

    /// The least and the most that it lets `body` move on X. The block is where it started.
    fn bounds_x(&self, body: State) -> (i32, i32) {
        let (mut least, mut most) = (i32::MIN, i32::MAX);
        if !self.one_way && meet(&self.rows, &(body.y..body.y + body.height)) {
            if self.columns.end <= body.x {
                least = self.columns.end + self.travel[0] - body.x;
            } else {
                most = self.columns.start + self.travel[0] - body.x - body.width;
            }
        }
        (least, most)
    }
}

fn meet(a: &Range<i32>, b: &Range<i32>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The wish, kept within the bounds. If those cross, it is kept between them.
fn bounded(wish: i32, least: i32, most: i32) -> i32 {
    wish.clamp(least.min(most), least.max(most))
}

impl Stepper<'_> {
    /// Returns whether the body had room.
    pub(super) fn ride(&mut self) -> bool {
        let at = |x, y| {
            self.blocks
                .iter()
                .map(|block| block.before(x, y))
                .collect::<Vec<_>>()
        };
        let (at_start, at_turn) = (at(1, 1), at(0, 1));
        if !(Stepper {
            blocks: &at_start,
            ..*self
        })
        .is_free()
        {
            return true;
        }
        let may_stand = self.body.grounded || self.body.speed[1] >= 0;
        self.ride_x(&at_start, may_stand) && self.ride_y(&at_turn, may_stand)
    }

    fn ride_x(&mut self, blocks: &[Block], may_stand: bool) -> bool {
        let start = self.body;
        let moves: Vec<_> = blocks
            .iter()
            .filter(|block| may_stand && self.stands_on(block))
            .map(|block| block.travel[0])
            .collect();
        let agree = moves.iter().all(|&x| x > 0) || moves.iter().all(|&x| x < 0);
        let on_tiles = Stepper {
            blocks: &[],
            ..*self
        }
        .blocked_y(DOWN);
        let wish = moves
            .into_iter()
            .min_by_key(|x| x.abs())
            .filter(|_| agree && !on_tiles)
            .unwrap_or(0);
        let least = blocks
            .iter()
            .map(|block| block.bounds_x(start).0)
            .max()
            .unwrap_or(i32::MIN);
        let most = blocks
            .iter()
            .map(|block| block.bounds_x(start).1)
            .min()
            .unwrap_or(i32::MAX);
        let distance = bounded(wish, least, most);

        let is_violated =
            |block: &Block, by: i32| by < block.bounds_x(start).0 || by > block.bounds_x(start).1;
        let others: Vec<_> = blocks
            .iter()
            .filter(|block| !is_violated(block, 0))
            .map(|block| block.before(-1, 0))
            .collect();
        let mut walker = Stepper {
            blocks: &others,
            ..*self
        };
        walker.body.grounded &= wish == 0;
        for _ in 0..distance.abs() {
            if !walker.step_sideways(distance.signum()) {
                break;
            }
        }
        self.body = State {
            grounded: if wish == 0 {
                walker.body.grounded
            } else {
                start.grounded
            },
            ..walker.body
        };

        let is_caught = |block: &Block| {
            meet(&block.rows, &self.rows()) && is_violated(block, self.body.x - start.x)
        };
        least <= most && !blocks.iter().any(is_caught)
    }

    fn ride_y(&mut self, blocks: &[Block], may_stand: bool) -> bool {
        let supporters = blocks
            .iter()
            .filter(|block| may_stand && self.stands_on(block));
        let mut wish = supporters
            .map(|block| block.travel[1])
            .max()
            .unwrap_or(0)
            .max(0);
        let (start, mut least, mut most) = (*self, i32::MIN, i32::MAX);
        for block in blocks.iter().filter(|block| start.is_in_line_with(block)) {
            let to_top = block.rows.start + block.travel[1] - start.feet();
            let to_bottom = block.rows.end + block.travel[1] - start.body.y;
            match (block.rows.start >= start.feet(), block.one_way) {
                (true, true) => wish = wish.min(to_top),
                (true, false) => most = most.min(to_top),
                (false, true) => {}
                (false, false) => {
                    least = least.max(to_bottom);
                    if to_bottom > 0 {
                        self.body.speed[1] = self.body.speed[1].max(block.fall_speed);
                    }
                }
            }
        }

        let distance = bounded(wish, least, most);
        for _ in 0..distance.abs() {
            if !(Stepper {
                blocks: &[],
                ..*self
            })
            .blocked_y(distance.signum())
            {
                self.go_to(self.moved(0, distance.signum()));
            }
        }
        (least..=most).contains(&(self.body.y - start.body.y))
    }

    fn stands_on(self, block: &Block) -> bool {
        block.rows.start == self.feet() && self.is_in_line_with(block)
    }

    fn is_in_line_with(self, block: &Block) -> bool {
        let inset = if block.one_way { self.inset } else { 0 };
        let columns = self.columns().start + inset..self.columns().end - inset;
        meet(&block.columns, &columns) && !(block.one_way && self.assists.drop_through)
    }
}
