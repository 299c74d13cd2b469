//! `surefoot pack`, and playing what it writes.

use std::fs;

use surefoot_demo::PACK;
use surefoot_kit::Pack;
use surefoot_tools::Levels;

use crate::desk::{Desk, MEADOW_MAP, yard};

fn replays(desk: &Desk, level: &str) -> Vec<String> {
    let bytes = fs::read(desk.path("out.pack")).unwrap();
    let level = Pack::open(&bytes).unwrap().level(level).unwrap();
    level.replays().map(String::from).collect()
}

#[test]
fn a_merged_level_plays_and_looks_as_it_did_alone() {
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("in", "40 right\n9 jump");
    desk.output(&["pack", MEADOW_MAP, "--out", "one.pack"]);
    desk.output(&["pack", "yard.tmx", "one.pack", "--out", "out.pack"]);
    desk.output(&["pack", "meadow", "--out", "built-in.pack"]);
    let [imported, built_in] =
        ["one.pack", "built-in.pack"].map(|name| fs::read(desk.path(name)).unwrap());
    assert!(imported == built_in);

    let run = |level: &[&str]| {
        let result = desk.output(&[&["run", "--inputs", "in", "--png", "png"], level].concat());
        (result, fs::read(desk.path("png")).unwrap())
    };
    assert!(run(&["out.pack"]) == run(&["yard.tmx"]));
    assert!(run(&["out.pack", "--level", "Meadow"]) == run(&["meadow"]));
    assert_eq!(replays(&desk, "meadow").len(), 1);
    let missing = ["run", "out.pack", "--level", "cave", "--inputs", "in"];
    desk.assert_refuses(&missing, &["cave", "yard, meadow"]);
}

#[test]
fn a_typed_replay_is_stored_with_a_check_for_every_tick() {
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("yard.replay", "20 right # go\n17");
    desk.output(&["pack", "yard.tmx", "--out", "out.pack"]);
    let stored = replays(&desk, "yard").remove(0);
    let checks = stored.lines().filter_map(|it| it.strip_prefix("checks "));
    let checks: Vec<_> = checks.flat_map(|it| it.as_bytes().chunks(4)).collect();
    assert_eq!(checks.len(), 37);

    for (tick, check) in (1..).zip(checks) {
        let changed = stored.replacen(str::from_utf8(check).unwrap(), "0000", 1);
        let desk = Desk::new()
            .with("yard.tmx", yard(0))
            .with("yard.replay", changed);
        let at = format!(
            "recording at tick {tick}{}",
            if tick == 1 { ":" } else { " " }
        );
        desk.assert_refuses(&["pack", "yard.tmx", "--out", "out"], &["yard.replay", &at]);
        assert_eq!(desk.file_count(), 2);
    }
}

#[test]
fn a_stale_replay_is_refreshed_with_its_comments() {
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("yard.replay", "# Walk.\n20 right # go\nhash 00000000");
    let pack = ["pack", "yard.tmx", "--out", "out.pack"];
    desk.assert_refuses(&pack, &["tick 20", "--rehash"]);
    desk.output(&["run", "yard.tmx", "--inputs", "yard.replay", "--rehash"]);
    desk.output(&pack);
    assert!(desk.read("yard.replay").contains("# Walk.\n20 right # go"));
    assert_eq!(replays(&desk, "yard"), [desk.read("yard.replay")]);
}

#[test]
fn a_stale_replay_inside_a_pack_file_gets_new_hashes_and_a_warning() {
    let old = "20 right\nhash 00000000";
    let mut levels = Levels::default();
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("yard.replay", old);
    levels.add_file(&desk.path("yard.tmx")).unwrap();
    let desk = desk.with("old.pack", levels.to_pack().unwrap());
    let output = desk
        .surefoot(&["pack", "old.pack", "--out", "out.pack"])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("warning: old.pack"));
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("in", &replays(&desk, "yard")[0]);
    assert!(
        desk.output(&["run", "yard.tmx", "--inputs", "in"])
            .contains("tick 20")
    );
}

#[test]
fn no_level_is_packed_twice_and_no_input_is_overwritten() {
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("yard.replay", "5")
        .with("old.pack", PACK);
    let twice = ["pack", "old.pack", "meadow", "--out", "out.pack"];
    desk.assert_refuses(&twice, &["two levels", "old.pack", "built-in"]);
    for input in ["./yard.tmx", "yard.replay", "old.pack"] {
        let pack = ["pack", "yard.tmx", "old.pack", "--out", input];
        desk.assert_refuses(&pack, &["will not write over it"]);
    }
    assert_eq!((desk.file_count(), desk.read("yard.tmx")), (3, yard(0)));
}

#[test]
fn an_infinite_map_plays_in_its_own_coordinates_and_looks_the_same_anywhere() {
    let run = |corner| {
        let desk = Desk::new()
            .with("yard.tmx", yard(corner))
            .with("in", "200 left");
        let result = desk.output(&["run", "yard.tmx", "--inputs", "in", "--png", "png"]);
        (result, fs::read(desk.path("png")).unwrap())
    };
    let ((here, picture), (there, far_picture)) = (run(0), run(-40));
    assert!(here.contains("x 0, y 18,"), "{here}");
    assert!(there.contains("x -640, y -622,"), "{there}");
    assert!(picture == far_picture);
}
