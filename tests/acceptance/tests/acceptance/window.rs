//! The real window, on a display of its own, driven by key presses.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use crate::desk::{Desk, foreign_level};

const PATIENCE: Duration = Duration::from_secs(60);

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
    let mut window = Window::open(&desk, &["meadow", "--replay", "in", "--record", "out"]);
    wait_for("the replay", || desk.read("out").contains("hash"));
    let process = window.game.0.id().to_string();
    Command::new("sh")
        .args(["-c", "kill -INT $0", &process])
        .status()
        .unwrap();
    assert_eq!(window.exit_code(), Some(0));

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
    let window = Window::open(&Desk::new(), &[]);
    window.xdotool(&format!("windowsize --sync {} 700 700", window.id));
    // At twice its size the game is 480 px wide, which leaves 110 px on each side.
    wait_for("a picture at twice the size", || {
        let pixels = window.pixels();
        let is_doubled = |row: &[[u8; 3]]| {
            row[..110]
                .iter()
                .chain(&row[590..])
                .all(|&pixel| pixel == [0; 3])
                && row.chunks(2).all(|pair| pair[0] == pair[1])
        };
        pixels.chunks(700).all(is_doubled) && pixels[700 * 300 + 110] != [0; 3]
    });
    window.xdotool(&format!("windowsize --sync {} 50 50", window.id));
    wait_for("a cropped picture", || {
        window.pixels().iter().any(|&pixel| pixel != [0; 3])
    });
    window.quit(0);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and the level files that SUREFOOT_LEVELS points to"]
fn another_projects_level_plays_with_its_own_art() {
    let (desk, level) = (Desk::new().with("idle", "120"), foreign_level());
    let window = Window::open(&desk, &[&level, "--record", "out"]);
    let colours = || window.pixels().into_iter().collect::<HashSet<_>>().len();
    wait_for("more colours than a level without art has", || {
        colours() > 48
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

/// For how many ticks a recording holds `button` alone.
fn ticks(recording: &str, button: &str) -> u32 {
    let counts = recording
        .lines()
        .filter_map(|line| line.strip_suffix(button));
    counts.flat_map(|count| count.trim().parse::<u32>()).sum()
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

#[track_caller]
fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A process that ends with its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Window {
    game: Process,
    _server: Process,
    display: String,
    id: String,
}

impl Window {
    fn open(desk: &Desk, arguments: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x1024x24".split(' '));
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is not installed"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());

        let game = desk.surefoot(arguments).env("DISPLAY", &display).spawn();
        let mut window = Self {
            game: Process(game.unwrap()),
            _server: server,
            display,
            id: String::new(),
        };
        wait_for("the window", || {
            assert_eq!(window.game.0.try_wait().unwrap(), None, "it ended at once");
            window.id = window.xdotool("search --onlyvisible --name surefoot");
            !window.id.is_empty()
        });
        // With no window manager, nothing else gives it the keyboard.
        window.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let mut command = Command::new(program);
        let output = command
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output();
        output
            .unwrap_or_else(|error| panic!("{program}: {error}"))
            .stdout
    }

    fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8_lossy(&self.run("xdotool", arguments))
            .trim()
            .into()
    }

    fn pixels(&self) -> Vec<[u8; 3]> {
        let bytes = self.run(
            "import",
            &format!("-silent -window {} -depth 8 rgb:-", self.id),
        );
        bytes.as_chunks().0.to_vec()
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.game.0.wait_timeout(PATIENCE).unwrap()?.code()
    }

    #[track_caller]
    fn quit(mut self, expected_code: i32) {
        self.xdotool("key Escape");
        assert_eq!(self.exit_code(), Some(expected_code));
    }
}
