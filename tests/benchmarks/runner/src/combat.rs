//! What finding hits costs, among patrolling monsters.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use surefoot::{
    Body, Flight, Fx, HitBox, HitBoxes, Patrol, Point, Projectile, Rect, Size, SpatialIndex,
    Terrain, Velocity, fx,
};
use surefoot_benchmarks::play::TIMED_TICKS;
use surefoot_benchmarks::scene::{BODY, Scene};

use crate::race::each_step;

const MONSTERS_A_SHOT: usize = 10;
const MOST_SHOTS: usize = 20_000;

const MONSTER: HitBoxes = HitBoxes {
    outer: Rect::new(Point::ZERO, BODY),
    inner: &[
        HitBox {
            rect: Rect::new(Point::ZERO, Size::new(12, 5)),
            damage_ratio: fx!(2),
        },
        HitBox {
            rect: Rect::new(Point::new(0, 5), Size::new(12, 9)),
            damage_ratio: fx!(1),
        },
    ],
};

/// Nanoseconds a monster a tick, for flying the shots and finding their hits.
pub fn time(scene: &Scene) -> f64 {
    let shots = (scene.starts.len() / MONSTERS_A_SHOT).clamp(1, MOST_SHOTS);
    // An index is as large as its type says, so a game would pick one to suit.
    let time = match shots {
        ..=200 => play::<200>(scene, shots),
        201..=2000 => play::<2000>(scene, shots),
        _ => play::<MOST_SHOTS>(scene, shots),
    };
    each_step(time, scene)
}

fn play<const SHOTS: usize>(scene: &Scene, shots: usize) -> Duration {
    let (map, rng) = (scene.map(), &mut Rng::with_seed(scene.seed));
    let mut monsters: Vec<_> = scene
        .starts
        .iter()
        .map(|&(corner, _)| Body::new(corner, BODY))
        .collect();
    let mut shots: Vec<_> = (0..shots).map(|_| fire(scene, rng)).collect();
    let (mut flights, mut time) = (Vec::new(), Duration::ZERO);
    for _ in 0..TIMED_TICKS {
        for monster in &mut monsters {
            Patrol::DEFAULT.step(monster, &map);
        }
        let start = Instant::now();
        black_box(shoot::<SHOTS>(&mut shots, &mut flights, &monsters, &map));
        time += start.elapsed();

        for (shot, _) in shots
            .iter_mut()
            .zip(&flights)
            .filter(|(_, flight)| flight.stopped)
        {
            *shot = fire(scene, rng);
        }
    }
    time
}

/// Returns the damage done. The shots pierce, so that hits stay common.
fn shoot<const SHOTS: usize>(
    shots: &mut [Projectile],
    flights: &mut Vec<Flight>,
    monsters: &[Body],
    map: &impl Terrain,
) -> Fx {
    flights.clear();
    flights.extend(shots.iter_mut().map(|shot| shot.step(map)));
    let index = SpatialIndex::<SHOTS>::new(flights.iter().map(Flight::area))
        .expect("the index suits the shots");
    let mut damage = Fx::ZERO;
    for monster in monsters {
        index.overlapping(monster.rect(), |shot| {
            let strike = MONSTER.strike(monster, Patrol::facing(monster), &flights[shot]);
            damage += strike.map_or(Fx::ZERO, |strike| strike.damage_ratio);
        });
    }
    damage
}

fn fire(scene: &Scene, rng: &mut Rng) -> Projectile {
    let (corner, _) = scene.starts[rng.usize(..scene.starts.len())];
    let velocity = Velocity::new(
        Fx::from_int(if rng.bool() { 8 } else { -8 }),
        Fx::from_int(rng.i32(-2..=2)),
    );
    Projectile::new(corner, Size::new(4, 4), velocity)
}
