//! The real window, on a display of its own, driven by key presses.

use std::collections::HashSet;
use std::fs;

use crate::desk::{Desk, MEADOW_FILES, foreign_level, yard};
use crate::display::{Window, wait_for};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn every_tap_is_recorded_and_the_recording_repeats() {
    let desk = Desk::new();
    let window = Window::open(&desk, &["--record", "out"]);
    window.xdotool("key --delay 0 --repeat 5 space z");
    window.xdotool("key --delay 0 Right d r a Left");
    wait_for("the taps", || presses(&desk.read("out"), "jump") == 10);
    wait_for("the taps", || presses(&desk.read("out"), "left") == 2);
    window.quit(0);

    let recording = desk.read("out");
    let counts = ["jump", "right", "restart", "left"].map(|word| presses(&recording, word));
    assert_eq!(counts, [10, 2, 1, 2], "{recording}");
    assert!(recording.lines().last().unwrap().starts_with("hash "));
    desk.output(&["run", "meadow", "--inputs", "out"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn a_replay_is_shown_tick_for_tick_and_an_interrupt_keeps_the_recording() {
    let desk = Desk::new().with("in", "40 right\n20 right jump");
    let window = Window::open(&desk, &["meadow", "--replay", "in", "--record", "out"]);
    wait_for("the replay", || ticks(&desk.read("out"), "jump") == 20);
    assert_eq!(window.signal("INT"), Some(0));

    let trace = |inputs| desk.output(&["run", "meadow", "--inputs", inputs, "--trace"]);
    assert!(trace("out").starts_with(&trace("in")));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn a_replay_that_differs_plays_on_and_then_fails() {
    let desk = Desk::new().with("in", "5 right\nhash 00000000\n55 left");
    let window = Window::open(&desk, &["--replay", "in", "--record", "out"]);
    wait_for("the replay", || ticks(&desk.read("out"), "left") == 55);
    window.quit(2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn a_resized_window_keeps_whole_pixels() {
    let desk = Desk::new();
    let window = Window::open(&desk, &[]);
    window.xdotool(&format!("windowsize --sync {} 50 50", window.id));
    wait_for("a cropped picture", || window.pixels().len() == 50 * 50);
    window.xdotool(&format!("windowsize --sync {} 1000 700", window.id));
    // At twice its size the game is 480 px wide, in the middle of the 628 px beside the panel.
    wait_for("a picture at twice the size", || {
        let pixels = window.pixels();
        let rows = || pixels.chunks(1000).skip(60).take(470);
        let is_doubled = |row: &[[u8; 3]]| row[86..566].chunks(2).all(|pair| pair[0] == pair[1]);
        let has_edges = |row: &[[u8; 3]]| row[85] != row[86] && row[565] != row[566];
        pixels.len() == 1000 * 700 && rows().all(is_doubled) && rows().all(has_edges)
    });
    window.quit(0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn a_play_that_is_killed_leaves_its_replay_out_of_the_way() {
    let desk = Desk::new();
    let (window, path) = (Window::open(&desk, &[]), desk.recording("meadow-1.replay"));
    window.xdotool("key space");
    wait_for("the jump", || {
        fs::read_to_string(&path).unwrap().contains("jump")
    });
    assert_eq!(window.signal("KILL"), None);
    let trace = desk.output(&[
        "run",
        "meadow",
        "--inputs",
        path.to_str().unwrap(),
        "--trace",
    ]);
    assert!(trace.contains(r#""grounded":false"#));
    assert_eq!(desk.file_count(), 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn a_replay_saved_after_a_click_a_slider_and_a_rewind_repeats() {
    let desk = Desk::with_meadow();
    let window = Window::open(&desk, &["meadow.tmx", "--record", "out"]);
    window
        .xdotool("keydown Right sleep 0.5 keyup Right keydown BackSpace sleep 0.2 keyup BackSpace");
    window.click(212, 134);
    wait_for("the click", || desk.read("out").contains("place "));
    window.xdotool("key t l l space");
    wait_for("the slider", || {
        desk.read("out").contains("set jump_speed 5.7\n")
    });
    window.xdotool("key p comma period period F5 F12 F6");
    wait_for("the reload", || desk.path("out-1.pack").exists());
    window.quit(0);

    assert!(desk.read("surefoot.toml").contains("jump_speed = 5.7"));
    desk.output(&[
        "run",
        "meadow.tmx",
        "--inputs",
        "meadow-1.replay",
        "--png",
        "end.png",
    ]);
    assert!(
        fs::read(desk.path("end.png")).unwrap() == fs::read(desk.path("meadow-1.png")).unwrap()
    );
    desk.output(&["run", "meadow.tmx", "--inputs", "out"]);
    desk.output(&["run", "out-1.pack", "--inputs", "out-1.replay"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn each_half_saved_file_shows_an_error_until_it_is_whole() {
    const ERROR: [u8; 3] = [255, 118, 110];
    let desk = Desk::with_meadow();
    let window = Window::open(&desk, &["meadow.tmx"]);
    for name in MEADOW_FILES {
        let whole = fs::read(desk.path(name)).unwrap();
        fs::write(desk.path(name), &whole[..whole.len() / 2]).unwrap();
        wait_for(name, || window.pixels().contains(&ERROR));
        fs::write(desk.path("saved"), whole).unwrap();
        fs::rename(desk.path("saved"), desk.path(name)).unwrap();
        wait_for(name, || !window.pixels().contains(&ERROR));
    }
    window.quit(0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; tests/run installs them"]
fn a_level_reloads_while_the_replay_beside_it_is_recorded() {
    let desk = Desk::new().with("yard.tmx", yard(0));
    let window = Window::open(&desk, &["yard.tmx", "--record", "yard.replay"]);
    for corner in [1, 2] {
        window.xdotool("key space");
        wait_for("the jump", || desk.read("yard.replay").contains("jump"));
        fs::write(desk.path("yard.tmx"), yard(corner)).unwrap();
        wait_for("the reload", || {
            desk.path(&format!("yard-{corner}.pack")).exists()
        });
        wait_for("the new take", || {
            !desk.read("yard.replay").contains("jump")
        });
    }
    window.quit(0);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and the level files that SUREFOOT_LEVELS points to"]
fn another_projects_level_plays_with_its_own_art() {
    let (desk, level) = (Desk::new().with("idle", "120"), foreign_level());
    let window = Window::open(&desk, &[&level, "--record", "out"]);
    let colours = || window.pixels().into_iter().collect::<HashSet<_>>().len();
    wait_for("more colours than a level without art has", || {
        colours() > 100
    });
    window.xdotool("keydown Right");
    wait_for("the run", || ticks(&desk.read("out"), "right") >= 60);
    window.quit(0);

    let furthest = |inputs| {
        let trace = desk.output(&["run", &level, "--inputs", inputs, "--trace"]);
        let x = |line: &str| {
            line.split([':', ','])
                .nth(3)
                .unwrap()
                .parse::<i32>()
                .unwrap()
        };
        trace.lines().map(x).max()
    };
    assert!(furthest("out") > furthest("idle"));
}

/// For how many ticks a recording holds `button` alone, or last of several.
fn ticks(recording: &str, button: &str) -> u32 {
    let counts = recording
        .lines()
        .filter_map(|line| line.strip_suffix(button)?.split(' ').next());
    counts.flat_map(str::parse::<u32>).sum()
}

/// How many separate times `word` starts to appear on the lines of a recording.
fn presses(recording: &str, word: &str) -> usize {
    let counts = |line: &&str| line.starts_with(char::is_numeric) || *line == word;
    let lines = recording.lines().filter(counts);
    let held: Vec<_> = [false]
        .into_iter()
        .chain(lines.map(|line| line.contains(word)))
        .collect();
    held.windows(2)
        .filter(|pair| pair == &[false, true])
        .count()
}
