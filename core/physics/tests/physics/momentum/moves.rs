//! Each thing that a runner does, on its own.

use surefoot::{
    Angle, Controls, Fx, Layers, Momentum, Point, Rect, Runner, Side, Size, Spring, Switcher, Tile,
    Velocity, fx,
};

use super::{Course, DOWN, IDLE, JUMP, drawn, float, toward};
use crate::support::scene::{block, world};

const AREA: Rect = Rect {
    left: -400,
    top: -400,
    right: 1200,
    bottom: 400,
};

/// Ground whose height over y = 0 is `height` of x.
fn ground(height: impl Fn(f64) -> f64) -> Course {
    Course::new(drawn(AREA, |x, y| -y < height(x)))
}

fn speed(runner: &Runner) -> Fx {
    runner.ground_speed().expect("it is on the ground")
}

fn assert_near(value: Fx, expected: f64) {
    assert!(
        (float(value) - expected).abs() < 0.1,
        "{value} is not {expected}"
    );
}

#[test]
fn it_runs_coasts_and_brakes_by_the_classic_figures() {
    let course = ground(|_| 0.0);
    let mut runner = course.runner(0, 0, 0.0);
    let mut after = |ticks, controls| {
        (0..ticks).for_each(|_| _ = course.tick(&mut runner, controls));
        speed(&runner)
    };
    assert_eq!(after(64, toward(1)), fx!(3));
    assert_eq!(after(80, toward(1)), fx!(6));
    assert_eq!(after(32, IDLE), fx!(4.5));
    assert_eq!(after(4, toward(-1)), fx!(2.5));
    assert_eq!(after(60, IDLE), fx!(0));
}

#[test]
fn a_landing_keeps_the_speed_along_the_slope_which_then_pulls_by_its_sine() {
    for gradient in [0.25_f64, 0.5, 1.0, 2.0, 4.0, -0.5, -3.0] {
        let (course, sine) = (ground(|x| x * gradient), gradient.atan().sin());
        let mut runner = Runner::new(Point::new(0, -40), &course.tuning);
        runner.body.velocity.y = fx!(16);
        while !course.tick(&mut runner, IDLE).landed() {}
        let angle = runner.ground_angle().unwrap();
        assert!(
            (float(angle.sin()) - sine).abs() < 0.03,
            "{gradient}: {angle:?}"
        );
        assert!(
            (float(speed(&runner)) + 16.0 * sine).abs() < 0.6,
            "{gradient}: {runner:?}"
        );

        let before = speed(&runner);
        (0..8).for_each(|_| _ = course.tick(&mut runner, IDLE));
        assert_near(
            speed(&runner) - before,
            8.0 * (12.0 * sine.signum() - 32.0 * sine) / 256.0,
        );
    }
}

#[test]
fn it_jumps_along_the_normal_and_less_high_if_let_go() {
    let course = ground(|x| x);
    let mut runner = course.runner(0, -20, 0.0);
    let along = float(speed(&runner)) * 0.5_f64.sqrt();
    course.tick(&mut runner, JUMP);
    assert_near(runner.body.velocity.x, along - 6.5 * 0.5_f64.sqrt());
    assert_near(
        runner.body.velocity.y,
        -along - 6.5 * 0.5_f64.sqrt() + 56.0 / 256.0,
    );

    let course = ground(|_| 0.0);
    let height = |held| {
        let mut runner = course.runner(0, 0, 0.0);
        let heights = (0..60).map(|tick| {
            course.tick(&mut runner, if tick < held { JUMP } else { IDLE });
            -runner.body.feet().y
        });
        heights.max().unwrap()
    };
    assert!((93..=97).contains(&height(60)), "{}", height(60));
    assert!(height(3) < 45);
}

#[test]
fn a_ramp_or_a_peak_launches_it_along_the_slope_and_a_crest_does_not() {
    let ramp = |x: f64| x.clamp(0.0, 32.0);
    let first_in_air = |course: Course| {
        let mut runner = course.runner(-20, 0, 10.0);
        (0..20).find_map(|_| {
            course.tick(&mut runner, toward(1));
            (!runner.body.is_grounded()).then_some(runner.body)
        })
    };
    for course in [
        ground(|x| if x < 32.0 { ramp(x) } else { 0.0 }),
        ground(|x| ramp(x) - ramp(x - 32.0)),
    ] {
        let body = first_in_air(course).unwrap();
        let Velocity { x, y } = body.velocity;
        assert!(
            x > fx!(6.5) && (x + y).abs() < fx!(0.5) && body.rect().right < 44,
            "{body:?}"
        );
    }
    assert_eq!(first_in_air(ground(ramp)), None);
}

