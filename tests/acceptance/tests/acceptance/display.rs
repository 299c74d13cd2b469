//! The real window, on a display of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use crate::desk::Desk;

const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub(crate) fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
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

pub(crate) struct Window {
    game: Process,
    _server: Process,
    display: String,
    pub(crate) id: String,
}

impl Window {
    pub(crate) fn open(desk: &Desk, arguments: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1366x768x24".split(' '));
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

    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8_lossy(&self.run("xdotool", arguments))
            .trim()
            .into()
    }

    pub(crate) fn pixels(&self) -> Vec<[u8; 3]> {
        let bytes = self.run(
            "import",
            &format!("-silent -window {} -depth 8 rgb:-", self.id),
        );
        bytes.as_chunks().0.to_vec()
    }

    /// Clicks as slowly as a person does.
    pub(crate) fn click(&self, x: i32, y: i32) {
        let id = &self.id;
        self.xdotool(&format!(
            "mousemove --window {id} {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mouseup 1"
        ));
    }

    /// Sends the game a signal, and gives its exit code.
    pub(crate) fn signal(mut self, name: &str) -> Option<i32> {
        let (mut kill, process) = (Command::new("sh"), self.game.0.id().to_string());
        kill.args(["-c", "kill -$0 $1", name, &process]);
        assert!(kill.status().unwrap().success());
        self.exit_code()
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.game.0.wait_timeout(PATIENCE).unwrap()?.code()
    }

    #[track_caller]
    pub(crate) fn quit(mut self, expected_code: i32) {
        self.xdotool("key Escape");
        assert_eq!(self.exit_code(), Some(expected_code));
    }
}
