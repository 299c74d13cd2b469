//! Loops that cross themselves at the bottom.

use surefoot::{Controls, Layers, Point, Rect, Runner, Side, Size, Switcher, Tile};

use super::{Course, DOWN, IDLE, drawn, fixed, float, toward};

const RADII: std::ops::RangeInclusive<i32> = 40..=128;

/// The floor is y = 0, and the loop stands on it at x = 0.
fn course(radius: i32) -> Course {
    let area = Rect {
        left: -radius - 160,
        top: -2 * radius - 16,
        right: radius + 160,
        bottom: 16,
    };
    let (r, outside) = (f64::from(radius), f64::from((radius + 16) / 16 * 16));
    let mut world = drawn(area, |x, y| {
        y > 0.0 || (x.abs() < outside && x.hypot(y + r) > r)
    });
    for row in -radius / 16..0 {
        for column in world.cells.left..world.cells.right {
            let path = if column < 0 {
                Layers::BACK
            } else {
                Layers::FRONT
            };
            if world.at(column, row) != Tile::EMPTY {
                world.set(column, row, world.at(column, row).blocking(path));
            }
        }
    }
    let line = |x, top| Switcher {
        area: Rect::new(Point::new(x, top), Size::new(0, radius as u16)),
        back: Side::Left,
        grounded: false,
    };
    Course {
        switchers: vec![line(0, -2 * radius), line(radius + 32, -radius)],
        ..Course::new(world)
    }
}

/// The speed at the bottom that leaves the slipping speed at the top, against `pull` and `drag`.
fn just_enough(course: &Course, radius: i32, pull: f64, drag: f64) -> f64 {
    let (height, radius) = (f64::from(course.tuning.player_height), f64::from(radius));
    let work =
        pull * (2.0 * radius - height) + drag * std::f64::consts::PI * (radius - height / 2.0);
    (float(course.tuning.slip_speed).powi(2) + 2.0 * work).sqrt()
}

/// A runner at the bottom of the loop, on the path that leads up in the direction `sign`.
fn entering(course: &Course, radius: i32, sign: i32, speed: f64) -> Runner {
    let mut runner = course.runner(-sign * (radius + 48), 0, 0.0);
    while runner.body.feet().x * sign < -8 {
        runner.body.velocity.x = fixed(f64::from(sign));
        course.tick(&mut runner, IDLE);
    }
    runner.body.velocity.x = fixed(speed * f64::from(sign));
    runner
}

/// Whether it goes round and out of the far side, on the ground at every substep.
fn goes_round(course: &Course, radius: i32, sign: i32, speed: f64, controls: Controls) -> bool {
    let mut runner = entering(course, radius, sign, speed);
    let (mut downs, mut is_grounded) = (vec![Side::Down], true);
    for _ in 0..1000 {
        course.watch(&mut runner, controls, |body| {
            is_grounded &= body.is_grounded();
            if !downs.contains(&body.down()) {
                downs.push(body.down());
            }
        });
        if !is_grounded || runner.body.feet().x.abs() > radius + 48 {
            break;
        }
    }
    let first_wall = if sign > 0 { Side::Right } else { Side::Left };
    is_grounded
        && downs == [Side::Down, first_wall, Side::Up, first_wall.opposite()]
        && runner.body.feet().x * sign > radius + 48
}

fn speeds_from(least: f64) -> impl Iterator<Item = f64> {
    let speeds = std::iter::successors(Some(least), |speed| Some(speed * 1.19));
    speeds.take_while(|&speed| speed < 64.0).chain([64.0])
}

#[test]
fn every_loop_is_run_both_ways_from_just_enough_speed_up_to_64() {
    for radius in RADII {
        let course = course(radius);
        // Above its running speed, holding on neither helps nor hinders.
        let least = just_enough(&course, radius, float(course.tuning.slope_pull), 0.0);
        for (speed, sign) in speeds_from(least).flat_map(|speed| [(speed, 1), (speed, -1)]) {
            assert!(
                goes_round(&course, radius, sign, speed, toward(sign)),
                "radius {radius} at {speed} toward {sign}"
            );
        }
    }
}

#[test]
fn a_roll_needs_the_speed_that_its_energy_says_and_any_more_will_do() {
    for radius in RADII.step_by(4) {
        let course = course(radius);
        let (pull, drag) = (
            float(course.tuning.gravity),
            float(course.tuning.roll_friction),
        );
        let least = just_enough(&course, radius, pull, drag);
        for sign in [1, -1] {
            assert!(
                !goes_round(&course, radius, sign, least * 0.97, DOWN),
                "radius {radius}"
            );
            for speed in speeds_from(least * 1.03) {
                assert!(
                    goes_round(&course, radius, sign, speed, DOWN),
                    "radius {radius} at {speed} toward {sign}"
                );
            }
        }
    }
}

#[test]
fn other_bodies_run_loops_too() {
    for (width, height, radius) in [
        (4, 4, 40),
        (19, 19, 40),
        (19, 39, 64),
        (31, 16, 64),
        (7, 28, 48),
    ] {
        let mut course = course(radius);
        (course.tuning.player_width, course.tuning.player_height) = (width, height);
        for (speed, sign) in speeds_from(8.0).flat_map(|speed| [(speed, 1), (speed, -1)]) {
            assert!(
                goes_round(&course, radius, sign, speed, toward(sign)),
                "{width} x {height} at {speed}"
            );
        }
    }
}

#[test]
fn too_slow_it_falls_off_comes_to_rest_on_the_floor_and_can_run_away() {
    let mut falls = 0;
    for radius in RADII.step_by(8) {
        let course = course(radius);
        let (pull, drag) = (
            float(course.tuning.slope_pull),
            float(course.tuning.friction),
        );
        let least = just_enough(&course, radius, pull, drag);
        for (part, sign) in (4..39).flat_map(|part| [(part, 1), (part, -1)]) {
            let speed = least * f64::from(part) / 40.0;
            let mut runner = entering(&course, radius, sign, speed);
            let mut has_fallen = false;
            let rests = (0..1000).any(|_| {
                let before = runner;
                course.tick(&mut runner, IDLE);
                has_fallen |= !runner.body.is_grounded();
                runner == before
            });
            let is_upright = runner.body.is_grounded() && runner.body.down() == Side::Down;
            assert!(
                rests && is_upright && runner.body.feet().y > -radius / 8,
                "radius {radius} at {speed}: {runner:?}"
            );
            falls += u32::from(has_fallen);

            let is_past = runner.body.layers.meets(Layers::BACK) || runner.body.feet().x > radius;
            let way_out = if is_past { 1 } else { -1 };
            let leaves = (0..300).any(|_| {
                course.tick(&mut runner, toward(way_out));
                runner.body.feet().x.abs() > radius + 48
            });
            assert!(leaves, "radius {radius} at {speed}: {runner:?}");
        }
    }
    assert!(falls > 150, "only {falls} fell");
}
