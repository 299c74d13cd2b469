//! What solids do to a body, to the pixel.

use surefoot::{Footing, Fx, Obstacle, Point, SPEED_LIMIT, Side, Track, Velocity, WORLD_LIMIT, fx};

use crate::support::scene::{Scene, block};

const STILL: (Fx, Fx) = (Fx::ZERO, Fx::ZERO);

#[test]
fn a_lift_carries_its_rider_at_any_speed_in_any_direction() {
    for speed in [fx!(0.3), fx!(7), fx!(1000)] {
        for (x, y) in [(1, 0), (-1, 1), (1, -1), (0, 1)] {
            let velocity = Velocity::new(speed * Fx::from_int(x), speed * Fx::from_int(y));
            let mut scene = Scene::new(".")
                .at(10, 0)
                .with_solid(block(0, 0, 32, 8), (velocity.x, velocity.y));
            scene.walk(Fx::ZERO, 20);
            let lift = scene.map.solids[0].rect();
            assert_eq!(
                (scene.rect().left, scene.rect().bottom),
                (lift.left + 10, lift.top)
            );
            assert_eq!(Footing::under(&scene.body, &scene.map).velocity, velocity);
            let floor = scene.body.contact(&scene.map, Side::Down).unwrap();
            assert_eq!(
                (floor.obstacle, floor.velocity),
                (Obstacle::Solid(0), velocity)
            );
        }
    }
}

#[test]
fn two_supporters_carry_a_rider_once_and_at_the_slower_speed() {
    for (left, right, carried) in [(2, 2, 2), (1, 3, 1), (-3, -2, -2), (-1, 1, 0), (0, 2, 0)] {
        let [left, right] = [left, right].map(|speed| (Fx::from_int(speed), Fx::ZERO));
        let mut scene = Scene::new(".")
            .at(10, 0)
            .with_solid(block(0, 0, 16, 8), left)
            .with_solid(block(16, 0, 16, 8), right);
        assert_eq!(scene.tick(Fx::ZERO).carried, Point::new(carried, 0));
    }
}

#[test]
fn a_cabin_that_fits_exactly_does_not_crush_its_passenger() {
    let mut scene = Scene::new(".").at(0, 14);
    for wall in [
        block(-4, -4, 20, 4),
        block(-4, 14, 20, 4),
        block(-4, 0, 4, 14),
        block(12, 0, 4, 14),
    ] {
        scene = scene.with_solid(wall, (fx!(37), fx!(-53)));
    }
    assert!(scene.walk(Fx::ZERO, 10).iter().all(|moved| !moved.crushed));
    assert_eq!(scene.rect().corner(), Point::new(370, -530));
}

#[test]
fn a_wall_scrapes_a_rider_off_and_a_pusher_crushes_it_even_from_far_away() {
    let mut scraped = Scene::new("P.#").with_solid(block(0, 16, 32, 8), (fx!(4), Fx::ZERO));
    assert!(
        scraped
            .walk(Fx::ZERO, 30)
            .iter()
            .all(|moved| !moved.crushed)
    );
    assert!(scraped.rect().right == 32 && scraped.rect().top > 16);

    let mut pushed = Scene::new("P.#\n###").with_solid(block(-300, 0, 4, 16), (fx!(900), Fx::ZERO));
    assert!(pushed.tick(Fx::ZERO).crushed);
    assert_eq!(pushed.rect().right, 32);
}

#[test]
fn a_pusher_walks_a_body_up_a_slope() {
    let mut scene = Scene::new("P./##\n#####")
        .landed()
        .with_solid(block(-16, -32, 16, 48), (fx!(3), Fx::ZERO));
    assert!(scene.walk(Fx::ZERO, 20).iter().all(|moved| !moved.crushed));
    assert_eq!((scene.rect().left, scene.rect().bottom), (60, 0));
}

#[test]
fn a_one_way_lift_passes_through_a_rider_that_a_ceiling_stops() {
    let mut scene =
        Scene::new("#\n.\nP").with_solid(block(0, 48, 16, 8).one_way(), (Fx::ZERO, fx!(-5)));
    assert!(scene.walk(Fx::ZERO, 4).iter().all(|moved| !moved.crushed));
    assert_eq!((scene.rect().top, scene.body.is_grounded()), (16, false));
}

