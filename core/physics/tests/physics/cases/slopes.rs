//! Slopes, and the wedges that they make with walls and ceilings.

use surefoot::{Fx, Side, fx};

use crate::support::scene::Scene;

#[test]
fn a_crest_does_not_launch_the_body() {
    for art in [
        r"P../#\....
          ##########",
        r"P../\.....
          ##########",
        r"P.([])....
          ##########",
        r"P./\/\....
          ##########",
    ] {
        for speed in (1..=8).map(Fx::from_int) {
            let mut scene = Scene::new(art).landed();
            for (speed, goal) in [(speed, 128), (-speed, 16)] {
                while (goal - scene.rect().left).signum() == speed.signum() {
                    assert!(!scene.tick(speed).hit_wall() && scene.body.is_grounded());
                }
                assert_eq!(scene.rect().bottom, 16);
            }
        }
    }
}

#[test]
fn a_body_standing_on_a_slope_does_not_creep() {
    let mut scene = Scene::new(
        ".P.
         ./#
         ###",
    )
    .landed();
    let landed = scene.body;
    scene.walk(Fx::ZERO, 10_000);
    assert_eq!((scene.body, scene.rect().bottom), (landed, 18));
}

#[test]
fn the_block_under_the_next_ramp_does_not_snag() {
    for quarters in 1..=32 {
        for sixteenths in 0..16 {
            let mut scene = Scene::new(
                ".../##
                 P./###
                 ######",
            )
            .landed();
            scene.tick(Fx::from_bits(sixteenths << 12));
            for tick in 1..=60 * 4 / quarters {
                assert!(!scene.tick(Fx::from_bits(quarters << 14)).hit_wall());
                assert_eq!(
                    scene.rect().left,
                    2 + (4 * quarters * tick + sixteenths) / 16
                );
            }
            assert_eq!(scene.rect().bottom, 0);
        }
    }
}

#[test]
fn rising_into_a_slope_meets_its_surface() {
    let mut scene = Scene::new(
        ".../
         P./#
         ####",
    )
    .weightless();
    for _ in 0..10 {
        assert!(!scene.launch(fx!(4), fx!(-1)).hit_wall());
    }
    // The last tick's own pixel of rise comes after the slope's lift.
    assert_eq!(
        (scene.rect().right, scene.rect().bottom),
        (54, 32 - (54 - 32) - 1)
    );
}

#[test]
fn a_body_does_not_shake_at_a_wall_on_a_ramp() {
    let mut scene = Scene::new(
        "...#
         P./#
         ####",
    )
    .landed();
    scene.walk(fx!(1.5), 40);
    let stopped = scene.body;
    for _ in 0..600 {
        assert!(scene.tick(fx!(1.5)).hit_wall() && scene.body.is_grounded());
        assert_eq!(scene.body, stopped);
    }
    assert_eq!((scene.rect().right, scene.rect().bottom), (48, 16));
}

#[test]
fn a_slope_overhead_does_not_hold_the_head() {
    for (slope, stops) in [('/', true), ('u', false)] {
        let mut scene = Scene::new(&format!(".{slope}.\n...\n.P.\n###")).landed();
        scene.launch(Fx::ZERO, fx!(-4));
        assert_eq!(
            scene
                .walk(Fx::ZERO, 60)
                .iter()
                .any(|moved| moved.hit_ceiling()),
            stops
        );
        assert_eq!(scene.rect().bottom, 48);
    }
}

#[test]
fn a_one_way_overhead_does_not_push_the_body_off_a_slope() {
    let mut scene = Scene::new(
        "..==..
         P./###
         ######",
    )
    .with_body(12, 24)
    .landed();
    assert!(
        !scene
            .walk(fx!(1.5), 50)
            .iter()
            .any(|moved| moved.hit_wall())
    );
    assert_eq!((scene.rect().left, scene.rect().bottom), (77, 16));
}

#[test]
fn a_ramp_under_a_ceiling_stops_the_body_without_wedging_it() {
    let mut scene = Scene::new(
        "..###
         .....
         P./##
         #####",
    )
    .with_body(12, 24)
    .landed();
    scene.walk(fx!(1.5), 120);
    assert!(scene.body.touches(&scene.map, Side::Up));
    assert!(scene.is_at_rest(fx!(1.5)));
    assert_eq!(scene.rect().right, 40);
    scene.walk(fx!(-1.5), 10);
    assert_eq!((scene.rect().right, scene.rect().bottom), (25, 48));
}

#[test]
fn a_ceiling_slope_stops_a_walking_body_and_turns_a_flying_one() {
    let art = "..<#
               P..<
               ####";
    let mut walking = Scene::new(art).landed();
    walking.walk(fx!(2), 40);
    assert!(walking.is_at_rest(fx!(2)) && walking.rect().right == 50);

    let mut flying = Scene::new(art).at(20, 14).weightless();
    assert!(!flying.launch(fx!(10), Fx::ZERO).hit_wall());
    assert_eq!(flying.rect().top, 10);
}

#[test]
fn a_steep_slope_is_a_wall_that_jumps_cannot_climb() {
    let mut scene = Scene::new(
        "..s#
         P.S#
         ####",
    )
    .landed();
    scene.walk(fx!(2), 30);
    let foot = scene.rect();
    assert_eq!(foot.right, 40);
    for _ in 0..5 {
        scene.launch(fx!(2), fx!(-3));
        scene.walk(fx!(2), 60);
        assert_eq!(scene.rect(), foot);
    }
}

#[test]
fn a_body_slides_down_a_steep_slope_without_losing_speed() {
    let art = "..s#\n..S#\n####";
    let mut scene = Scene::new(art).at(35, -10);
    let mut clear = Scene::new(art).at(0, -10);
    while !scene.body.is_grounded() {
        scene.tick(Fx::ZERO);
        clear.tick(Fx::ZERO);
        assert_eq!(scene.rect().bottom, clear.rect().bottom);
    }
    assert_eq!((scene.rect().right, scene.rect().bottom), (40, 32));
}
