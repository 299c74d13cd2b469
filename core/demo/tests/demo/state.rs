//! Snapshots, and the limits of the state.

use surefoot_demo::{Demo, PACK};
use surefoot_kit::{Buttons, Colour, Game, Pack, Status};

use crate::scene::{Plan, Scene};

#[test]
fn a_snapshot_of_any_built_in_level_is_the_whole_state() {
    let mut buffer = vec![0; 32 * 1024];
    for level in Pack::open(PACK).unwrap().levels() {
        assert!(Demo::why_unplayable(&level).is_none());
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
            let objection = Demo::why_unplayable(&scene.level).map(|cause| cause.to_string());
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
    let objection = Demo::why_unplayable(&plan.start().level).map(|cause| cause.to_string());
    assert_eq!(
        objection.unwrap(),
        "it has 2000 monsters, but the game holds 448"
    );
}

#[test]
fn doors_that_cover_each_other_are_counted_and_opened_without_visiting_every_cell() {
    let row = ".".repeat(1000) + " ";
    let mut plan = Plan::new(&format!("{}PM{}", row.repeat(999), &row[2..]));
    for _ in 0..4000 {
        plan = plan.with("door", [0, 0, 16_000, 16_000], &[]);
    }
    let mut scene = plan.start();
    let objection = Demo::why_unplayable(&scene.level).unwrap().to_string();
    assert!(objection.starts_with("it has 4000000000 breakable and door cells"));
    // The boss falls off the map beside the player, and that opens them.
    assert_eq!(scene.wait(300), Status::Dead);
    scene.respawn();
}

#[test]
fn a_body_too_large_to_move_in_a_tick_is_an_objection_and_is_cut_down() {
    let plan = || Plan::with_tiles("P... ####", 4);
    let objection = |scene: &Scene| Demo::why_unplayable(&scene.level).map(|it| it.to_string());
    let cause = |tiles| {
        format!("it has {tiles} tiles to a side of the player or a crate, but the game holds 32")
    };
    assert_eq!(
        objection(&plan().tuned(&[("player_width", 128)]).start()),
        None
    );
    for controller in [0, 1] {
        let giant = plan()
            .tuned(&[("player_height", 129), ("controller", controller)])
            .start();
        assert_eq!(objection(&giant), Some(cause(33)));
        assert_eq!(giant.game.player().size().height, 128);
    }
    let scene = plan().with("crate", [0, 0, 65_535, 8], &[]).start();
    assert_eq!(objection(&scene), Some(cause(16_384)));
}
