//! The rule for solids: they move before the body, all together on X and then on Y.

use std::ops::Range;

use surefoot::{Material, Solid};

use super::{DOWN, State, Stepper};
use crate::support::world::rotated_side;

/// A solid, somewhere along its move.
#[derive(Clone)]
pub(super) struct Block {
    columns: Range<i32>,
    rows: Range<i32>,
    material: Material,
    /// The whole of this tick's move.
    travel: [i32; 2],
    speed: [i32; 2],
}

impl From<&Solid> for Block {
    fn from(solid: &Solid) -> Self {
        let rect = solid.rect();
        Self {
            columns: rect.left..rect.right,
            rows: rect.top..rect.bottom,
            material: solid.material(),
            travel: [solid.travel().x, solid.travel().y],
            speed: [solid.velocity().x.to_bits(), solid.velocity().y.to_bits()],
        }
    }
}

impl Block {
    /// After a quarter turn clockwise about the origin.
    pub(super) fn rotated(self) -> Self {
        let face = self.material.face().map(rotated_side);
        Self {
            columns: -self.rows.end..-self.rows.start,
            rows: self.columns,
            material: face.map_or(self.material, Material::facing),
            travel: [-self.travel[1], self.travel[0]],
            speed: [-self.speed[1], self.speed[0]],
        }
    }

    pub(super) fn at(&self, x: i32, y: i32) -> Material {
        let is_on_face = match self.material {
            Material::Ledge => y == self.rows.start,
            Material::FacingDown => y == self.rows.end - 1,
            Material::FacingLeft => x == self.columns.start,
            Material::FacingRight => x == self.columns.end - 1,
            _ => true,
        };
        if is_on_face && self.columns.contains(&x) && self.rows.contains(&y) {
            self.material
        } else {
            Material::Empty
        }
    }

    fn is_solid(&self) -> bool {
        self.material == Material::Solid
    }

    /// Whether it blocks as the one-way `face` does.
    fn has(&self, face: Material) -> bool {
        self.is_solid() || self.material == face
    }

    pub(super) fn is_solid_in(&self, columns: Range<i32>, rows: Range<i32>) -> bool {
        self.is_solid() && meet(&self.columns, &columns) && meet(&self.rows, &rows)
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
        if meet(&self.rows, &(body.y..body.y + body.height)) {
            if self.columns.end <= body.x && self.has(Material::FacingRight) {
                least = self.columns.end + self.travel[0] - body.x;
            }
            if self.columns.start >= body.x + body.width && self.has(Material::FacingLeft) {
                most = self.columns.start + self.travel[0] - body.x - body.width;
            }
        }
        (least, most)
    }
}

fn meet(a: &Range<i32>, b: &Range<i32>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The wish, kept within the bounds of the one-ways and then of the others, and those last bounds.
/// If a pair crosses, the wish is kept between them.
fn bounded(
    mut wish: i32,
    blocks: &[Block],
    bounds: impl Fn(&Block) -> (i32, i32),
) -> (i32, i32, i32) {
    let (mut least, mut most) = (0, 0);
    for is_solid in [false, true] {
        let all = blocks
            .iter()
            .filter(|block| block.is_solid() == is_solid)
            .map(&bounds);
        (least, most) = all.fold((i32::MIN, i32::MAX), |a, b| (a.0.max(b.0), a.1.min(b.1)));
        wish = wish.clamp(least.min(most), least.max(most));
    }
    (wish, least, most)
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
        let (distance, least, most) = bounded(wish, blocks, |block| block.bounds_x(start));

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
            block.is_solid()
                && meet(&block.rows, &self.rows())
                && is_violated(block, self.body.x - start.x)
        };
        least <= most && !blocks.iter().any(is_caught)
    }

    fn ride_y(&mut self, blocks: &[Block], may_stand: bool) -> bool {
        let supporters = blocks
            .iter()
            .filter(|block| may_stand && self.stands_on(block));
        let wish = supporters
            .map(|block| block.travel[1])
            .max()
            .unwrap_or(0)
            .max(0);
        let start = *self;
        for block in blocks.iter().filter(|block| start.bounds_y(block).0 > 0) {
            self.body.speed[1] = self.body.speed[1].max(block.speed[1]);
        }

        let (distance, least, most) = bounded(wish, blocks, |block| start.bounds_y(block));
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

    /// The least and the most that `block`, which has yet to move on Y, lets the body move.
    fn bounds_y(self, block: &Block) -> (i32, i32) {
        let (mut least, mut most) = (i32::MIN, i32::MAX);
        if self.is_in_line_with(block) {
            if block.rows.end <= self.body.y && block.has(Material::FacingDown) {
                least = block.rows.end + block.travel[1] - self.body.y;
            }
            if block.rows.start >= self.feet() && block.has(Material::Ledge) {
                most = block.rows.start + block.travel[1] - self.feet();
            }
        }
        (least, most)
    }

    fn stands_on(self, block: &Block) -> bool {
        block.rows.start == self.feet() && block.has(Material::Ledge) && self.is_in_line_with(block)
    }

    fn is_in_line_with(self, block: &Block) -> bool {
        let is_ledge = block.material == Material::Ledge;
        let inset = if is_ledge { self.inset } else { 0 };
        let columns = self.columns().start + inset..self.columns().end - inset;
        meet(&block.columns, &columns) && !(is_ledge && self.assists.drop_through)
    }
}
