//! The mover against the naive stepper.

use std::ops::Range;

use fastrand::Rng;
use surefoot::{Assists, Moved, Point, Rect};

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
                let expected = stepper::tick(&pixels, &[], &body).0;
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
            let expected = stepper::tick(&bitmaps[current], &[], &body).0;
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

#[test]
fn they_agree_among_moving_solids_and_on_every_pixel_of_the_way() {
    let (mut carried, mut crushed) = (0, 0);
    for seed in 20_000..20_600 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random::world(rng);
        let pixels = Bitmap::new(&world);
        let (mut body, mut driver) = (random::body(rng, &world), Driver::new(rng));
        for _ in 0..2000 {
            driver.drive(&mut body);
            random::move_solids(rng, &mut world.solids, &body);
            let (before, mut watched, mut areas) = (body, body, Vec::new());
            let (expected, trail) = stepper::tick(&pixels, &world.solids, &body);
            let moved = body.step(&world);
            assert_eq!(
                (State::from(&body), report(&moved)),
                expected,
                "seed {seed}, from {before:?} among {:?}",
                world.solids
            );
            assert_eq!(
                (
                    watched.step_through(&world, |area| areas.push(area)),
                    watched
                ),
                (moved, body)
            );
            assert_eq!(
                places(before.rect(), &areas),
                trail,
                "seed {seed}, from {before:?}"
            );

            let mut halves = before;
            if !halves.ride(&world).crushed {
                halves.step_with(
                    &world,
                    Assists {
                        ride: false,
                        ..before.assists
                    },
                );
            }
            assert_eq!(halves, body);

            carried += u32::from(moved.carried != Point::ZERO && !moved.crushed);
            crushed += u32::from(moved.crushed);
            if moved.stuck || !body.rect().overlaps(world.bounds()) || rng.u8(..) == 0 {
                (body, driver) = (random::body(rng, &world), Driver::new(rng));
            }
        }
    }
    assert!(
        carried > 20_000 && crushed > 1000,
        "the solids are too tame: {carried} carried, {crushed} crushed"
    );
}

/// Each place of a body that slides from `start` to the far end of each area in turn.
fn places(start: Rect, areas: &[Rect]) -> Vec<(i32, i32)> {
    assert_eq!(areas[0], start);
    let (mut rect, mut places) = (start, vec![(start.left, start.top)]);
    for area in &areas[1..] {
        let x = area.left - rect.left + area.right - rect.right;
        let y = area.top - rect.top + area.bottom - rect.bottom;
        assert!((x == 0) != (y == 0) && rect.union(rect.moved_by(Point::new(x, y))) == *area);
        for _ in 0..(x + y).abs() {
            rect = rect.moved_by(Point::new(x.signum(), y.signum()));
            places.push((rect.left, rect.top));
        }
    }
    places
}

pub(crate) fn report(moved: &Moved) -> Report {
    Report {
        wall: moved.hit_wall(),
        ceiling: moved.hit_ceiling(),
        landed: moved.landed(),
        unspent: [moved.unspent.x, moved.unspent.y],
        carried: [moved.carried.x, moved.carried.y],
        crushed: moved.crushed,
        pushed_out: moved.pushed_out,
        stuck: moved.stuck,
    }
}
