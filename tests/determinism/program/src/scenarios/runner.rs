//! The runner, with springs and a switcher: inside a ring, and on random terrain.

use core::array;

use surefoot::{
    Angle, Body, Controls, Fx, Layers, Momentum, Point, Rect, Runner, Side, Size, Spring, Switcher,
    Terrain, Tile, Turn, Velocity, fx,
};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

const TILE: usize = 16;
/// How many tiles the largest ring's radius is.
const REACH: usize = 6;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    if random.one_in(3) {
        let world = World::lively(random);
        play(world.place(random), &world, random, log);
    } else {
        let radius = random.range(40..=(REACH * TILE) as i32);
        play(Point::new(0, radius - 2), &Ring::new(radius), random, log);
    }
}

fn play(feet: Point, terrain: &dyn Terrain, random: &mut Random, log: &mut Log<'_>) {
    let tuning = tuning(random, terrain);
    let mut runner = Runner::new(feet, &tuning);
    let spring = Spring {
        area: Rect::new(feet + random.point(60), Size::new(16, 16)),
        facing: random.pick(&Side::ALL),
        speed: random.fx(16).abs(),
    };
    let switcher = Switcher {
        area: Rect::new(feet, Size::new(0, 0)).grown(random.range(0..=40), 60),
        back: random.pick(&Side::ALL),
        grounded: random.one_in(2),
    };
    let mut held = Controls::default();
    for _ in 0..100 {
        held.left ^= random.one_in(30);
        held.right ^= random.one_in(30);
        held.jump = random.one_in(if held.jump { 2 } else { 60 });
        held.down = random.one_in(40);
        if random.one_in(25) {
            let speed = random.mostly(6, 12, 64);
            runner.body.velocity = Velocity::new(random.fx(speed), Fx::ZERO);
        }
        let (before, mut is_thrown) = (runner, false);
        let meets = |body: &mut Body, from| {
            switcher.act_on(body, from, &terrain);
            is_thrown |= spring.act_on(body, from);
        };
        let moved = runner.step_through(&terrain, &tuning, held, |area| log.observe(area), meets);
        let (body, angle) = (runner.body, runner.ground_angle());
        log.observe(body);
        log.observe(moved);
        log.observe(runner.ground_speed());
        log.observe(angle.map(|angle| [angle.sin(), angle.cos()]));
        log.observe([body.down() as i32, body.layers.to_bits().into()]);
        log.observe([runner.is_rolling(), runner.is_slipping(), is_thrown]);
        log.end_tick();

        let [was_back, is_back] = [before.body, body].map(|body| body.layers.meets(Layers::BACK));
        log.case("the runner's down", body.down() as usize, 4);
        log.event("a change of path", was_back != is_back);
        log.event("a roll", runner.is_rolling());
        log.event("a slip", runner.is_slipping());
        log.event("a throw by a spring", is_thrown);
        log.event(
            "a landing on a slope",
            moved.landed() && angle != Some(Angle::ZERO),
        );
        log.event(
            "leaving a wall or ceiling",
            before.body.down() != Side::Down && !body.is_grounded(),
        );
        if moved.stuck {
            return;
        }
    }
}

fn tuning(random: &mut Random, terrain: &dyn Terrain) -> Momentum {
    let usual = Momentum::for_tile(terrain.grid().tile_size().height.min(32));
    Momentum {
        gravity: usual.gravity + random.fx(1) * fx!(0.125),
        slope_pull: usual.slope_pull + random.fx(1) * fx!(0.0625),
        player_width: random.pick(&[usual.player_width, 5, 19]),
        ..usual
    }
}

/// A round room about the origin. A block in it stops only the upright, on the back path.
struct Ring {
    /// The lower right quarter: each row of tiles, as a mask with a column for every pixel.
    rows: [[[u8; 2]; REACH * TILE]; REACH],
}

impl Ring {
    fn new(radius: i32) -> Self {
        let column = |row: usize, x: usize| {
            let across = 2 * x as i32 + 1;
            let depth = ((4 * radius * radius - across * across).max(0).isqrt() + 1) / 2;
            [(depth - (row * TILE) as i32).max(0) as u8, 0]
        };
        Self {
            rows: array::from_fn(|row| array::from_fn(|x| column(row, x))),
        }
    }
}

impl Terrain for Ring {
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        if (column, row) == (1, 1) {
            return Tile::SOLID.blocking(Layers::BACK & Layers::UPRIGHT);
        }
        let fold = |index: i32, flip| match index {
            0.. => (index as usize, Turn::NONE),
            _ => (!index as usize, flip),
        };
        let ((column, across), (row, down)) = (fold(column, Turn::FLIP_X), fold(row, Turn::FLIP_Y));
        if column.max(row) < REACH {
            Tile::mask(&self.rows[row][column * TILE..][..TILE]).turned(across.then(down))
        } else {
            Tile::SOLID
        }
    }
}
