//! The specification: the rules of motion, followed one pixel at a time over a bitmap.
//!
//! It shares no code with the mover, and is written to be read, not to be quick.

mod ride;
mod state;

use std::cell::RefCell;
use std::ops::Range;

use surefoot::{Assists, Body, Layers, Material, Side, Solid};

use crate::support::bitmap::Bitmap;
use ride::Block;
pub(crate) use state::{Report, State, upright};

const ONE: i32 = 1 << 16;
const TOP_SPEED: i32 = 1024 * ONE;
const WORLD_LIMIT: u32 = 500_000;
const UP: i32 = -1;
const DOWN: i32 = 1;

/// One tick of `body`, and each place of its top left pixel on the way. Those places, like `pixels`,
/// are in the world as turned so that the body is upright.
pub(crate) fn tick(
    pixels: &Bitmap,
    solids: &[Solid],
    body: &Body,
) -> ((State, Report), Vec<(i32, i32)>) {
    let (assists, layers, start) = (body.assists, body.layers, State::from(body));
    let blocks: Vec<_> = solids
        .iter()
        .filter(|solid| solid.blocks.to_bits() & layers.to_bits() != 0)
        .map(|solid| state::righted(Block::from(solid), body.down(), Block::rotated))
        .collect();
    let trail = RefCell::new(Vec::with_capacity(32));
    trail.borrow_mut().push((start.x, start.y));
    let mut stepper = Stepper {
        pixels,
        blocks: &blocks,
        trail: &trail,
        body: start,
        down: body.down(),
        assists,
        layers,
        k: assists.step_height.into(),
        inset: i32::from(assists.ledge_inset).min((start.width - 1) / 2),
        cornered: false,
    };

    let rides = assists.ride && !blocks.is_empty() && stepper.is_in_world();
    let crushed = rides && !stepper.ride();
    let carried = [stepper.body.x - start.x, stepper.body.y - start.y];
    let report = if crushed {
        stepper.halt()
    } else {
        stepper.tick()
    };
    let report = Report {
        carried,
        crushed,
        ..report
    };
    ((stepper.body, report), trail.take())
}

#[derive(Clone, Copy)]
struct Stepper<'a> {
    pixels: &'a Bitmap,
    blocks: &'a [Block],
    trail: &'a RefCell<Vec<(i32, i32)>>,
    body: State,
    down: Side,
    assists: Assists,
    layers: Layers,
    k: i32,
    inset: i32,
    cornered: bool,
}