#[test]
fn it_creeps_up_a_ramp_from_rest_and_rests_against_a_wall() {
    let course = ground(|x| if x < 100.0 { x.clamp(0.0, 32.0) } else { 100.0 });
    let mut runner = course.runner(0, -8, 0.0);
    (0..400).for_each(|_| _ = course.tick(&mut runner, toward(1)));
    assert_eq!(
        (runner.body.rect().right, runner.body.rect().bottom),
        (100, -32)
    );
    for _ in 0..20 {
        let before = runner;
        assert!(course.tick(&mut runner, toward(1)).hit_wall() && runner == before);
    }
}

#[test]
fn it_runs_up_a_wall_until_it_is_too_slow_and_then_cannot_be_steered() {
    let course = Course::new(drawn(AREA, |x, y| {
        x.max(0.0).hypot((y + 64.0).max(0.0)) > 64.0
    }));
    let mut runner = course.runner(-20, 0, 8.0);
    let mut last = runner;
    while runner.body.is_grounded() {
        last = runner;
        course.tick(&mut runner, toward(1));
    }
    assert_eq!(
        (last.body.down(), last.ground_angle()),
        (Side::Right, Some(Angle::QUARTER))
    );
    assert_near(speed(&last), 2.55);
    assert!(runner.is_slipping() && runner.body.down() == Side::Down);
}

#[test]
fn a_flat_wall_or_ceiling_stops_it_in_the_air() {
    let course = Course::new(drawn(AREA, |x, y| x > 100.0 || y < -100.0));
    let mut runner = Runner::new(Point::new(90, -40), &course.tuning);
    runner.body.velocity = Velocity::new(fx!(12), fx!(-12));
    let moves: Vec<_> = (0..6).map(|_| course.tick(&mut runner, IDLE)).collect();
    assert!(
        moves.iter().any(|moved| moved.hit_wall()) && moves.iter().any(|moved| moved.hit_ceiling())
    );
    assert!(moves.iter().all(|moved| !moved.landed()));
    assert!(runner.body.velocity.x == Fx::ZERO && runner.body.velocity.y > Fx::ZERO);
}

#[test]
fn a_roll_passes_a_wall_for_the_upright_and_does_not_stand_up_inside_it() {
    let (mut map, _) = world("..........................\n##########################");
    (6..12).for_each(|column| map.set(column, 0, Tile::SOLID.blocking(Layers::UPRIGHT)));
    let course = Course::new(map);
    let end = |speed, controls| {
        let mut runner = course.runner(60, 16, speed);
        (0..300).for_each(|_| _ = course.tick(&mut runner, controls));
        (runner.body.rect().right, runner.is_rolling())
    };
    assert_eq!(end(3.5, IDLE), (96, false));
    assert!(matches!(end(3.5, DOWN), (300.., false)));
    assert!(matches!(end(2.0, DOWN), (110..190, true)));
}

#[test]
fn a_jump_ends_a_roll_unless_down_is_held() {
    let course = ground(|_| 0.0);
    for down in [false, true] {
        let mut runner = course.runner(0, 0, 4.0);
        course.tick(&mut runner, DOWN);
        course.tick(&mut runner, Controls { down, ..JUMP });
        assert_eq!(runner.is_rolling(), down);
    }
}

#[test]
fn letting_go_of_jump_takes_nothing_from_a_spring() {
    let mut course = ground(|_| 0.0);
    course.springs.push(Spring {
        area: Rect::new(Point::new(-8, -24), Size::new(16, 2)),
        facing: Side::Up,
        speed: fx!(10),
    });
    let mut runner = course.runner(0, 0, 0.0);
    (0..8).for_each(|_| _ = course.tick(&mut runner, JUMP));
    course.tick(&mut runner, IDLE);
    assert!(runner.body.velocity.y < fx!(-8), "{runner:?}");
}

#[test]
fn at_rest_down_drops_through_a_one_way_and_a_roll_does_not() {
    let course = Course::new(world("....................\n====================").0);
    let [mut still, mut rolling] = [0.0, 3.0].map(|speed| course.runner(20, 16, speed));
    for _ in 0..30 {
        course.tick(&mut still, DOWN);
        course.tick(&mut rolling, DOWN);
    }
    assert!(still.body.feet().y > 50 && rolling.body.feet().y == 16);
}

#[test]
fn lifts_and_conveyors_carry_it_and_ice_lets_it_slide() {
    let mut course = Course::new(
        world("........................................\nbbbbbbbb....iiiiiiiiiiiiiiiiiiiiiiiiiiii")
            .0,
    );
    course.world.solids.push(block(0, -100, 48, 8));
    let mut runners = [(24, -100, 0.0), (24, 16, 0.0), (220, 16, 1.0)]
        .map(|(x, y, speed)| course.runner(x, y, speed));
    course.world.solids[0].set_velocity(Velocity::new(fx!(2), fx!(-1)));
    for _ in 0..40 {
        course.world.solids[0].step();
        runners
            .iter_mut()
            .for_each(|runner| _ = course.tick(runner, IDLE));
    }
    assert_eq!(runners[0].body.feet(), Point::new(104, -140));
    assert_eq!(runners[1].body.feet(), Point::new(44, 16));
    assert_near(speed(&runners[2]), 1.0 - 40.0 * 12.0 / 256.0 / 8.0);
}

