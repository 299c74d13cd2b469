//! Lifts, crushers and crates.

use surefoot::Point;
use surefoot_kit::{Buttons, Status};

use crate::scene::Plan;

const SKY: &str = "P....... ........ ........ ........";

#[test]
fn a_lift_carries_the_player_by_its_speed_from_the_first_tick_and_comes_back() {
    for (speed, values) in [(1, &[("dx", 30)][..]), (3, &[("dx", 30), ("speed", 3)])] {
        let mut scene = Plan::new(SKY).with("lift", [0, 16, 32, 8], values).start();
        for tick in 1..=60 / speed {
            scene.wait(1);
            assert_eq!(
                scene.feet(),
                Point::new(38 - i32::abs(30 - tick * speed), 16)
            );
        }
    }
}

#[test]
fn a_lift_with_nowhere_to_go_is_a_still_solid() {
    let mut scene = Plan::new(SKY).with("lift", [3, 21, 10, 5], &[]).start();
    assert_eq!(
        (scene.wait(100), scene.feet()),
        (Status::Playing, Point::new(8, 21))
    );
}

#[test]
fn the_middle_of_a_lifts_top_follows_its_polyline() {
    let points = [Point::new(8, 16), Point::new(48, 16), Point::new(48, 36)];
    let plan = Plan::new(SKY).with("lift", [8, 16, 40, 20], &[("width", 4), ("height", 4)]);
    let mut scene = plan.along(&points).start();
    scene.wait(40);
    assert_eq!(scene.feet(), points[1]);
    scene.wait(20);
    assert_eq!(scene.feet(), points[2]);
}

#[test]
fn a_lift_crushes_unless_it_is_one_way() {
    for (one_way, end) in [(0, Status::Dead), (1, Status::Playing)] {
        let values = [("dy", 24), ("one_way", one_way)];
        let plan = Plan::new(". P #").with("lift", [0, 0, 16, 8], &values);
        assert_eq!(plan.start().wait(100), end);
    }
}

#[test]
fn a_crate_is_pushed_until_a_tile_for_crates_stops_it_and_goes_back_after_a_death() {
    let mut scene = Plan::new("^P.8.c..8. ##########").start();
    scene.run_right();
    assert_eq!(scene.feet().x, 128 - 16 - 6);
    assert_eq!(scene.hold(Buttons::LEFT, 100), Status::Dead);
    scene.respawn();
    // Running free, it would be at 97.
    scene.hold(Buttons::RIGHT, 40);
    assert!((74..90).contains(&scene.feet().x), "{:?}", scene.feet());
}

#[test]
fn a_crate_that_falls_off_the_map_comes_back() {
    let plan = Plan::new("P......c. #######..").with("lift", [0, 0, 1, 1], &[]);
    let mut scene = plan.start();
    let seen = (0..200).filter(|_| {
        scene.wait(1);
        scene.pixels()[240 * 212..240 * 220]
            .iter()
            .filter(|&&colour| (16..48).contains(&colour))
            .count()
            > 150
    });
    assert!(seen.count() > 50);
}
