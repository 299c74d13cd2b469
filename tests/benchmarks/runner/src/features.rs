//! The rest of the physics on the hills, each part at a usual size and at ten times that.

use std::hint::black_box;
use std::time::Instant;

use surefoot::{
    Body, Controls, Crates, Effect, Fx, Grid, Momentum, Patrol, Player, Point, Projectile, Runner,
    Side, Size, Solid, Terrain, TileMap, Tuning, Velocity, cast_ray, fx,
};
use surefoot_benchmarks::scene::{BODY, Plan, Scene};

const ITEMS: usize = 200;
const TICKS: usize = 200;
const ROUNDS: usize = 5;

/// Gives nanoseconds an item a tick, for a scene and a size.
type Timer = fn(&Scene, u16) -> f64;

/// Each is named for what its sizes measure.
const FEATURES: [(&str, [u16; 2], Timer); 12] = [
    ("ray-length", [30, 300], rays),
    ("cast-length", [30, 300], casts),
    ("trigger-speed", [2, 20], triggers),
    ("projectile-speed", [8, 80], projectiles),
    ("player-speed", [2, 20], players),
    ("momentum-speed", [6, 60], runners),
    ("crate-count", [40, 400], crates),
    ("body-height", [10, 100], |scene, side| {
        patrols(scene, 16, Size::new(side, side), Side::Down)
    }),
    ("tile-size", [16, 160], tiles),
    ("tile-size", [18, 180], tiles),
    ("upside-down-height", [10, 100], |scene, side| {
        patrols(scene, 16, Size::new(side, side), Side::Up)
    }),
    ("snapshot-bodies", [400, 4000], snapshots),
];

/// The name and time of each feature and size that is `wanted`.
pub fn time(seed: u64, wanted: impl Fn(&str) -> bool) -> Vec<(String, f64)> {
    let scene = Scene::new(Plan::HILLS_WALK, seed, ITEMS * 20);
    let all = FEATURES.iter().flat_map(|&(name, sizes, timer)| {
        sizes.map(|size| (format!("{name}-{size}"), size, timer))
    });
    all.filter(|(name, ..)| wanted(name))
        .map(|(name, size, timer)| (name, timer(&scene, size)))
        .collect()
}

/// The time that `tick` takes, at its best in each tick of several plays.
fn best<T: Clone>(start: &T, items: usize, tick: impl Fn(&mut T, usize)) -> f64 {
    let mut times = [f64::INFINITY; TICKS];
    for _ in 0..ROUNDS {
        let mut state = start.clone();
        for (number, time) in times.iter_mut().enumerate() {
            let began = Instant::now();
            tick(black_box(&mut state), number);
            *time = time.min(began.elapsed().as_secs_f64());
        }
    }
    times.iter().sum::<f64>() * 1e9 / (TICKS * items) as f64
}

/// Times `tick` on an item made from each of the scene's first bodies.
fn each<T: Clone>(scene: &Scene, make: impl Fn(Body) -> T, tick: impl Fn(&mut T, usize)) -> f64 {
    let items = Vec::from_iter(
        scene.starts[..ITEMS]
            .iter()
            .map(|&(corner, _)| make(Body::new(corner, BODY))),
    );
    best(&items, ITEMS, |items, number| {
        items
            .iter_mut()
            .zip(number..)
            .for_each(|(item, turn)| tick(item, turn));
    })
}

/// Mostly level, as a line of sight is.
fn aim(turn: usize, length: u16) -> Point {
    let length = i32::from(length);
    Point::new(
        if turn.is_multiple_of(2) {
            length
        } else {
            -length
        },
        (turn % 9) as i32 * length / 16 - length / 4,
    )
}

fn rays(scene: &Scene, length: u16) -> f64 {
    let map = scene.map();
    each(
        scene,
        |body| body.rect().corner(),
        |&mut from, turn| {
            black_box(cast_ray(&map, from, from + aim(turn, length)));
        },
    )
}