#[test]
fn a_spring_throws_it_within_a_substep_at_any_speed() {
    let area = Rect::new(Point::new(100, -8), Size::new(16, 8));
    for entry in [1.0, 6.0, 64.0] {
        let after = |facing| {
            let mut course = ground(|_| 0.0);
            course.springs.push(Spring {
                area,
                facing,
                speed: fx!(10),
            });
            let (mut runner, mut furthest) = (course.runner(90, 0, entry), 0);
            while runner.body.velocity.x > Fx::ZERO && runner.body.is_grounded() {
                course.watch(&mut runner, toward(1), |body| {
                    furthest = body.rect().right.max(furthest)
                });
            }
            (runner, furthest)
        };
        let (runner, furthest) = after(Side::Left);
        assert!(speed(&runner) <= fx!(-9.5) && furthest <= 104, "{runner:?}");
        let Velocity { x, y } = after(Side::Up).0.body.velocity;
        assert!(y < fx!(-9.5) && float(x) >= entry);
    }
}

#[test]
fn a_switcher_acts_on_a_crossing_along_its_length() {
    let path_after = |switcher, feet: Point, controls: Controls| {
        let mut course = ground(|_| 0.0);
        course.switchers.push(switcher);
        let mut runner = Runner::new(feet, &course.tuning);
        runner.body.velocity.x = fx!(8);
        (0..6).for_each(|_| _ = course.tick(&mut runner, controls));
        runner.body.layers
    };
    let area = Rect::new(Point::new(20, -64), Size::new(16, 64));
    let switcher = Switcher {
        area,
        back: Side::Right,
        grounded: false,
    };
    let (on_foot, flying) = (Point::ZERO, Point::new(0, -40));
    assert!(path_after(switcher, flying, IDLE).meets(Layers::BACK));
    assert!(path_after(switcher, on_foot, DOWN).meets(Layers::BACK & Layers::ROLLING));
    assert_eq!(
        path_after(switcher, Point::new(0, -90), IDLE),
        Layers::DEFAULT
    );
    assert_eq!(
        path_after(
            Switcher {
                back: Side::Left,
                ..switcher
            },
            on_foot,
            IDLE
        ),
        Layers::DEFAULT
    );
    let switcher = Switcher {
        grounded: true,
        ..switcher
    };
    assert_eq!(path_after(switcher, flying, IDLE), Layers::DEFAULT);
    assert!(path_after(switcher, on_foot, IDLE).meets(Layers::BACK));
}

#[test]
fn it_steers_in_the_air_by_twice_its_acceleration() {
    let course = ground(|_| 0.0);
    let mut runner = Runner::new(Point::new(0, -300), &course.tuning);
    (0..8).for_each(|_| _ = course.tick(&mut runner, toward(1)));
    assert_eq!(runner.body.velocity, Velocity::new(fx!(0.75), fx!(1.75)));
}

#[test]
fn a_roll_is_braked_besides_its_friction() {
    let course = ground(|_| 0.0);
    let mut runner = course.runner(0, 0, 3.0);
    course.tick(&mut runner, DOWN);
    let before = speed(&runner);
    course.tick(&mut runner, toward(-1));
    assert_eq!(before - speed(&runner), fx!(38 / 256));
}

#[test]
fn a_steep_overhang_takes_it_only_at_speed_and_a_shallow_one_never() {
    let angle_after = |lean: f64, velocity| {
        let course = Course::new(drawn(AREA, |x, y| x > lean * y));
        let mut runner = Runner::new(Point::new(-8 - (14.0 * lean) as i32, 0), &course.tuning);
        runner.body.velocity = velocity;
        (0..3).find_map(|_| {
            course.tick(&mut runner, IDLE);
            runner.ground_angle().map(Angle::steps)
        })
    };
    let (fast, slow) = (
        Velocity::new(fx!(2), fx!(-8)),
        Velocity::new(fx!(2), fx!(-1)),
    );
    assert!(matches!(angle_after(0.5, fast), Some(81..=85)));
    assert_eq!([angle_after(0.5, slow), angle_after(2.0, fast)], [None; 2]);
}

#[test]
fn a_tick_of_many_substeps_reports_what_any_of_them_met() {
    let (world, feet) = world("#\nP");
    let tuning = Momentum::default();
    let mut runner = Runner::new(feet.unwrap(), &tuning);
    runner.body.velocity.y = fx!(-16);
    let moved = runner.step(&world, &tuning, IDLE);
    assert!(moved.hit_ceiling() && moved.unspent.y < 0);

    runner.body.teleport(Point::new(2, 15));
    runner.body.velocity.y = fx!(16);
    assert!(runner.step(&world, &tuning, IDLE).pushed_out);
}
