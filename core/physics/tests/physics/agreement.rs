//! The mover against the naive stepper.

use std::ops::Range;

use fastrand::Rng;
use surefoot::Moved;

use crate::stepper::{self, Report, State};
use crate::support::bitmap::Bitmap;
use crate::support::random::{self, Driver};

const BODIES: u64 = 20;
const TICKS: u64 = 100;
const WORLDS: u64 = 2600;
const _: () = assert!(WORLDS * BODIES * TICKS >= 5_000_000);

// Two halves, so that they run side by side.
#[test]
fn the_mover_agrees_with_the_stepper_in_the_first_half_of_the_worlds() {
    compare(0..WORLDS / 2);
}

#[test]
fn the_mover_agrees_with_the_stepper_in_the_second_half_of_the_worlds() {
    compare(WORLDS / 2..WORLDS);
}

fn compare(seeds: Range<u64>) {
    let mut seen = [0; 6];
    for seed in seeds {
        let rng = &mut Rng::with_seed(seed);
        let world = random::world(rng);
        let pixels = Bitmap::new(&world);
        for _ in 0..BODIES {
            let (mut body, mut driver) = (random::body(rng, &world), Driver::new(rng));
            for _ in 0..TICKS {
                driver.drive(&mut body);
                let before = body;
                let expected = stepper::tick(&pixels, State::from(&body), body.assists);
                let moved = body.step(&world);
                assert_eq!(
                    (State::from(&body), report(&moved)),
                    expected,
                    "seed {seed}, from {before:?}"
                );

                let events = [
                    body.is_grounded(),
                    moved.hit_wall(),
                    moved.hit_ceiling(),
                    moved.landed(),
                    moved.pushed_out,
                    moved.stuck,
                ];
                seen.iter_mut()
                    .zip(events)
                    .for_each(|(count, happened)| *count += u32::from(happened));
                if moved.stuck || !body.rect().overlaps(world.bounds()) {
                    body = random::body(rng, &world);
                } else if rng.u8(..) == 0 {
                    // Somewhere else, inside or not, without a look.
                    body.teleport(random::body(rng, &world).rect().corner());
                }
            }
        }
    }
    assert!(
        seen.iter().all(|&count| count > 200),
        "the worlds are too tame: {seen:?}"
    );
}

#[test]
fn they_agree_when_the_terrain_changes_under_a_body() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let grid = surefoot::Grid::new(rng.u16(4..20), rng.u16(4..20)).unwrap();
        let worlds = [(); 2].map(|()| random::world_on(rng, grid));
        let bitmaps = worlds.each_ref().map(Bitmap::new);
        let (mut body, mut driver) = (random::body(rng, &worlds[0]), Driver::new(rng));
        for tick in 0..400 {
            let current = tick / 7 % 2;
            driver.drive(&mut body);
            let expected = stepper::tick(&bitmaps[current], State::from(&body), body.assists);
            let moved = body.step(&worlds[current]);
            assert_eq!(
                (State::from(&body), report(&moved)),
                expected,
                "seed {seed}, tick {tick}"
            );
            if moved.stuck || !body.rect().overlaps(worlds[0].bounds()) {
                body = random::body(rng, &worlds[current]);
            }
        }
    }
}

pub(crate) fn report(moved: &Moved) -> Report {
    Report {
        wall: moved.hit_wall(),
        ceiling: moved.hit_ceiling(),
        landed: moved.landed(),
        unspent: [moved.unspent.x, moved.unspent.y],
        pushed_out: moved.pushed_out,
        stuck: moved.stuck,
    }
}