fn casts(scene: &Scene, length: u16) -> f64 {
    let map = scene.map();
    each(
        scene,
        |body| body,
        |body, turn| _ = black_box(body.cast(&map, aim(turn, length))),
    )
}

fn triggers(scene: &Scene, speed: u16) -> f64 {
    let map = scene.map();
    each(
        scene,
        |body| body,
        |body, turn| {
            let sign = if controls(turn).left { -1 } else { 1 };
            body.velocity = Velocity::new(Fx::from_int(sign * i32::from(speed)), fx!(4));
            body.step_through(&map, |area| {
                _ = black_box(map.has_effect(area, Effect::Hazard))
            });
        },
    )
}

fn projectiles(scene: &Scene, speed: u16) -> f64 {
    let (map, velocity) = (
        scene.map(),
        Velocity::new(Fx::from_int(speed.into()), fx!(0.25)),
    );
    let fired = |body: Body| [Projectile::new(body.rect().corner(), Size::new(4, 4), velocity); 2];
    each(scene, fired, |[shot, new], _| {
        if shot.step(&map).stopped {
            *shot = *new;
        }
    })
}

/// To and fro, jumping now and then.
fn controls(turn: usize) -> Controls {
    let left = turn % 160 < 80;
    Controls {
        left,
        right: !left,
        jump: turn % 128 < 16,
        ..Controls::default()
    }
}

fn players(scene: &Scene, speed: u16) -> f64 {
    let tuning = Tuning {
        run_speed: Fx::from_int(speed.into()),
        run_acceleration: fx!(2),
        ..Tuning::default()
    };
    let map = scene.map();
    each(
        scene,
        |body| Player::new(body.feet(), &tuning),
        |player, turn| _ = player.step(&map, &tuning, controls(turn)),
    )
}

fn runners(scene: &Scene, speed: u16) -> f64 {
    let tuning = Momentum {
        run_speed: Fx::from_int(speed.into()),
        run_acceleration: fx!(2),
        ..Momentum::default()
    };
    let map = scene.map();
    each(
        scene,
        |body| Runner::new(body.feet(), &tuning),
        |runner, turn| _ = runner.step(&map, &tuning, controls(turn)),
    )
}

fn crates(scene: &Scene, count: u16) -> f64 {
    let (map, starts) = (scene.map(), &scene.starts[..count.into()]);
    let crates = Vec::from_iter(
        starts
            .iter()
            .map(|&(corner, _)| Solid::new_crate(corner, BODY)),
    );
    best(&crates, crates.len(), |crates, _| {
        Crates::DEFAULT.step(&map, crates, |_, _| {})
    })
}

/// The same scene, scaled.
fn tiles(scene: &Scene, tile: u16) -> f64 {
    patrols(
        scene,
        tile,
        Size::new(BODY.width * tile / 16, BODY.height * tile / 16),
        Side::Down,
    )
}

fn patrols(scene: &Scene, tile: u16, size: Size, down: Side) -> f64 {
    let (grid, art) = (
        Grid::new(tile, tile).expect("it is a tile's size"),
        String::from_utf8_lossy(&scene.art),
    );
    let map = TileMap::from_ascii(grid, &art).expect("the scene is a rectangle");
    let scaled = |at: i32| at * i32::from(tile) / 16;
    let placed = scene
        .starts
        .iter()
        .map(|&(corner, _)| Body::new(Point::new(scaled(corner.x), scaled(corner.y)), size));
    let mut bodies = Vec::from_iter(placed.filter(|body| body.is_free(&map)).take(ITEMS));
    bodies.iter_mut().for_each(|body| body.set_down(down));
    best(&bodies, bodies.len(), |bodies, _| {
        bodies
            .iter_mut()
            .for_each(|body| _ = Patrol::DEFAULT.step(body, &map));
    })
}

fn snapshots(scene: &Scene, count: u16) -> f64 {
    let bodies = Vec::from_iter(
        scene.starts[..count.into()]
            .iter()
            .map(|&(corner, _)| Body::new(corner, BODY)),
    );
    best(&bodies, bodies.len(), |bodies, _| {
        drop(black_box(bodies.clone()))
    })
}
