//! Patrols and the activation range.

use surefoot::{Activation, Body, Patrol, Point, Rect, Side, Size, Store, Velocity, fx};

use crate::support::scene::{Scene, block};

const CAREFUL: Patrol = Patrol {
    turns_at_ledges: true,
    ..Patrol::DEFAULT
};

/// The box around everywhere that a monster goes.
fn beat(patrol: Patrol, art: &str) -> Rect {
    let Scene { map, mut body, .. } = Scene::new(art).landed();
    (0..1000).fold(body.rect(), |beat, _| {
        patrol.step(&mut body, &map);
        beat.union(body.rect())
    })
}

#[test]
fn a_patrol_turns_at_walls_and_walks_over_hills() {
    let beat = beat(
        Patrol::DEFAULT,
        r"#......#
          #P./\..#
          ########",
    );
    assert_eq!(
        beat,
        Rect {
            left: 16,
            top: 2,
            right: 112,
            bottom: 32
        }
    );
}

#[test]
fn a_patrol_turns_at_a_ledge_only_if_asked_and_at_any_speed() {
    for art in ["..P..\n.###.", "..P..\n.===.", "..P..\n_###_"] {
        assert!(beat(Patrol::DEFAULT, art).bottom > 16);
        for speed in [fx!(0.5), fx!(3), fx!(17)] {
            assert_eq!(
                beat(Patrol { speed, ..CAREFUL }, art).bottom,
                16,
                "{art} at {speed}"
            );
        }
    }
    let beat = beat(CAREFUL, "..P..\n.###.");
    assert_eq!(
        (beat.left, beat.right),
        (10, 70),
        "it turns when its centre reaches the edge"
    );
}

#[test]
fn a_careful_patrol_still_walks_down_slopes() {
    let beat = beat(
        CAREFUL,
        r"#...P....#
          #.([#\...#
          ##########",
    );
    assert_eq!((beat.left, beat.right, beat.bottom), (16, 144, 32));
}

#[test]
fn a_careful_patrol_stays_on_a_moving_lift() {
    let Scene {
        mut map, mut body, ..
    } = Scene::new("P");
    map.solids.push(block(-16, 16, 48, 8));
    map.solids[0].set_velocity(Velocity::new(fx!(2.5), fx!(1.25)));
    for _ in 0..500 {
        map.solids[0].step();
        CAREFUL.step(&mut body, &map);
        assert_eq!(body.rect().bottom, map.solids[0].rect().top);
    }
}

#[test]
fn a_conveyor_carries_a_patrol_unless_it_opts_out() {
    for (rides_conveyors, left) in [(true, 50), (false, 30)] {
        let Scene { map, mut body, .. } = Scene::new("...P..\nbbbbbb").landed();
        for _ in 0..40 {
            Patrol {
                rides_conveyors,
                ..Patrol::DEFAULT
            }
            .step(&mut body, &map);
        }
        assert_eq!(body.rect().left, left);
    }
}

#[test]
fn only_bodies_in_range_are_awake() {
    let range = Activation::around(
        Rect::new(Point::ZERO, Size::new(12, 14)),
        Size::new(100, 50),
    );
    let is_awake = |x, y| range.is_awake(&Body::new(Point::new(x, y), Size::new(8, 8)));
    assert_eq!(
        [
            is_awake(111, 0),
            is_awake(112, 0),
            is_awake(0, -57),
            is_awake(0, -58)
        ],
        [true, false, true, false]
    );
}

#[test]
fn two_thousand_monsters_patrol_and_none_is_lost() {
    let Scene { map, .. } = Scene::new(
        r"#..........#
          #.([])./\..#
          ############",
    );
    let mut monsters = Store::<Body, 2000>::new();
    for index in 0..2000 {
        let size = Size::new(1 + index % 20, 1 + index % 13);
        monsters
            .insert(Body::standing_at(
                Point::new(30 + i32::from(index % 131), 14),
                size,
            ))
            .unwrap();
    }
    for _ in 0..300 {
        for monster in monsters.items_mut() {
            CAREFUL.step(monster, &map);
        }
    }
    assert!(
        monsters
            .items()
            .iter()
            .all(|monster| monster.is_grounded() && monster.is_free(&map))
    );
}

#[test]
fn a_careful_patrol_neither_leaves_a_perch_shorter_than_its_stride_nor_crosses_a_gap() {
    let fast = Patrol {
        speed: fx!(30),
        ..CAREFUL
    };
    for art in ["..P..\n..#..", "..P..\n#.#.#"] {
        let beat = beat(fast, art);
        assert_eq!((beat.left, beat.right, beat.bottom), (34, 46, 16), "{art}");
    }
}

#[test]
fn a_careful_patrol_that_is_made_to_hop_keeps_its_way() {
    let Scene { map, mut body, .. } = Scene::new("..P..\n#####").landed();
    body.velocity = Velocity::new(fx!(0.5), fx!(-3));
    CAREFUL.step(&mut body, &map);
    assert_eq!(
        (Patrol::facing(&body), body.is_grounded()),
        (Side::Right, false)
    );
}
