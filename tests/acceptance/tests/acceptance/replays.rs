//! Recorded replays repeat, and say where and why when they do not.

use surefoot_demo::{Demo, MEADOW_REPLAY, PACK};
use surefoot_kit::replay::{Playback, Recorder, Replay};
use surefoot_kit::{Pack, Play};

use crate::desk::{Desk, yard};

const RUN: &[&str] = &["run", "meadow", "--inputs", "in"];

fn record(inputs: &str) -> String {
    let mut play = Play::<Demo>::new(Pack::open(PACK).unwrap().level("meadow").unwrap());
    let mut playback = Playback::new(Replay::read(inputs).unwrap());
    let mut recorder = Recorder::start(&play, String::new()).unwrap();
    while let Some(event) = playback.advance(&mut play).unwrap() {
        recorder.record(event, &play).unwrap();
    }
    recorder.flush(&play).unwrap();
    recorder.output().clone()
}

#[test]
fn a_recording_names_its_origin_and_has_a_hash_each_second() {
    let recording = record("50\n20 jump\n5 jump");
    let lines: Vec<_> = recording.lines().collect();
    let starts: Vec<_> = lines
        .iter()
        .flat_map(|line| line.split(' ').next())
        .filter(|start| *start != "checks")
        .collect();
    assert_eq!(lines[0], "surefoot-replay 1");
    assert_eq!(
        starts[1..],
        [
            "game", "physics", "level", "layout", "15", "15", "15", "5", "10", "hash", "15", "hash"
        ]
    );
}

#[test]
fn a_recording_repeats_its_play_through_wins_and_restarts() {
    let inputs = format!("70 right\nrestart\n{MEADOW_REPLAY}\n9 up\nrestart\n30 left");
    let desk = Desk::new()
        .with("in", &inputs)
        .with("recorded", record(&inputs));
    let trace = |inputs| desk.output(&["run", "meadow", "--inputs", inputs, "--trace"]);
    assert!(trace("in") == trace("recorded"));
    assert_eq!(trace("in").matches("won").count(), 1);
}

#[test]
fn a_mismatch_names_its_first_tick_and_the_likely_cause() {
    let changed = record("120\n10 right\n170").replace("10 right", "10 left");
    for (claim, cause) in [
        ("", "inputs or the game's code"),
        ("game other", "another game"),
        ("physics 999", "physics version 999"),
        ("physics 999\ngame other", "another game"),
    ] {
        let desk = Desk::new().with("in", format!("{claim}\n{changed}"));
        desk.assert_refuses(RUN, &["in: ", "at tick 121", "same at tick 120", cause]);
    }
}

#[test]
fn a_mismatch_tells_other_tuning_from_another_level() {
    let gravity = r#"<properties><property name="gravity" type="float" value="1"/></properties>"#;
    let tuned = yard(0).replace("<tileset", &format!("{gravity}<tileset"));
    let desk = Desk::new()
        .with("in", "9 jump")
        .with("yard.tmx", yard(0))
        .with("tuned.tmx", &tuned)
        .with("moved.tmx", yard(1))
        .with("both.tmx", tuned.replace(r#"x="40""#, r#"x="41""#));
    desk.output(&["run", "yard.tmx", "--inputs", "in", "--rehash"]);
    for (level, cause) in [
        ("tuned.tmx", "other tuning"),
        ("moved.tmx", "another level"),
        ("both.tmx", "another level"),
    ] {
        desk.assert_refuses(&["run", level, "--inputs", "in"], &["at tick 1:", cause]);
    }
}

#[test]
fn a_replay_places_the_player_and_sets_values() {
    let desk = Desk::new()
        .with("in", "5\nSET gravity 0\nplace 106, 34\n50")
        .with("slip", "set gravty 0");
    desk.output(&[RUN, &["--rehash"]].concat());
    assert!(desk.output(RUN).contains("at tick 55, x 100, y 20,"));
    desk.assert_refuses(
        &["run", "meadow", "--inputs", "slip"],
        &["did you mean `gravity`?"],
    );
}

#[test]
fn a_recording_outlives_a_change_that_does_not_touch_it() {
    let desk = Desk::new().with("in", format!("level 00000000\n{}", record("90 right")));
    assert!(desk.output(RUN).contains("at tick 90,"));
}

#[test]
fn a_win_that_comes_sooner_than_recorded_is_a_mismatch() {
    let recording = record(MEADOW_REPLAY);
    let last_hash = recording.lines().last().unwrap();
    let desk = Desk::new().with("in", format!("{recording}5\n{last_hash}"));
    desk.assert_refuses(RUN, &["differs from the recording"]);
}
