//! The mover against the naive stepper, on random ticks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use rayon::prelude::*;
use surefoot::{Assists, Body, Grid, Moved, Point, Rect, Side};

use crate::stepper::{self, Report, State, upright};
use crate::support::bitmap::Bitmap;
use crate::support::random::{self, Driver};
use crate::support::turned::Turned;
use crate::support::world::World;
use crate::support::{ends, is_thorough, tidy};

const TICKS_IN_A_WORLD: u64 = 2000;
/// Large and fast bodies cost the stepper four times as much, so only these worlds have them.
const WIDE_ONE_IN: u64 = 10;

type Happened = fn(&Body, &Moved) -> bool;

/// What must often happen, or the ticks are too tame to show anything.
const EVENTS: [(&str, Happened); 12] = [
    ("ticks", |_, _| true),
    ("grounded", |body, _| body.is_grounded()),
    ("another down", |body, _| body.down() != Side::Down),
    ("near the world's limit", |body, _| {
        body.rect().left.abs() > 400_000
    }),
    ("at the speed limit", |body, _| {
        body.velocity.x.abs().trunc() >= 1024
    }),
    ("walls", |_, moved| moved.hit_wall()),
    ("ceilings", |_, moved| moved.hit_ceiling()),
    ("landings", |_, moved| moved.landed()),
    ("carried", |_, moved| moved.carried != Point::ZERO),
    ("crushed", |_, moved| moved.crushed),
    ("pushed out", |_, moved| moved.pushed_out),
    ("stuck", |_, moved| moved.stuck),
];

#[test]
fn the_mover_agrees_with_the_stepper() {
    let (ticks, stride) = if is_thorough() {
        let millions = std::env::var("SUREFOOT_MILLIONS").expect("tests/thorough sets it");
        (
            millions.parse::<u64>().expect("a number of millions") * 1_000_000,
            1,
        )
    } else {
        (8_000_000, WIDE_ONE_IN / 2)
    };
    let totals = EVENTS.map(|(name, _)| (name, AtomicU64::new(0)));
    (0..ticks / TICKS_IN_A_WORLD)
        .into_par_iter()
        .for_each(|world: u64| {
            for ((_, total), count) in totals.iter().zip(play_world(world * stride)) {
                total.fetch_add(count, Relaxed);
            }
        });
    println!("{totals:?}");
    assert!(totals.iter().all(|(_, total)| total.load(Relaxed) > 200));
}

/// Returns how often each of the [`EVENTS`] happened.
fn play_world(seed: u64) -> [u64; EVENTS.len()] {
    let rng = &mut Rng::with_seed(seed);
    let is_wide = seed.is_multiple_of(WIDE_ONE_IN);
    let [is_tidy, is_turned, has_solids, is_watched, is_extreme] =
        [4, 3, 4, 6, 8].map(|one_in| rng.u8(..one_in) == 0);
    let is_extreme = is_extreme && is_wide;
    let world = if is_tidy {
        tidy::level(rng).1
    } else {
        random::world(rng)
    };
    let world = if is_extreme {
        ends::at_the_limit(rng, &world)
    } else {
        world
    };
    let new_body = |rng: &mut Rng| match (is_wide, is_tidy) {
        (true, true) => tidy::walker(rng, &world),
        (true, false) => random::body(rng, &world),
        (false, _) => random::body_within(rng, &world, 16),
    };
    let new_driver = if is_wide { Driver::new } else { Driver::slow };
    let pixels = Bitmap::new(&world);
    let mut turned = Turned::new(&world, if is_turned { rng.usize(1..4) } else { 0 });

    let (mut counts, mut ticks_left) = ([0; EVENTS.len()], 0);
    let (mut body, mut driver) = (turned.body(&new_body(rng)), new_driver(rng));
    for _ in 0..TICKS_IN_A_WORLD {
        if ticks_left == 0 {
            let mut fresh = new_body(rng);
            ticks_left = 100;
            if is_extreme && rng.u8(..64) == 0 {
                (fresh, ticks_left) = (ends::body(rng, fresh), 2);
            }
            (body, driver) = (turned.body(&fresh), new_driver(rng));
        } else if rng.u8(..) == 0 {
            // Somewhere else, inside or not, without a look.
            body.teleport(turned.rect(new_body(rng).rect()).corner());
        }
        driver.drive(&mut body);
        if is_extreme && rng.u8(..32) == 0 {
            body.velocity = ends::velocity(rng);
        }
        if has_solids {
            random::move_solids(rng, &mut turned.world.solids, &body);
            if is_extreme && rng.u8(..64) == 0 {
                turned.world.solids = vec![ends::solid(rng, &body)];
            }
        }

        let moved = compare(&mut body, &turned.world, &pixels, is_watched, seed);
        for (count, (_, happened)) in counts.iter_mut().zip(EVENTS) {
            *count += u64::from(happened(&body, &moved));
        }
        let is_lost = moved.stuck || !body.rect().overlaps(turned.world.bounds());
        ticks_left = if is_lost { 0 } else { ticks_left - 1 };
    }
    counts
}

