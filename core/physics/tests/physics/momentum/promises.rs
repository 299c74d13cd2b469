//! The mover's promises, kept by a runner in random worlds.

use fastrand::Rng;
use surefoot::{Angle, Controls, Fx, Grid, Momentum, Point, Rect, Runner, Velocity};

use crate::promises::for_bodies_in;
use crate::support::random;
use crate::support::world::{World, mirrored_rect, mirrored_solid};

fn runner_in(rect: Rect) -> (Runner, Momentum) {
    let tuning = Momentum {
        player_width: rect.width() as u16,
        player_height: rect.height() as u16,
        ..Momentum::default()
    };
    let mut runner = Runner::new(Point::ZERO, &tuning);
    runner.body.teleport(rect.corner());
    (runner, tuning)
}

/// Now and then, a new velocity of up to 64 px a tick.
fn throw(rng: &mut Rng) -> Option<Velocity> {
    let top = random::spread(rng, 2, 64) << 16;
    let mut speed = || Fx::from_bits(rng.i32(-top..=top));
    Some(Velocity::new(speed(), speed())).filter(|_| rng.u8(..30) == 0)
}

#[test]
fn mirroring_the_level_mirrors_a_runner_and_it_is_never_inside() {
    let (rng, mut ticks_on_walls) = (&mut Rng::with_seed(11), 0);
    for_bodies_in(random::world, |world, pixels, body, _| {
        let (mut world, mut mirror) = (world.clone(), world.mirrored());
        let ((mut runner, tuning), (mut twin, _)) = (
            runner_in(body.rect()),
            runner_in(mirrored_rect(body.rect())),
        );
        (runner.body.layers, twin.body.layers) = (body.layers, body.layers);
        let (mut controls, has_solids) = (Controls::default(), rng.u8(..4) == 0);
        for _ in 0..150 {
            random::press(rng, &mut controls);
            if let Some(Velocity { x, y }) = throw(rng) {
                runner.body.set_world_velocity(Velocity::new(x, y));
                twin.body.set_world_velocity(Velocity::new(-x, y));
            }
            if has_solids {
                random::move_solids(rng, &mut world.solids, &runner.body);
                mirror.solids = world.solids.iter().map(mirrored_solid).collect();
            }
            let moved = runner.step(&world, &tuning, controls);
            twin.step(
                &mirror,
                &tuning,
                Controls {
                    left: controls.right,
                    right: controls.left,
                    ..controls
                },
            );

            assert!(
                moved.crushed || moved.stuck || pixels.is_free(&runner.body, &world),
                "{runner:?}"
            );
            assert!(
                has_solids || !(moved.pushed_out || moved.stuck),
                "{runner:?}"
            );
            let Velocity { x, y } = runner.body.world_velocity();
            assert_eq!(
                (
                    mirrored_rect(runner.body.rect()),
                    Velocity::new(-x, y),
                    runner.ground_angle().map(|angle| -angle)
                ),
                (
                    twin.body.rect(),
                    twin.body.world_velocity(),
                    twin.ground_angle()
                )
            );
            ticks_on_walls += u32::from(runner.body.down() != body.down());
        }
    });
    assert!(ticks_on_walls > 1000, "only {ticks_on_walls} on walls");
}

#[test]
fn a_runner_finds_no_seams() {
    let rng = &mut Rng::with_seed(12);
    for _ in 0..150 {
        let grid = Grid::new(2 * rng.u16(4..20), 2 * rng.u16(4..20)).unwrap();
        let world = World {
            walled: true,
            ..random::world_on(rng, grid)
        };
        let finer = world.subdivided();
        let (mut runner, tuning) = runner_in(random::body(rng, &world).rect());
        let mut controls = Controls::default();
        for _ in 0..400 {
            random::press(rng, &mut controls);
            runner.body.velocity = throw(rng).unwrap_or(runner.body.velocity);
            let mut twin = runner;
            runner.step(&world, &tuning, controls);
            twin.step(&finer, &tuning, controls);
            assert_eq!(runner, twin);
        }
    }
}

#[test]
fn no_tuning_or_speed_overflows() {
    let rng = &mut Rng::with_seed(13);
    for _ in 0..300 {
        let world = random::world(rng);
        let (mut runner, mut tuning) = runner_in(random::body(rng, &world).rect());
        for name in &Momentum::NAMES[2..] {
            let value = Fx::from_int([0, 1, 255, 1024, 32_767][rng.usize(..5)]);
            if rng.u8(..3) == 0 && tuning.set(name, value).is_ok() {
                assert_eq!(tuning.get(name), Some(value));
            }
        }
        let mut controls = Controls::default();
        for _ in 0..12 {
            random::press(rng, &mut controls);
            let mut extreme = || [Fx::MIN, Fx::ZERO, Fx::MAX][rng.usize(..3)];
            runner.body.velocity = Velocity::new(extreme(), extreme());
            let before = runner.body.rect().corner();
            runner.step(&world, &tuning, controls);
            assert!((runner.body.rect().corner() - before).x.abs() <= 32_768 * 2);
        }
    }
}

#[test]
fn sine_and_cosine_are_true_and_exactly_symmetric() {
    for angle in (i8::MIN..=i8::MAX).map(Angle::from_steps) {
        let radians = f64::from(angle.steps()) * std::f64::consts::TAU / 256.0;
        assert!((super::float(angle.sin()) - radians.sin()).abs() < 1.0 / 65536.0);
        assert!((super::float(angle.cos()) - radians.cos()).abs() < 1.0 / 65536.0);
        assert_eq!(
            ((-angle).sin(), (-angle).cos()),
            (-angle.sin(), angle.cos())
        );
        assert_eq!((Angle::HALF - angle).sin(), angle.sin());
        assert_eq!((Angle::QUARTER - angle).sin(), angle.cos());
    }
}
