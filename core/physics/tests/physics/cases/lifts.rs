//! Moving platforms, pushing and crushing.

use surefoot::{Fx, Point, Side, Solid, Store, fx};

use crate::support::scene::{Scene, block};

#[test]
fn a_rising_one_way_lift_keeps_its_rider_and_catches_a_faller() {
    for speed in [fx!(-0.25), fx!(-1), fx!(-5), fx!(-20)] {
        for start in [0, -30] {
            let mut scene = Scene::new(".")
                .at(10, start)
                .with_solid(block(0, 0, 32, 8).one_way(), (Fx::ZERO, speed))
                .landed();
            for _ in 0..100 {
                scene.tick(Fx::ZERO);
                assert_eq!(
                    (scene.rect().bottom, scene.body.is_grounded()),
                    (scene.map.solids[0].rect().top, true)
                );
            }
        }
    }
}

#[test]
fn a_rider_does_not_bounce_on_a_descending_lift() {
    let mut scene = Scene::new(".")
        .at(10, 0)
        .with_solid(block(0, 0, 32, 8), (Fx::ZERO, fx!(3)));
    for tick in 1..100 {
        scene.tick(Fx::ZERO);
        assert_eq!(
            (scene.rect().bottom, scene.body.is_grounded()),
            (3 * tick, true)
        );
    }
}

#[test]
fn a_moving_wall_pushes_a_body_without_stopping_its_fall() {
    let mut pushed = Scene::new(".")
        .at(20, 14)
        .with_solid(block(0, 0, 16, 64), (fx!(2), Fx::ZERO));
    let mut free = Scene::new(".").at(20, 14);
    for tick in 1..20 {
        pushed.tick(Fx::ZERO);
        free.tick(Fx::ZERO);
        assert_eq!(
            pushed.rect().corner(),
            Point::new(20.max(16 + 2 * tick), free.rect().top)
        );
    }
}

#[test]
fn a_body_takes_the_speed_of_a_descending_block_and_parts_from_it() {
    let mut scene = Scene::new(".")
        .at(2, 40)
        .with_solid(block(0, 0, 16, 16), (Fx::ZERO, fx!(2)));
    assert!(scene.launch(Fx::ZERO, fx!(-9)).hit_ceiling());
    scene.tick(Fx::ZERO);
    assert_eq!(scene.body.velocity.y, fx!(2));
    scene.walk(Fx::ZERO, 10);
    assert!(scene.rect().top > scene.map.solids[0].rect().bottom + 10);
}

#[test]
fn an_idle_body_is_pushed_ahead_of_a_block_at_any_speed() {
    for speed in [1, 40, 300] {
        let floor = format!("P{}\n{}", ".".repeat(99), "#".repeat(100));
        let mut scene = Scene::new(&floor)
            .landed()
            .with_solid(block(-16, 0, 16, 16), (Fx::from_int(speed), Fx::ZERO));
        assert!(scene.walk(Fx::ZERO, 5).iter().all(|moved| !moved.crushed));
        assert_eq!((scene.rect().left, scene.rect().bottom), (5 * speed, 16));
    }
}

#[test]
fn a_rider_falls_when_its_platform_shrinks_away_or_is_removed() {
    let riding = || {
        Scene::new(".")
            .at(2, 0)
            .with_solid(block(0, 0, 16, 16), (Fx::ZERO, Fx::ZERO))
            .landed()
    };
    let mut shrunk = riding();
    shrunk.map.solids[0] = block(0, 8, 16, 8);
    shrunk.tick(Fx::ZERO);
    assert!(!shrunk.body.is_grounded());

    let (mut removed, mut solids) = (riding(), Store::<Solid, 1>::new());
    let platform = solids.insert(removed.map.solids[0]).unwrap();
    solids.remove(platform);
    solids.insert(block(100, 0, 16, 16)).unwrap();
    removed.map.solids = solids.items().to_vec();
    removed.tick(Fx::ZERO);
    assert!(!removed.body.is_grounded() && solids.get(platform).is_none());
}

#[test]
fn a_descending_block_touches_first_and_then_crushes_once() {
    let mut scene = Scene::new("P\n#")
        .landed()
        .with_solid(block(0, -17, 16, 16), (Fx::ZERO, fx!(1)));
    assert!(scene.walk(Fx::ZERO, 3).iter().all(|moved| !moved.crushed));
    assert!(scene.body.touches(&scene.map, Side::Up) && scene.body.touches(&scene.map, Side::Down));
    let crushes: Vec<_> = scene
        .walk(Fx::ZERO, 10)
        .iter()
        .map(|moved| moved.crushed)
        .collect();
    assert_eq!(
        crushes,
        [
            true, false, false, false, false, false, false, false, false, false
        ]
    );
}

#[test]
fn a_gap_that_is_too_narrow_is_not_entered_and_never_crushes() {
    for gap in 1..=13 {
        let mut scene = Scene::new("...#\n...#\n####")
            .at(10, 16)
            .with_solid(block(8, 16, 40 - gap, 16), (Fx::ZERO, Fx::ZERO));
        assert!(scene.walk(fx!(1.5), 80).iter().all(|moved| !moved.crushed));
        assert_eq!(scene.rect().bottom, if gap < 12 { 16 } else { 32 });
    }
}