/// Tiny tiles, bodies and moves, with every assist, meet rare cases far sooner.
#[test]
fn they_agree_in_cramped_worlds() {
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random::cramped_world(rng);
        let pixels = Bitmap::new(&world);
        for _ in 0..20 {
            let (mut body, mut driver) = (random::body_within(rng, &world, 9), Driver::slow(rng));
            let mut assist = |most| if rng.bool() { 0 } else { rng.u8(..=most) };
            body.assists = Assists {
                step_height: 3 - assist(3),
                corner_correction: assist(4),
                ledge_inset: assist(3),
                ledge_grace: assist(5),
                edge_slide: assist(2),
                ..Assists::DEFAULT
            };
            for _ in 0..10 {
                driver.drive(&mut body);
                if seed % 4 == 0 {
                    random::move_solids(rng, &mut world.solids, &body);
                }
                compare(&mut body, &world, &pixels, seed % 3 == 0, seed);
            }
        }
    }
}

#[test]
fn they_agree_when_the_terrain_changes_under_a_body() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let grid = Grid::new(rng.u16(4..20), rng.u16(4..20)).unwrap();
        let worlds = [(); 2].map(|()| random::world_on(rng, grid));
        let bitmaps = worlds.each_ref().map(Bitmap::new);
        let (mut body, mut driver) = (random::body(rng, &worlds[0]), Driver::new(rng));
        for tick in 0..400 {
            let (world, pixels) = (&worlds[tick / 7 % 2], &bitmaps[tick / 7 % 2]);
            driver.drive(&mut body);
            let moved = compare(&mut body, world, pixels, false, seed);
            if moved.stuck || !body.rect().overlaps(world.bounds()) {
                body = random::body(rng, world);
            }
        }
    }
}

/// Steps `body` both ways. One that `is_watched` must also agree on every pixel of the way, and
/// with a ride and a step that are taken apart.
fn compare(body: &mut Body, world: &World, pixels: &Bitmap, is_watched: bool, seed: u64) -> Moved {
    let (before, solids) = (*body, &world.solids);
    let case = format_args!("seed {seed}, from {before:?} among {solids:?}");
    let (expected, trail) = stepper::tick(pixels, solids, body);
    let moved = body.step(world);
    assert_eq!(
        (State::from(&*body), Report::from(&moved)),
        expected,
        "{case}"
    );
    if is_watched {
        let (mut watched, mut areas) = (before, Vec::new());
        let report = watched.step_through(world, |area| areas.push(upright(area, before.down())));
        assert_eq!((watched, report), (*body, moved), "{case}");
        assert_eq!(
            places(upright(before.rect(), before.down()), &areas),
            trail,
            "{case}"
        );

        let mut halves = before;
        if !(before.assists.ride && halves.ride(world).crushed) {
            halves.step_with(
                world,
                Assists {
                    ride: false,
                    ..before.assists
                },
            );
        }
        assert_eq!(halves, *body, "{case}");
    }
    moved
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
