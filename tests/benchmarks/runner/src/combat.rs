//! What finding hits costs, beside moving the monsters that are shot at.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use surefoot::{
    Body, Flight, Fx, HitBox, HitBoxes, Patrol, Point, Projectile, Rect, Size, SpatialIndex,
    Terrain, Velocity, fx,
};

use crate::scene::{BODY, Scene};

const MONSTERS_A_SHOT: usize = 10;
const MOST_SHOTS: usize = 20_000;
const TICKS: usize = 600;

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

/// Nanoseconds a monster a tick: for its patrol, and for flying the shots and finding their hits.
pub fn time(scene: &Scene) -> [(&'static str, f64); 2] {
    let shots = (scene.starts.len() / MONSTERS_A_SHOT).clamp(1, MOST_SHOTS);
    // An index is as large as its type says, so a game would pick one to suit.
    let [patrol, combat] = match shots {
        ..=200 => play::<200>(scene, shots),
        201..=2000 => play::<2000>(scene, shots),
        _ => play::<MOST_SHOTS>(scene, shots),
    };
    let each = |time: Duration| time.as_secs_f64() * 1e9 / (TICKS * scene.starts.len()) as f64;
    [
        ("hills-patrol", each(patrol)),
        ("hills-combat", each(combat)),
    ]
}

fn play<const SHOTS: usize>(scene: &Scene, shots: usize) -> [Duration; 2] {
    let (map, rng) = (scene.map(), &mut Rng::with_seed(scene.seed));
    let mut monsters: Vec<_> = scene
        .starts
        .iter()
        .map(|&(corner, _)| Body::new(corner, BODY))
        .collect();
    let mut shots: Vec<_> = (0..shots).map(|_| fire(scene, rng)).collect();
    let (mut flights, mut times) = (Vec::new(), [Duration::ZERO; 2]);
    for _ in 0..TICKS {
        let start = Instant::now();
        for monster in &mut monsters {
            Patrol::DEFAULT.step(monster, &map);
        }
        let moved = Instant::now();
        black_box(shoot::<SHOTS>(&mut shots, &mut flights, &monsters, &map));
        times = [times[0] + (moved - start), times[1] + moved.elapsed()];

        for (shot, _) in shots
            .iter_mut()
            .zip(&flights)
            .filter(|(_, flight)| flight.stopped)
        {
            *shot = fire(scene, rng);
        }
    }
    times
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
