//! Snapshots, and the limits of the state.

use surefoot_demo::{Demo, PACK};
use surefoot_kit::{Buttons, Colour, Game, Pack};

use crate::scene::{Plan, Scene};

#[test]
fn a_snapshot_of_any_built_in_level_is_the_whole_state() {
    let mut buffer = vec![0; 32 * 1024];
    for level in Pack::open(PACK).unwrap().levels() {
        assert!(Demo::objection(&level).is_none());
        let mut scene = Scene::on(level);
        for tick in 0..400 {
            let jump = if tick % 40 < 20 {
                Buttons::JUMP
            } else {
                Buttons::NONE
            };
            scene.hold(Buttons::RIGHT | Buttons::FIRE | jump, 1);
            let saved = postcard::to_slice(&scene.game, &mut buffer).unwrap();
            let restored: Demo = postcard::from_bytes(saved).unwrap();
            assert!(restored == scene.game, "{} at tick {tick}", level.name());
        }
    }
}

#[test]
fn a_snapshot_keeps_a_monster_in_mid_fall() {
    let mut scene = Plan::new("...m .... .... P... ####").start();
    let mut buffer = [0; 1024];
    for _ in 0..40 {
        scene.wait(1);
        let saved = postcard::to_slice(&scene.game, &mut buffer).unwrap();
        assert_eq!(postcard::from_bytes(saved), Ok(scene.game.clone()));
    }
}

#[test]
fn one_past_a_limit_is_an_objection_and_a_notice_on_screen() {
    let limits = [
        ('m', 448, "monsters"),
        ('M', 4, "bosses"),
        ('c', 40, "lifts and crates"),
        ('o', 500, "coins"),
        ('C', 32, "checkpoints"),
        ('G', 32, "goals"),
        ('s', 64, "springs"),
        ('|', 128, "switchers"),
        ('B', 128, "breakable and door cells"),
    ];
    for (mark, most, what) in limits {
        let complaints = |count: usize| {
            let row = String::from(mark).repeat(count);
            let mut scene = Plan::new(&format!("P....{row} {}", "#".repeat(count + 5))).start();
            scene.wait(2);
            let objection = Demo::objection(&scene.level).map(|cause| cause.to_string());
            (objection, scene.pixels().contains(&Colour::YELLOW.0))
        };
        assert_eq!(complaints(most), (None, false));
        let cause = format!("it has {} {what}, but the game holds {most}", most + 1);
        assert_eq!(complaints(most + 1), (Some(cause), true));
    }
}

#[test]
fn a_crowd_counts_as_its_members() {
    let plan = Plan::new("P... ####").with("monster", [32, 0, 32, 16], &[("count", 2000)]);
    let objection = Demo::objection(&plan.start().level).map(|cause| cause.to_string());
    assert_eq!(
        objection.unwrap(),
        "it has 2000 monsters, but the game holds 448"
    );
}
