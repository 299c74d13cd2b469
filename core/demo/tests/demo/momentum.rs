//! The runner, springs and switchers, under the game's rules.

use std::fmt::Debug;

use surefoot::{Layers, Momentum, Terrain, fx};
use surefoot_demo::Demo;
use surefoot_kit::{Buttons, Game, Inspector, Play, Status};

use crate::scene::{Plan, Scene, Values};

const LEFT: i32 = 2;
const RIGHT: i32 = 3;
/// Each controller, at a walk and at four tiles a tick.
const GAITS: [Values<'static>; 4] = [
    &[],
    &[("run_speed", 64), ("run_acceleration", 64)],
    &[("controller", 1)],
    &[
        ("controller", 1),
        ("run_speed", 64),
        ("run_acceleration", 64),
    ],
];
const RUNNER: Values<'static> = GAITS[2];

/// One row of a level, with a floor under it.
fn track(row: &str) -> Plan {
    Plan::new(&format!("{row} {}", "#".repeat(row.len())))
}

#[test]
fn a_map_chooses_the_controller_and_each_reads_braking_in_its_own_way() {
    let speed_after_braking = |controller| {
        let values = [
            ("controller", controller),
            ("run_speed", 8),
            ("run_acceleration", 2),
            ("braking", 3),
        ];
        let mut scene = track("P...........").tuned(&values).start();
        scene.wait(1);
        scene.hold(Buttons::RIGHT, 6);
        scene.hold(Buttons::LEFT, 1);
        scene.game.player().velocity.x
    };
    assert_eq!([0, 1].map(speed_after_braking), [fx!(2), fx!(5)]);
}

#[test]
fn a_spring_throws_either_controller_at_any_speed_and_shows_it() {
    for gait in GAITS {
        let plan = track("P...........").with("spring", [100, 8, 2, 8], &[("speed", 12)]);
        let mut scene = plan.tuned(gait).start();
        scene.wait(1);
        let is_thrown = (0..200).any(|_| {
            scene.hold(Buttons::RIGHT, 1);
            scene.game.player().velocity.y < fx!(-11)
        });
        assert!(is_thrown, "{gait:?}");
        scene.wait(20);
        assert!(scene.feet().y < -150, "{gait:?}");
    }

    let plan = track("P.....").with("spring", [0, 0, 16, 16], &[("facing", RIGHT)]);
    let mut scene = plan.tuned(RUNNER).start();
    let spring = |scene: &Scene| {
        scene
            .pixels()
            .chunks(240)
            .skip(100)
            .flat_map(|row| &row[..90])
            .copied()
            .collect::<Vec<_>>()
    };
    scene.wait(4);
    let fired = spring(&scene);
    scene.wait(30);
    assert_ne!(fired, spring(&scene));
}

#[test]
fn the_last_switcher_crossed_decides_for_either_controller_at_any_speed() {
    for gait in GAITS {
        for (row, way, last) in [
            ("P.........", Buttons::RIGHT, 84),
            (".........P", Buttons::LEFT, 76),
        ] {
            for (side, other) in [(LEFT, RIGHT), (RIGHT, LEFT)] {
                let plan = track(row).tuned(gait);
                let plan = plan.with("switcher", [last, 0, 0, 16], &[("back", side)]);
                let plan = plan.with("switcher", [160 - last, 0, 0, 16], &[("back", other)]);
                let mut scene = plan.start();
                scene.hold(way, 200);
                let is_back = (side == RIGHT) == (way == Buttons::RIGHT);
                assert_eq!(
                    scene.game.player().layers.meets(Layers::BACK),
                    is_back,
                    "{gait:?}"
                );
            }
        }
    }
}

/// Runs right for a second, and then holds `buttons`.
fn after_a_run_up(row: &str, buttons: Buttons) -> (Scene, Status) {
    let mut scene = track(row).tuned(RUNNER).start();
    scene.hold(Buttons::RIGHT, 70);
    let status = scene.hold(buttons, 200);
    (scene, status)
}

#[test]
fn a_roll_breaks_the_wall_that_stops_a_run_and_does_not_slow() {
    let row = "P.........UU...................";
    assert_eq!(after_a_run_up(row, Buttons::RIGHT).0.feet().x, 154);

    let mut scene = after_a_run_up(row, Buttons::DOWN).0;
    let unhindered = after_a_run_up(&row.replace('U', "."), Buttons::DOWN).0;
    assert_eq!(scene.feet(), unhindered.feet());
    scene.hold(Buttons::LEFT, 300);
    assert_eq!(scene.feet().x, 6, "the wall is still there");
}

#[test]
fn a_roll_knocks_out_the_monster_that_ends_a_run() {
    let row = "P.............m...G";
    assert_eq!(after_a_run_up(row, Buttons::RIGHT).1, Status::Dead);
    assert_eq!(after_a_run_up(row, Buttons::DOWN).1, Status::Won);
}

#[test]
fn no_runner_is_fast_enough_to_skip_a_hazard() {
    let mut scene = track("P........^......G").tuned(GAITS[3]).start();
    assert_eq!(scene.run_right(), Status::Dead);
}

#[test]
fn the_workbench_shows_and_tunes_a_runner() {
    struct Lines(Vec<String>);
    impl Inspector for Lines {
        fn terrain(&mut self, _: &dyn Terrain) {}
        fn value(&mut self, name: &str, value: &dyn Debug) {
            self.0.push(format!("{name} {value:?}"));
        }
    }

    let level = track("P...................").tuned(RUNNER).start().level;
    let mut sliders: Vec<_> = Demo::tunables(&level)
        .map(|it| (it.name, Some(it.value)))
        .collect();
    let mut values: Vec<_> = Momentum::NAMES
        .iter()
        .map(|&name| (name, Momentum::default().get(name)))
        .collect();
    sliders.sort();
    values.sort();
    assert_eq!(sliders, values);

    let mut play = Play::<Demo>::new(level);
    (0..10).for_each(|_| play.step(Buttons::RIGHT));
    play.set_property("run_acceleration", fx!(1)).unwrap();
    (0..10).for_each(|_| play.step(Buttons::RIGHT));
    let mut lines = Lines(Vec::new());
    play.game().inspect(play.level(), &mut lines);
    assert_eq!(lines.0[2..], ["ground speed 6.00", "angle 0", "down Down"]);
}