impl Stepper<'_> {
    fn tick(&mut self) -> Report {
        let mut report = Report::default();
        if !self.is_in_world() || !self.is_free() {
            let Some(free) = self.way_out().filter(|_| self.is_in_world()) else {
                return Report {
                    stuck: true,
                    ..self.halt()
                };
            };
            self.go_to(free);
            (self.body.grounded, report.pushed_out) = (false, true);
        }

        let mut wanted = [0, 1].map(|axis| {
            let total = self.body.speed[axis].saturating_add(self.body.remainder[axis]);
            let total = total.clamp(-TOP_SPEED, TOP_SPEED);
            self.body.remainder[axis] = total % ONE;
            total / ONE
        });
        let rising = self.body.speed[1] < 0;
        self.body.grounded &= !rising;
        let mut holding_on = *self;
        holding_on.assists.drop_through = false;
        if self.assists.drop_through && !rising && holding_on.ledge_holds() {
            wanted[1] = wanted[1].max(1 + i32::from(self.assists.ledge_grace));
        }

        let mut legs = 1;
        while wanted[0].abs().min(wanted[1].abs()) > 4 * legs {
            legs *= 2;
        }
        let (mut done, mut stopped) = ([0; 2], [false; 2]);
        for leg in 1..=legs {
            while !stopped[0] && done[0] != wanted[0] * leg / legs {
                stopped[0] = !self.step_sideways(wanted[0].signum());
                done[0] += if stopped[0] { 0 } else { wanted[0].signum() };
            }
            if !self.body.grounded && !rising {
                self.take_grace();
            }
            while !stopped[1] && done[1] != wanted[1] * leg / legs {
                stopped[1] = !self.step_vertically(wanted[1].signum());
                done[1] += if stopped[1] { 0 } else { wanted[1].signum() };
                report.landed |= stopped[1] && !rising && !self.body.grounded;
            }
        }
        for _ in 0..self.assists.edge_slide {
            self.slide_off_edge();
        }

        (report.wall, report.ceiling) = (stopped[0], stopped[1] && rising);
        report.unspent = [wanted[0] - done[0], wanted[1] - done[1]];
        let stayed = self.body.grounded;
        self.body.grounded = (!rising || report.ceiling)
            && self.blocked_y(DOWN)
            && (stayed || self.steep(DOWN).is_none());
        report.landed |= self.body.grounded && !stayed;
        stopped[1] |= self.body.grounded;
        for axis in (0..2).filter(|&axis| stopped[axis]) {
            (self.body.speed[axis], self.body.remainder[axis]) = (0, 0);
        }
        report
    }

    fn halt(&mut self) -> Report {
        (self.body.speed, self.body.remainder, self.body.grounded) = ([0; 2], [0; 2], false);
        Report::default()
    }

    /// Every move goes through here: up or down, and then across.
    fn go_to(&mut self, to: Self) {
        while (self.body.x, self.body.y) != (to.body.x, to.body.y) {
            match (to.body.y - self.body.y).signum() {
                0 => self.body.x += (to.body.x - self.body.x).signum(),
                way => self.body.y += way,
            }
            self.trail.borrow_mut().push((self.body.x, self.body.y));
        }
    }

    fn way_out(self) -> Option<Self> {
        for distance in 1..=i32::from(self.assists.push_out) {
            let [up, left, right, down] = [(0, -1), (-1, 0), (1, 0), (0, 1)]
                .map(|(x, y)| self.moved(x * distance, y * distance));
            match [up, left, right, down].map(Self::is_free) {
                [true, ..] => return Some(up),
                [_, true, false, _] => return Some(left),
                [_, false, true, _] => return Some(right),
                [.., true] => return Some(down),
                _ => {}
            }
        }
        None
    }

    fn step_sideways(&mut self, side: i32) -> bool {
        let mut next = self.past(side, UP);
        if !self.body.grounded {
            next = next.filter(|to| to.body.y == self.body.y || to.steep(DOWN).is_none());
            next = next.or_else(|| self.past(side, DOWN));
        }
        if let Some(next) = next {
            self.go_to(next);
            self.snap();
        }
        next.is_some()
    }

    /// A sideways step, after the fewest vertical steps, up to k, that unblock it.
    fn past(mut self, side: i32, dodge: i32) -> Option<Self> {
        for _ in 0..=self.k {
            if !self.blocked_x(side) {
                return Some(self.moved(side, 0));
            }
            if self.blocked_y(dodge) {
                break;
            }
            self = self.moved(0, dodge);
        }
        None
    }

    fn snap(&mut self) {
        if self.body.grounded {
            match (0..=self.k).find(|&drop| self.moved(0, drop).blocked_y(DOWN)) {
                Some(drop) => self.go_to(self.moved(0, drop)),
                None => self.body.grounded = false,
            }
        }
    }

    fn step_vertically(&mut self, way: i32) -> bool {
        if self.blocked_y(way) {
            if self.body.grounded {
                return false;
            }
            let Some(shift) = self.steep(way).or_else(|| self.corner(way)) else {
                return false;
            };
            self.go_to(self.moved(shift, 0));
        }
        self.go_to(self.moved(0, way));
        self.body.grounded = false;
        true
    }

    /// The open side of a steep foothold or ceiling.
    fn steep(self, way: i32) -> Option<i32> {
        [-1, 1].into_iter().find(|&open| {
            self.past(-open, -way).is_none()
                && !self.blocked_x(open)
                && (0..=self.k).all(|drop| !self.moved(open, way * drop).blocked_y(way))
        })
    }

    fn corner(&mut self, way: i32) -> Option<i32> {
        if way != UP || std::mem::replace(&mut self.cornered, true) {
            return None;
        }
        for shift in 1..=i32::from(self.assists.corner_correction) {
            let works = |side: i32| {
                side != -self.body.speed[0].signum()
                    && (0..shift).all(|done| !self.moved(side * done, 0).blocked_x(side))
                    && !self.moved(side * shift, 0).blocked_y(UP)
            };
            match (works(-1), works(1)) {
                (true, true) => return None,
                (true, false) => return Some(-shift),
                (false, true) => return Some(shift),
                (false, false) => {}
            }
        }
        None
    }

    fn take_grace(&mut self) {
        let mut lifted = *self;
        for _ in 0..self.assists.ledge_grace {
            if self.blocked_y(DOWN) || lifted.blocked_y(UP) {
                return;
            }
            lifted.body.y -= 1;
            if lifted.ledge_holds() {
                self.go_to(lifted);
            }
        }
    }

    fn slide_off_edge(&mut self) {
        for side in [-1, 1] {
            let allowed = self.body.grounded && side != -self.body.speed[0].signum();
            if allowed && self.tips_toward(side) && !self.blocked_x(side) {
                self.go_to(self.moved(side, 0));
                return self.snap();
            }
        }
    }

    /// The half toward `side` is not held, here or a pixel further on, and the ground under the
    /// other half ends before it reaches the centre.
    fn tips_toward(self, side: i32) -> bool {
        let width = self.body.width;
        let is_ground = |body: Self, index: i32, y: i32| {
            let x = body.body.x + if side > 0 { index } else { width - 1 - index };
            self.is(Material::Solid, x, y) || body.is_ledge(x, y)
        };
        let last_held = |body| (0..width).rfind(|&index| is_ground(body, index, self.feet()));
        let Some(held) = last_held(self) else {
            return false;
        };
        if last_held(self.moved(side, 0)).max(Some(held)) >= Some(width / 2) {
            return false;
        }
        let mut ground = self.feet();
        for index in held + 1..(width + 1) / 2 {
            match (ground..=ground + self.k).find(|&y| is_ground(self, index, y)) {
                Some(y) => ground = y,
                None => return true,
            }
        }
        false
    }

    fn blocked_y(self, way: i32) -> bool {
        let row = if way == DOWN {
            self.feet()
        } else {
            self.body.y - 1
        };
        let blocks = |x| {
            self.is(Material::Solid, x, row) || (way == UP && self.is(Material::FacingDown, x, row))
        };
        self.columns().any(blocks) || (way == DOWN && self.ledge_holds())
    }

    fn ledge_holds(self) -> bool {
        let underfoot = |x| self.is_ledge(x, self.feet());
        let climbs_at = |x| (1..=self.k).any(|up| self.is_ledge(x, self.feet() - up));
        let mut run_starts = self
            .columns()
            .filter(|&x| underfoot(x) && !underfoot(x - 1));
        run_starts.any(|start| {
            let end = (start..).find(|&x| !underfoot(x)).unwrap();
            !climbs_at(start - 1) && !climbs_at(end)
        })
    }

    fn blocked_x(self, side: i32) -> bool {
        let edge = if side > 0 {
            self.body.x + self.body.width - 1
        } else {
            self.body.x
        };
        let front = edge - side * self.inset;
        let ledge_blocks = |row: i32| {
            self.moved(side, 0).is_ledge(front + side, row)
                && !(row - self.k..self.feet()).any(|y| self.is_ledge(front, y))
        };
        let one_way = if side > 0 {
            Material::FacingLeft
        } else {
            Material::FacingRight
        };
        self.rows()
            .any(|y| self.is(Material::Solid, edge + side, y) || self.is(one_way, edge + side, y))
            || (self.feet() - self.k..self.feet()).any(ledge_blocks)
    }

    /// Whether there is a ledge pixel that this body can meet.
    fn is_ledge(self, x: i32, y: i32) -> bool {
        let columns = self.columns();
        !self.assists.drop_through
            && (columns.start + self.inset..columns.end - self.inset).contains(&x)
            && self.is(Material::Ledge, x, y)
    }

    /// The limit is on the corner that is at the top left before the world is turned.
    fn is_in_world(self) -> bool {
        let (columns, rows) = (self.columns(), self.rows());
        let corner = match self.down {
            Side::Down => [columns.start, rows.start],
            Side::Right => [columns.end, rows.start],
            Side::Up => [columns.end, rows.end],
            Side::Left => [columns.start, rows.end],
        };
        corner.iter().all(|at| at.unsigned_abs() <= WORLD_LIMIT)
    }

    fn is_free(self) -> bool {
        !self
            .pixels
            .has_solid(self.columns(), self.rows(), self.layers)
            && !self
                .blocks
                .iter()
                .any(|block| block.is_solid_in(self.columns(), self.rows()))
    }

    #[inline]
    fn is(self, material: Material, x: i32, y: i32) -> bool {
        self.pixels.at(x, y, self.layers) == material
            || self.blocks.iter().any(|block| block.at(x, y) == material)
    }

    fn moved(mut self, x: i32, y: i32) -> Self {
        (self.body.x, self.body.y) = (self.body.x + x, self.body.y + y);
        self
    }

    fn columns(self) -> Range<i32> {
        self.body.x..self.body.x + self.body.width
    }

    fn rows(self) -> Range<i32> {
        self.body.y..self.feet()
    }

    /// The row directly under the body.
    fn feet(self) -> i32 {
        self.body.y + self.body.height
    }
}
