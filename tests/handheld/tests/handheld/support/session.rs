//! A level played on a handheld and on the desktop at once, with the same buttons on each tick.

use std::fs;
use std::time::Duration;

use surefoot_demo::{Demo, PACK};
use surefoot_emulator::{Handheld, Key};
use surefoot_kit::replay::{Event, Playback, Replay};
use surefoot_kit::{Buttons, Game, Level, Pack, Play};

use super::{firmware, screen};

const KEYS: [(Buttons, Key); 7] = [
    (Buttons::UP, Key::Up),
    (Buttons::DOWN, Key::Down),
    (Buttons::LEFT, Key::Left),
    (Buttons::RIGHT, Key::Right),
    (Buttons::JUMP, Key::A),
    (Buttons::FIRE, Key::B),
    (Buttons::DASH, Key::X),
];
const HALF_A_TICK: Duration = Duration::from_millis(8);
const BOUNCE: Duration = Duration::from_millis(5);
/// A tick's frame is drawn, may wait for the panel's scan, and is then sent.
const MOST_TICKS_BEHIND: usize = 3;

pub(crate) fn built_in() -> Pack<'static> {
    Pack::open(PACK).unwrap()
}

/// Runs until a new line of the log starts with `start`, and gives that line.
#[track_caller]
pub(crate) fn await_log(handheld: &mut Handheld, start: &str, step: Duration) -> String {
    let seen = handheld.log().unwrap().len();
    for _ in 0..200 {
        handheld.run(step).unwrap();
        let mut news = handheld.log().unwrap().into_iter().skip(seen);
        if let Some(line) = news.find(|line| line.starts_with(start)) {
            return line;
        }
    }
    panic!("`{start}` is not in the log: {:#?}", handheld.log());
}

pub(crate) struct Session<G = Demo> {
    pub(crate) handheld: Handheld,
    /// The desktop's play after each tick, from before the first.
    plays: Vec<Play<'static, G>>,
    held: Vec<Buttons>,
}

impl<G: Game> Session<G> {
    /// Presses A, which must start `level`. The log says when, so from here on the keys change
    /// midway between the firmware's ticks, which may each come a little late.
    pub(crate) fn start_game(mut handheld: Handheld, level: Level<'static>) -> Self {
        handheld.set_bounce(BOUNCE);
        handheld.hold(&[Key::A]).unwrap();
        await_log(&mut handheld, "play ", Duration::from_millis(1));
        handheld.run(HALF_A_TICK).unwrap();
        Self {
            handheld,
            plays: vec![Play::new(level)],
            held: Vec::new(),
        }
    }

    pub(crate) fn play(&self) -> &Play<'static, G> {
        self.plays.last().unwrap()
    }

    pub(crate) fn hold(&mut self, buttons: Buttons, ticks: u32) {
        let keys = KEYS.into_iter().filter(|(it, _)| buttons.contains(*it));
        let keys: Vec<_> = keys.map(|(_, key)| key).collect();
        self.handheld.hold(&keys).unwrap();
        self.handheld.run_ticks(ticks).unwrap();
        for _ in 0..ticks {
            let mut play = self.play().clone();
            play.step(buttons);
            self.plays.push(play);
            self.held.push(buttons);
        }
    }

    /// Opens or closes the pause menu, which takes a tick from the handheld but none from the play.
    pub(crate) fn press_menu(&mut self) {
        self.handheld.hold(&[Key::Y]).unwrap();
        self.handheld.run_ticks(1).unwrap();
    }

    #[track_caller]
    pub(crate) fn assert_same_picture(&mut self, with_overlay: bool) {
        let recent = self.plays.iter().rev().take(MOST_TICKS_BEHIND + 1);
        let frames = recent.map(|play| screen::desktop(play, with_overlay));
        screen::assert_shows(&mut self.handheld, &frames.collect::<Vec<_>>());
    }

    /// Asserts that the replay in the log holds the very buttons that were held, and the desktop's
    /// hashes, and gives it. The play must be paused or won.
    pub(crate) fn assert_log_matches(&mut self) -> String {
        self.handheld.hold(&[]).unwrap();
        self.handheld.run_ticks(3).unwrap();
        let log = self.handheld.log().unwrap();
        let lines = log.iter().filter_map(|line| {
            let (_number, text) = line.strip_prefix("replay 1 ")?.split_once(' ')?;
            Some(format!("{text}\n"))
        });
        let text: String = lines.collect();

        let mut play = self.plays[0].clone();
        let mut playback = Playback::new(Replay::read(&text).unwrap());
        for (tick, &held) in (1..).zip(&self.held) {
            let event = playback.advance(&mut play);
            assert_eq!(
                event,
                Ok(Some(Event::Stepped(held))),
                "tick {tick} of\n{text}"
            );
        }
        assert_eq!(playback.advance(&mut play), Ok(None), "{text}");
        assert_eq!(playback.matched(), Some(play.tick()), "{text}");
        text
    }
}

impl Session {
    pub(crate) fn start(handheld: Handheld, level: Level<'static>) -> Self {
        Self::start_game(handheld, level)
    }

    /// Asserts that the log matches, and that `surefoot run` agrees.
    pub(crate) fn assert_log_replays(&mut self) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, self.assert_log_matches()).unwrap();
        let inputs = file.path().to_str().unwrap();
        firmware::surefoot(&["run", self.play().level().name(), "--inputs", inputs]);
    }
}
