//! A roll in a half pipe, which must not make energy.

use surefoot::{Fx, Point, Rect, Runner};

use super::{Course, DOWN, drawn, float};

/// A half circle whose bottom is the origin, with sheer walls above it.
fn course(radius: i32) -> Course {
    let area = Rect {
        left: -radius - 16,
        top: -radius - 320,
        right: radius + 16,
        bottom: 16,
    };
    let r = f64::from(radius);
    Course::new(drawn(area, |x, y| x.hypot((y + r).max(0.0)) > r))
}

/// The height of the runner at the top of each swing.
fn summits(course: &Course, mut runner: Runner) -> Vec<i32> {
    let (mut summits, mut side) = (Vec::new(), 0);
    for _ in 0..900 {
        let rect = runner.body.rect();
        let now = (rect.left + rect.right).signum();
        if now != 0 && std::mem::replace(&mut side, now) != now {
            summits.push(0);
        }
        let summit = summits.last_mut().unwrap();
        *summit = (-rect.bottom).max(*summit);
        course.tick(&mut runner, DOWN);
    }
    summits
}

fn assert_never_higher(summits: &[i32], what: &str) {
    assert!(
        summits.is_sorted_by(|before, after| after <= before),
        "{what}: {summits:?}"
    );
}

#[test]
fn thrown_from_the_bottom_each_swing_is_no_higher_than_the_last() {
    for radius in (24..=128).step_by(8) {
        let course = course(radius);
        for quarters in (5..48).step_by(2) {
            let speed = f64::from(quarters) / 4.0;
            let summits = summits(&course, course.runner(1, -4, speed));
            assert!(summits.len() >= 2 || speed < 2.0, "{summits:?}");
            assert_never_higher(&summits, &format!("radius {radius} at {speed}"));
            let most = speed * speed / (2.0 * float(course.tuning.gravity));
            assert!(
                f64::from(summits[0]) <= most + 2.0,
                "radius {radius} at {speed}: {summits:?}"
            );
        }
    }
}

#[test]
fn dropped_in_from_anywhere_it_never_gets_back_as_high() {
    for radius in (24..=128).step_by(8) {
        let course = course(radius);
        for (inset, height) in (6..radius)
            .step_by(7)
            .flat_map(|inset| [(inset, radius), (inset, radius + 150)])
        {
            let runner = Runner::new(Point::new(inset - radius, -height), &course.tuning);
            assert_never_higher(
                &summits(&course, runner),
                &format!("radius {radius} from {inset}, {height}"),
            );
        }
    }
}

#[test]
fn with_no_friction_at_all_it_gains_no_more_than_a_step() {
    for radius in (40..=128).step_by(8) {
        let mut course = course(radius);
        course.tuning.roll_friction = Fx::ZERO;
        for speed in (3..24).map(|halves| f64::from(halves) / 2.0) {
            let summits = summits(&course, course.runner(1, -4, speed));
            let first = summits[0];
            assert!(
                summits.iter().all(|&summit| summit <= first + 2),
                "radius {radius}: {summits:?}"
            );
            // Nor is that because it loses much.
            assert!(
                first < 20 || 10 * summits[1] > 9 * first,
                "radius {radius}: {summits:?}"
            );
        }
    }
}