#[test]
fn a_still_rectangle_off_the_grid_is_a_wall_a_step_and_a_floor() {
    let mut scene = Scene::new("P....\n#####")
        .with_solid(block(21, 14, 9, 2), STILL)
        .with_solid(block(45, 3, 5, 13), STILL)
        .landed();
    scene.walk(fx!(1), 15);
    assert_eq!(scene.rect().bottom, 14);
    scene.walk(fx!(1), 40);
    assert_eq!((scene.rect().right, scene.rect().bottom), (45, 16));
    assert!(scene.is_at_rest(fx!(1)));
}

#[test]
fn a_solid_keeps_to_the_limits() {
    let mut solid = block(0, 0, 8, 8);
    solid.move_to(Point::new(i32::MIN, 5));
    assert_eq!(solid.travel(), Point::new(-i32::from(SPEED_LIMIT), 5));
    for corner in [WORLD_LIMIT + 1, i32::MAX, i32::MIN] {
        let mut scene = Scene::new("P\n#").landed();
        let mut lost = block(corner, corner, u16::MAX, u16::MAX);
        lost.set_velocity(Velocity::new(Fx::MAX, Fx::MIN));
        lost.step();
        scene.map.solids.push(lost);
        assert_eq!(
            (lost.travel(), scene.body.step(&scene.map)),
            (Point::ZERO, Default::default())
        );
    }
}

/// Where a solid is after each tick on a track.
fn laps(points: &[(i32, i32)], speed: Fx, ticks: usize) -> Vec<(i32, i32)> {
    let (mut solid, mut track) = (block(0, 0, 8, 8), Track::START);
    let point = |index: usize| points.get(index).map(|&(x, y)| Point::new(x, y));
    let places = (0..ticks).map(|_| {
        track.step(&mut solid, speed, point);
        (solid.rect().left, solid.rect().top)
    });
    places.collect()
}

#[test]
fn a_track_goes_there_and_back_or_round_a_loop_without_drifting() {
    assert_eq!(
        laps(&[(0, 0), (5, 0), (5, -2)], fx!(2), 9),
        [
            (2, 0),
            (4, 0),
            (5, 0),
            (5, -2),
            (5, 0),
            (3, 0),
            (1, 0),
            (0, 0),
            (2, 0)
        ]
    );
    assert_eq!(
        laps(&[(0, 0), (2, 0), (2, 2), (0, 0)], fx!(3), 5),
        [(2, 0), (2, 2), (0, 0), (2, 0), (2, 2)]
    );
    assert_eq!(
        laps(&[(0, 0), (-30, 40)], fx!(0.3), 334 * 50).last(),
        Some(&(0, 0))
    );
}

#[test]
fn a_track_with_nowhere_to_go_or_no_speed_stands_still() {
    for (points, speed) in [
        (&[][..], fx!(1)),
        (&[(0, 0)], fx!(1)),
        (&[(0, 0), (0, 0)], Fx::MAX),
        (&[(0, 0), (i32::MIN, i32::MIN)], fx!(-1)),
    ] {
        assert_eq!(laps(points, speed, 4), [(0, 0); 4]);
    }
}

#[test]
fn a_track_that_is_halted_goes_on_from_where_it_was() {
    let points = [(0, 0), (8, 0), (8, 8), (0, 8)].map(|(x, y)| Point::new(x, y));
    let places = |halt: usize| {
        let (mut lift, mut track) = (block(0, 0, 16, 4), Track::START);
        let mut step = |speed| {
            track.step(&mut lift, speed, |index| points.get(index).copied());
            lift.rect().corner()
        };
        let stride = |_| {
            let place = step(fx!(2));
            assert!((0..halt).all(|_| step(Fx::ZERO) == place));
            place
        };
        (0..40).map(stride).collect::<Vec<_>>()
    };
    for halt in 1..4 {
        assert_eq!(places(halt), places(0));
    }
}
