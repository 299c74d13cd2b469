use surefoot::{Point, Rect, Size};
use surefoot_kit::{Camera, Level};

use crate::samples::{empty, open};

const SCREEN: Size = Size::new(240, 240);
const MIDDLE: Point = Point::new(1000, 1000);

/// The scroll after each step of a path.
fn scrolls(level: &Level<'_>, path: &[Point]) -> Vec<Point> {
    let mut camera = Camera::new(level, SCREEN, path[0]);
    let follow = |&target: &Point| {
        camera.follow(level, target);
        camera.view(level).scroll()
    };
    path.iter().map(follow).collect()
}

/// How often a path changes direction, across and up.
fn reversals(path: &[Point]) -> [usize; 2] {
    [|at: Point| at.x, |at: Point| at.y].map(|axis| {
        let mut steps: Vec<_> = path
            .windows(2)
            .map(|pair| axis(pair[1] - pair[0]).signum())
            .collect();
        steps.retain(|&step| step != 0);
        steps.windows(2).filter(|pair| pair[0] != pair[1]).count()
    })
}

#[test]
fn neither_the_hero_nor_the_level_shivers_on_a_slope_at_any_speed_or_scale() {
    for (tile, art) in [(16, 16), (64, 16), (70, 24), (8, 16)] {
        let level = open(&empty(500, 500, tile, art));
        for (speed, rise) in [(3, 0), (3, 4), (5, -2), (-3, 1), (7, -4), (-11, 3)] {
            let start = Point::new(250 * i32::from(tile), 250 * i32::from(tile));
            let travel = (0..400).map(|tick| tick * speed * i32::from(tile) / 32);
            let path: Vec<_> = travel
                .map(|x| start + Point::new(x, x * rise / 4))
                .collect();
            let scrolls = scrolls(&level, &path);
            let scaled = |value| value * i32::from(art) / i32::from(tile);
            let hero = path
                .iter()
                .zip(&scrolls)
                .map(|(at, &scroll)| Point::new(scaled(at.x), scaled(at.y)) - scroll);
            // The hero crosses the dead zone, then slides back once as the camera looks ahead.
            assert_eq!(reversals(&hero.collect::<Vec<_>>()), [1, 0]);
            assert_eq!(reversals(&scrolls), [0, 0]);
        }
    }
}

#[test]
fn a_hop_or_a_shuffle_leaves_the_camera_still() {
    let path: Vec<_> = (-14..=14)
        .map(|t| MIDDLE + Point::new(t % 3, (t * t - 196) / 4))
        .collect();
    let scrolls = scrolls(&open(&empty(200, 200, 16, 16)), &path);
    assert!(scrolls.iter().all(|&scroll| scroll == scrolls[0]));
}

#[test]
fn it_looks_ahead_of_a_run_and_levels_with_a_new_floor() {
    let level = open(&empty(200, 200, 16, 16));
    let run = (0..200).map(|tick| MIDDLE + Point::new(2 * tick.min(99), -tick.min(40)));
    let path: Vec<_> = run.collect();
    let scrolls = scrolls(&level, &path);
    assert_eq!(path[0] - scrolls[0], Point::new(120, 150));
    assert_eq!(path[199] - scrolls[199], Point::new(97, 150));
    assert!(
        scrolls
            .windows(2)
            .all(|pair| (pair[1].y - pair[0].y).abs() <= 3)
    );
}

#[test]
fn the_target_stays_in_sight_and_the_view_inside_the_level() {
    let level = open(&empty(40, 30, 64, 16));
    let mut camera = Camera::new(&level, SCREEN, MIDDLE);
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..2000 {
        let target = Point::new(random.i32(0..2560), random.i32(0..1920));
        camera.follow(&level, target);
        let view = camera.view(&level);
        assert!(Rect::new(Point::ZERO, SCREEN).contains(view.point(target)));
        assert!(Rect::new(Point::ZERO, Size::new(401, 241)).contains(view.scroll()));
    }
}

#[test]
fn a_level_smaller_than_the_screen_is_centred_and_rests_on_the_bottom() {
    let level = open(&empty(10, 5, 16, 16));
    let path = [Point::ZERO, Point::new(i32::MAX, i32::MIN)];
    assert_eq!(scrolls(&level, &path), [Point::new(-40, -160); 2]);
}
