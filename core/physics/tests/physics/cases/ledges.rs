//! One-way platforms.

use surefoot::{Fx, fx};

use crate::support::scene::Scene;

const SHELF: &str = "=
                     P
                     #";

const RAMP: &str = "....u##
                    ...u...
                    P.u....
                    #######";

#[test]
fn a_jump_that_peaks_a_pixel_short_falls_back() {
    for (rise, rests_on) in [(fx!(-31), 32), (fx!(-32), 0)] {
        let mut scene = Scene::new(SHELF).landed();
        assert!(!scene.launch(Fx::ZERO, rise).hit_ceiling());
        scene.launch(Fx::ZERO, Fx::ZERO);
        scene.walk(Fx::ZERO, 40);
        assert_eq!(scene.rect().bottom, rests_on);
    }
}

#[test]
fn a_one_way_does_not_block_from_the_side() {
    for fall in [0, 1] {
        let mut scene = Scene::new("P.==").at(2, 4);
        for _ in 0..10 {
            assert_eq!(scene.launch(fx!(8), Fx::from_int(fall)), Default::default());
        }
        assert_eq!(
            (scene.rect().left, scene.rect().bottom),
            (82, 4 + 10 * fall)
        );
    }
}

#[test]
fn a_sloped_one_way_catches_a_body_from_the_side() {
    for fall in [fx!(-1), fx!(0), fx!(1)] {
        let mut scene = Scene::new(RAMP).at(2, 30);
        for _ in 0..10 {
            scene.launch(fx!(5), fall);
        }
        assert_eq!(scene.rect().right, 64);
        scene.walk(Fx::ZERO, 20);
        assert_eq!(scene.rect().bottom, 16);
    }
}

#[test]
fn a_sloped_one_way_lets_a_body_through_from_underneath() {
    let mut walking = Scene::new(RAMP).at(90, 48).landed();
    assert!(
        !walking
            .walk(fx!(-2), 44)
            .iter()
            .any(|moved| moved.hit_wall())
    );
    assert_eq!((walking.rect().left, walking.rect().bottom), (2, 48));

    let mut jumping = Scene::new(RAMP).at(52, 48).landed();
    jumping.launch(Fx::ZERO, fx!(-5));
    assert_eq!(jumping.landed().rect().bottom, 16);
}

#[test]
fn a_sloped_one_way_is_walked_up_and_down_like_a_solid_one() {
    let mut one_way = Scene::new(RAMP).landed();
    let mut solid = Scene::new(&RAMP.replace('u', "/")).landed();
    for speed in [[fx!(1.5); 60], [fx!(-1.5); 60]].concat() {
        assert_eq!(one_way.tick(speed), solid.tick(speed));
        assert_eq!(one_way.body, solid.body);
    }
}

#[test]
fn dropping_through_leaves_a_one_way_but_not_a_floor() {
    let mut scene = Scene::new(SHELF).at(2, 0).landed();
    scene.body.assists.drop_through = true;
    scene.tick(Fx::ZERO);
    assert_eq!(scene.rect().bottom, 1);
    scene.body.assists.drop_through = false;
    let mut scene = scene
        .landed()
        .with_assists(|assists| assists.drop_through = true);
    assert_eq!(scene.rect().bottom, 32);
    assert!(scene.is_at_rest(Fx::ZERO));
}

#[test]
fn a_one_way_wall_stops_only_a_body_that_is_wholly_outside_it() {
    let mut outside = Scene::new("|P").weightless();
    assert!(outside.launch(fx!(-50), Fx::ZERO).hit_wall());
    assert_eq!(outside.rect().left, 16);

    // One that comes down across its face is never thrown back, and may go either way.
    let mut across = Scene::new("|").at(10, -4);
    across.launch(Fx::ZERO, fx!(19));
    assert_eq!(across.launch(fx!(-1), Fx::ZERO), Default::default());
    assert_eq!(across.rect().left, 9);
    assert_eq!(across.launch(fx!(40), Fx::ZERO), Default::default());
}

#[test]
fn a_one_way_ceiling_is_fallen_through_and_stops_the_way_back() {
    let mut scene = Scene::new("P\nv\n.\n#").landed();
    assert!(scene.launch(Fx::ZERO, fx!(-40)).hit_ceiling());
    assert_eq!(scene.rect().top, 32);
}
