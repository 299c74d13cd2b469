//! `surefoot run`, when all is well.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use surefoot_demo::{Demo, MEADOW_REPLAY, PACK};
use surefoot_kit::{Buttons, Game, Pack, state_hash};

use crate::desk::{Desk, MEADOW_MAP, foreign_level};

#[test]
fn the_trace_is_the_games_state_after_each_tick() {
    let level = Pack::open(PACK).unwrap().level("meadow").unwrap();
    let mut game = Demo::start(&level);
    let mut expected = String::new();
    for tick in 1..=30 {
        let jump = if tick > 20 {
            Buttons::JUMP
        } else {
            Buttons::NONE
        };
        game.step(&level, Buttons::RIGHT | jump);
        let (rect, grounded) = (game.player().rect(), game.player().is_grounded());
        let (x, y, w, h) = (rect.left, rect.top, rect.width(), rect.height());
        let hash = state_hash(&game).unwrap();
        expected += &format!(
            "{{\"tick\":{tick},\"x\":{x},\"y\":{y},\"w\":{w},\"h\":{h},\
             \"grounded\":{grounded},\"status\":\"playing\",\"hash\":\"{hash:08x}\"}}\n"
        );
    }
    let desk = Desk::new().with("in", "20 right\n10 right jump");
    assert_eq!(
        desk.output(&["run", "meadow", "--inputs", "in", "--trace"]),
        expected
    );
}

#[test]
fn a_run_ends_on_the_tick_that_wins() {
    let desk = Desk::new().with("in", format!("{MEADOW_REPLAY}\n500 left"));
    let trace = desk.output(&["run", "meadow", "--inputs", "in", "--trace"]);
    let ticks = trace.lines().count();
    assert_eq!(
        trace.lines().position(|line| line.contains("won")),
        Some(ticks - 1)
    );

    let result = desk.output(&["run", "meadow", "--inputs", "in"]);
    assert!(
        result.starts_with(&format!("won at tick {ticks}, ")),
        "{result}"
    );
    assert_eq!(result.lines().count(), 1);
}

#[test]
fn a_map_a_pack_and_a_built_in_name_play_alike() {
    let desk = Desk::new()
        .with("in", MEADOW_REPLAY)
        .with("levels.bin", PACK);
    let trace = |level| desk.output(&["run", level, "--inputs", "in", "--trace"]);
    for level in [MEADOW_MAP, "levels.bin", "Meadow"] {
        assert!(trace(level) == trace("meadow"), "{level}");
    }
}

#[test]
fn inputs_as_windows_saves_them_play_like_clean_ones() {
    let typed = "\u{feff}20\tRight\r\n\r\n10 right + JUMP # café\r\n";
    let utf_16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::new()
        .with("clean", "20 right\n10 right jump\n")
        .with("utf-8", typed)
        .with("utf-16", utf_16)
        .with("latin-1", b"20 right # caf\xe9\n10 right jump");
    let result = |inputs| desk.output(&["run", "meadow", "--inputs", inputs]);
    for inputs in ["utf-8", "utf-16", "latin-1"] {
        assert_eq!(result(inputs), result("clean"), "{inputs}");
    }
    desk.assert_refuses(
        &["run", "meadow", "--inputs", "latin-1", "--rehash"],
        &["UTF-8"],
    );
}

#[test]
fn the_picture_is_of_the_last_tick_and_replaces_an_older_one() {
    let desk = Desk::new().with("short", "1").with("long", "90 right");
    let picture = |inputs| {
        desk.output(&["run", "meadow", "--inputs", inputs, "--png", "out.png"]);
        fs::read(desk.path("out.png")).unwrap()
    };
    assert!(picture("short").starts_with(b"\x89PNG"));
    assert!(picture("short") != picture("long"));
    assert_eq!(desk.file_count(), 3);
}

#[test]
fn a_gif_shows_each_moment_at_its_time() {
    let desk = Desk::new()
        .with("whole", "90 right\n210")
        .with("part", "60 right");
    desk.output(&["run", "meadow", "--inputs", "whole", "--png", "300.png"]);
    desk.output(&["run", "meadow", "--inputs", "part", "--png", "60.png"]);
    for (rate, shortest, length) in [("30", 30, 5030), ("7", 130, 5130)] {
        desk.output(&[
            "run", "meadow", "--inputs", "whole", "--gif", "out", "--fps", rate,
        ]);
        let file = BufReader::new(fs::File::open(desk.path("out")).unwrap());
        let (mut milliseconds, mut compared) = (0, 0);
        for frame in GifDecoder::new(file)
            .unwrap()
            .into_frames()
            .map(Result::unwrap)
        {
            let (delay, _) = frame.delay().numer_denom_ms();
            assert!(delay >= shortest);
            for (time, name) in [(1000, "60.png"), (5000, "300.png")] {
                if (milliseconds..milliseconds + delay).contains(&time) {
                    assert!(*frame.buffer() == image::open(desk.path(name)).unwrap().into_rgba8());
                    compared += 1;
                }
            }
            milliseconds += delay;
        }
        assert_eq!((milliseconds, compared), (length, 2));
    }
}

#[test]
fn a_reader_that_leaves_early_is_no_error_and_costs_no_picture() {
    let desk = Desk::new().with("in", "20000");
    let mut command =
        desk.surefoot(&["run", "meadow", "--inputs", "in", "--trace", "--png", "out"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("{\"tick\":1,"));

    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success() && desk.path("out").exists());
}

#[test]
#[ignore = "needs the level files that SUREFOOT_LEVELS points to"]
fn another_projects_level_runs_with_no_configuration() {
    let desk = Desk::new().with("in", "120");
    let trace = desk.output(&["run", &foreign_level(), "--inputs", "in", "--trace"]);
    let last = trace.lines().nth(119).unwrap();
    assert!(
        last.contains(r#""grounded":true,"status":"playing""#),
        "{last}"
    );
}
