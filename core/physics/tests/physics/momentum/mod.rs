//! The runner, on courses drawn a pixel at a time.

mod half_pipe;
mod loops;
mod moves;
mod promises;

use surefoot::{
    Body, Controls, Fx, Grid, Momentum, Moved, Point, Rect, Runner, Spring, Switcher, Tile,
};

use crate::player::IDLE;
use crate::support::bitmap::{Bitmap, draw};
use crate::support::world::{World, mask};

const DOWN: Controls = Controls { down: true, ..IDLE };
const JUMP: Controls = Controls { jump: true, ..IDLE };

fn toward(sign: i32) -> Controls {
    Controls {
        left: sign < 0,
        right: sign > 0,
        ..IDLE
    }
}

fn fixed(value: f64) -> Fx {
    Fx::from_bits((value * 65536.0) as i32)
}

fn float(value: Fx) -> f64 {
    f64::from(value.to_bits()) / 65536.0
}

struct Course {
    world: World,
    pixels: Bitmap,
    switchers: Vec<Switcher>,
    springs: Vec<Spring>,
    tuning: Momentum,
}

impl Course {
    fn new(world: World) -> Self {
        Self {
            pixels: Bitmap::new(&world),
            world,
            switchers: Vec::new(),
            springs: Vec::new(),
            tuning: Momentum::default(),
        }
    }

    /// A runner that has landed with its feet at `(x, y)`, and is then given a push along the floor.
    fn runner(&self, x: i32, y: i32, speed: f64) -> Runner {
        let mut runner = Runner::new(Point::new(x, y), &self.tuning);
        assert!((0..100).any(|_| self.tick(&mut runner, IDLE).landed()));
        runner.body.velocity.x += fixed(speed);
        runner
    }

    fn tick(&self, runner: &mut Runner, controls: Controls) -> Moved {
        self.watch(runner, controls, |_| {})
    }

    /// Plays a tick. `look` sees each substep, and none may end inside anything.
    fn watch(&self, runner: &mut Runner, controls: Controls, mut look: impl FnMut(&Body)) -> Moved {
        let moved = runner.step_through(
            &self.world,
            &self.tuning,
            controls,
            |_| {},
            |body, from| {
                self.switchers
                    .iter()
                    .for_each(|switcher| switcher.act_on(body, from, &self.world));
                self.springs
                    .iter()
                    .for_each(|spring| _ = spring.act_on(body, from));
                assert!(self.pixels.is_free(body, &self.world), "inside: {body:?}");
                look(body);
            },
        );
        assert!(
            !moved.pushed_out && !moved.stuck && !moved.crushed,
            "{runner:?}"
        );
        moved
    }
}

/// A walled world that holds `area`, in which a pixel is solid if its centre `is_solid`.
fn drawn(area: Rect, is_solid: impl Fn(f64, f64) -> bool) -> World {
    let grid = Grid::DEFAULT;
    let [first, last] = [area.corner(), Point::new(area.right - 1, area.bottom - 1)]
        .map(|pixel| grid.cell_at(pixel));
    let cells = Rect {
        left: first.x,
        top: first.y,
        right: last.x + 1,
        bottom: last.y + 1,
    };
    let is_filled = |x: i32, y: i32| is_solid(f64::from(x) + 0.5, f64::from(y) + 0.5);
    World::from_fn(grid, cells, true, |column, row| {
        let cell = grid.cell_rect(Point::new(column, row));
        let filled = (0..256).filter(|at| is_filled(cell.left + at % 16, cell.top + at / 16));
        match filled.count() {
            0 => Tile::EMPTY,
            256 => Tile::SOLID,
            count => {
                let masks = [false, true].map(|by_rows| mask(cell, by_rows, is_filled));
                masks
                    .into_iter()
                    .find(|&tile| draw(tile, 16, 16).len() == count)
                    .unwrap()
            }
        }
    })
}
