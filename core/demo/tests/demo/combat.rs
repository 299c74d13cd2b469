//! Monsters, seeds, breakable blocks and the boss.

use surefoot_kit::{Buttons, Status};

use crate::scene::{Plan, Scene};

const STILL: &[(&str, i32)] = &[("speed", 0)];

#[test]
fn a_seed_defeats_a_monster_of_either_size_on_tiles_of_any_size() {
    for side in [4, 7, 16, 70, 256] {
        for tiny in [0, 1] {
            let plan = Plan::with_tiles("P....m.G ########", side);
            let mut scene = plan.each("monster", &[("tiny", tiny)]).start();
            assert_eq!(scene.clone().run_right(), Status::Dead, "at {side} px");
            scene.hold(Buttons::FIRE, 1);
            assert_eq!(scene.run_right(), Status::Won, "at {side} px");
        }
    }
}

#[test]
fn a_seed_stops_at_the_first_monster_or_wall() {
    let mut scene = Plan::new("P..m..m.G #########")
        .each("monster", STILL)
        .start();
    scene.hold(Buttons::FIRE, 1);
    assert_eq!(scene.run_right(), Status::Dead);
    assert!(scene.feet().x > 80);
}

#[test]
fn a_stomp_defeats_a_monster_and_bounces_higher_with_jump_held() {
    let peak = |buttons| {
        let mut scene = Plan::new("P . . m #").each("monster", STILL).start();
        scene.hold(buttons, 20);
        let heights = (0..200).map(|_| {
            assert_eq!(scene.hold(buttons, 1), Status::Playing);
            scene.feet().y
        });
        let peak = heights.min().unwrap();
        assert_eq!(scene.feet().y, 64);
        peak
    };
    assert!(peak(Buttons::NONE) < 40);
    assert!(peak(Buttons::JUMP) < 0);
}

#[test]
fn a_monster_turns_at_a_fence_and_if_asked_at_a_ledge() {
    let end = |picture, turns| {
        let plan = Plan::new(picture).each("monster", &[("turns_at_ledges", turns)]);
        plan.start().wait(600)
    };
    assert_eq!(end("....m P..## #####", 0), Status::Dead);
    assert_eq!(end("....m P..## #####", 1), Status::Playing);
    assert_eq!(end("P.2.m #####", 0), Status::Playing);
}

#[test]
fn a_monster_out_of_range_sleeps() {
    let end = |range| {
        let plan = Plan::new("P.....m #######").tuned(&[("activation_range", range)]);
        plan.start().wait(600)
    };
    assert_eq!((end(64), end(128)), (Status::Playing, Status::Dead));
}

#[test]
fn a_monster_rides_a_lift() {
    let plan = Plan::new("P.........m #..........")
        .tuned(&[("player_width", 20)])
        .each("monster", STILL);
    let mut scene = plan.with("lift", [160, 16, 16, 8], &[("dx", -160)]).start();
    assert_eq!(scene.wait(160), Status::Dead);
}

#[test]
fn a_seed_or_a_dash_breaks_only_a_breakable_block() {
    for buttons in [Buttons::FIRE, Buttons::DASH, Buttons::NONE] {
        for (picture, breaks) in [
            ("P.B.G #####", buttons != Buttons::NONE),
            ("P.#.G #####", false),
        ] {
            let mut scene = Plan::new(picture).tuned(&[("dash_speed", 5)]).start();
            scene.hold(buttons, 1);
            assert_eq!(
                scene.run_right() == Status::Won,
                breaks,
                "{buttons:?} in {picture}"
            );
        }
    }
}

#[test]
fn broken_blocks_and_defeated_monsters_come_back_after_a_death() {
    let mut scene = Plan::new("^P.B.m.G ########")
        .each("monster", STILL)
        .start();
    scene.hold(Buttons::FIRE, 60);
    assert_eq!(scene.clone().run_right(), Status::Won);
    assert_eq!(scene.hold(Buttons::LEFT, 100), Status::Dead);
    scene.respawn();
    assert_eq!(scene.run_right(), Status::Playing);
    scene.hold(Buttons::FIRE, 1);
    assert_eq!(scene.run_right(), Status::Dead);
}

/// The player stands this many tiles above the floor of a boss with 6 health.
fn arena(height: usize) -> Scene {
    let row = |row: usize| match 3 - row {
        0 if height == 0 => "P....M..DG ",
        0 => "#....M..DG ",
        level if level == height => "P.......#. ",
        level if level < height => "#.......#. ",
        _ => "........#. ",
    };
    let picture = (0..4).map(row).collect::<String>() + "##########";
    Plan::new(&picture)
        .each("boss", &[("speed", 0), ("health", 6)])
        .start()
}

#[test]
fn the_door_opens_when_the_boss_falls_and_its_parts_take_their_ratios() {
    let seeds_needed = |height| {
        let mut scene = arena(height);
        (1..20).find(|_| {
            scene.hold(Buttons::FIRE, 1);
            scene.wait(30);
            scene.clone().run_right() == Status::Won
        })
    };
    assert_eq!([0, 2, 3].map(seeds_needed), [None, Some(6), Some(2)]);
}

#[test]
fn the_boss_kills_from_the_side_and_is_hurt_from_above() {
    assert_eq!(arena(0).run_right(), Status::Dead);
    let plan = Plan::new("..P..#. .....#. .....#. .....#. .....#. ..M..DG #######");
    let mut scene = plan.each("boss", &[("speed", 0), ("health", 6)]).start();
    assert_eq!(scene.wait(200), Status::Playing);
    assert_eq!(scene.run_right(), Status::Won);
}

#[test]
fn a_door_stays_open_after_a_death() {
    let plan = Plan::new("......#. ^P....#. ##....#. ....M.DG ########");
    let mut scene = plan.each("boss", &[("speed", 0), ("health", 1)]).start();
    scene.hold(Buttons::FIRE, 60);
    assert_eq!(scene.hold(Buttons::LEFT, 100), Status::Dead);
    scene.respawn();
    assert_eq!(scene.run_right(), Status::Won);
}
