//! The screens, on a device that follows a script of buttons.

use std::collections::VecDeque;

use surefoot::Point;
use surefoot_demo::{Demo, MEADOW_REPLAY, PACK};
use surefoot_kit::replay::{Event, Playback, PlaybackError, Replay};
use surefoot_kit::{Buttons, Colour, Frame, Game, Level, Pack, Play, Status};

use super::levels::{self, Choice};
use super::menu::Menu;
use super::self_test::{self, LeftOut, Verdict};
use super::{Console, Device, Message, clipped, play};
use crate::SCREEN;

/// From play, through the pause menu, to the levels.
const QUIT: &str = "1\n1 menu\n1 up\n1 jump\n";

struct Script {
    buttons: VecDeque<Buttons>,
    /// The ticks that pass before the log has room.
    probe_delay: usize,
    notes: Vec<String>,
    replay: Vec<(u32, u32, String)>,
    pictures: Vec<Vec<u8>>,
    is_late: bool,
}

impl Device for Script {
    fn tick(&mut self) -> Buttons {
        self.probe_delay = self.probe_delay.saturating_sub(1);
        self.buttons
            .pop_front()
            .expect("the screen outlasted the script")
    }

    fn start_afresh(&mut self) {}

    fn tick_is_due(&self) -> bool {
        self.is_late
    }

    fn show(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> bool {
        if !self.is_late {
            self.pictures.push(picture(draw));
        }
        !self.is_late
    }

    fn busy(&self) -> u32 {
        5_000
    }

    fn log(&mut self, message: Message<'_>) -> bool {
        match message {
            _ if self.probe_delay > 0 => return false,
            Message::Note(text) | Message::Crash(text) => self.notes.push(text.into()),
            Message::Replay { play, line, text } => self.replay.push((play, line, text.into())),
            Message::Frame { .. } => {}
        }
        true
    }
}

fn picture(draw: impl FnOnce(&mut Frame<'_>)) -> Vec<u8> {
    let mut pixels = vec![0; 240 * 240];
    draw(&mut Frame::new(&mut pixels, SCREEN).unwrap());
    pixels
}

/// The script is the runs of a replay. Its other lines are passed over.
fn console(script: &str) -> Console<Script> {
    let runs = script.lines().filter_map(|line| {
        let mut words = line.split_whitespace();
        let ticks = words.next()?.parse().ok()?;
        let held = words
            .map_while(Buttons::named)
            .fold(Buttons::NONE, |all, one| all | one);
        Some(std::iter::repeat_n(held, ticks))
    });
    Console::new(Script {
        buttons: runs.flatten().collect(),
        probe_delay: 0,
        notes: Vec::new(),
        replay: Vec::new(),
        pictures: Vec::new(),
        is_late: false,
    })
}

fn pack() -> Pack<'static> {
    Pack::open(PACK).unwrap()
}

fn meadow() -> Level<'static> {
    pack().level("meadow").unwrap()
}

/// The text of one play, once the log has had time to take it all.
fn logged(console: &mut Console<Script>, play: u32) -> String {
    console.device.probe_delay = 0;
    (0..1_000).for_each(|_| console.journal.send(&mut console.device));
    let lines = console.device.replay.iter().filter(|line| line.0 == play);
    let mut text = String::new();
    for ((_, number, line), expected) in lines.zip(1..) {
        assert_eq!(*number, expected);
        text += &format!("{line}\n");
    }
    text
}

/// Plays a replay as the desktop does, and gives its buttons too.
fn repeat(text: &str) -> (Play<'static, Demo>, Vec<Buttons>) {
    let mut play = Play::new(meadow());
    let mut playback = Playback::new(Replay::read(text).unwrap());
    let mut held = Vec::new();
    while let Some(Event::Stepped(buttons)) = playback.advance(&mut play).unwrap() {
        held.push(buttons);
    }
    assert_eq!(playback.matched(), Some(play.tick()));
    (play, held)
}

#[test]
fn a_win_is_logged_as_a_replay_that_wins_however_late_the_probe_comes() {
    let (expected, buttons) = repeat(MEADOW_REPLAY);
    let runs: String = buttons.iter().map(|held| format!("1 {held}\n")).collect();
    for probe_delay in [0, 300, usize::MAX] {
        let mut console = console(&format!("{runs}70\n1 up\n1 jump"));
        console.device.probe_delay = probe_delay;
        play::from::<Demo>(&mut console, &pack(), 0);
        let text = logged(&mut console, 1);
        assert!(text.ends_with("# end\n"));
        let (play, _) = repeat(&text);
        assert_eq!((play.status(), play.game()), (Status::Won, expected.game()));
    }
}

#[test]
fn a_recording_that_runs_out_of_room_is_refused_until_its_last_line_goes() {
    let mut console = console(&("1 left\n1 right\n".repeat(2_000) + QUIT));
    (console.device.probe_delay, console.device.is_late) = (usize::MAX, true);
    play::from::<Demo>(&mut console, &pack(), 0);
    let text = logged(&mut console, 1);
    let lines = text.lines().count();
    assert_eq!(Replay::read(&text).unwrap_err().line, lines);
    let (start, _) = text.split_once("incomplete").unwrap();
    assert!(Replay::read(start).unwrap().ticks() > 2_000);
}

#[test]
fn a_probe_lets_a_recording_outgrow_the_journal() {
    let mut console = console(&("1 left\n1 right\n".repeat(2_000) + QUIT));
    console.device.is_late = true;
    play::from::<Demo>(&mut console, &pack(), 0);
    assert_eq!(repeat(&logged(&mut console, 1)).0.tick(), 4_001);
}

#[test]
fn a_pause_and_the_press_that_ends_it_leave_no_trace_in_the_play() {
    let mut console = console(&format!("2 right\n9 menu\n5 jump right\n1\n1 jump\n{QUIT}"));
    play::from::<Demo>(&mut console, &pack(), 0);
    let mut expected = vec![Buttons::RIGHT; 6];
    expected.extend([Buttons::NONE, Buttons::JUMP, Buttons::NONE]);
    assert_eq!(repeat(&logged(&mut console, 1)).1, expected);
}

#[test]
fn a_restart_ends_one_replay_and_begins_another() {
    let mut console = console(&format!("7 right\n1 menu\n1 down\n1 jump\n3 left\n{QUIT}"));
    play::from::<Demo>(&mut console, &pack(), 0);
    for (play, ticks) in [(1, 7), (2, 4)] {
        let text = logged(&mut console, play);
        assert!(text.ends_with("# end\n"));
        assert_eq!(repeat(&text).0.tick(), ticks);
    }
}

#[test]
fn play_shows_the_games_own_frame_until_the_overlay_is_switched_on() {
    let switch = "1\n1 menu\n1 down\n1\n1 down\n1 jump\n1 fire\n1\n1 menu\n1 up\n1 jump";
    let mut console = console(switch);
    play::from::<Demo>(&mut console, &pack(), 0);
    let mut play = Play::<Demo>::new(meadow());
    play.step(Buttons::NONE);
    let pictures = &console.device.pictures;
    assert!(pictures[0] == picture(|frame| play.game().draw(&meadow(), frame)));
    let has_overlay = |picture: &[u8]| picture.contains(&Colour::MAGENTA.0);
    assert!(!has_overlay(&pictures[3]) && has_overlay(&pictures[5]));
}

#[test]
fn a_pack_that_does_not_open_is_named_and_a_built_in_level_plays() {
    let mut damaged = PACK.to_vec();
    damaged[100] ^= 1;
    for (flash, cause) in [(&[0xFF; 64][..], "no pack"), (&damaged, "CRC")] {
        let mut console = console(&format!("240\n5 right\n{QUIT}"));
        assert_eq!(console.open::<Demo>(flash, PACK).bytes(), PACK);
        assert!(console.device.notes[0].contains(cause));
        assert_eq!(repeat(&logged(&mut console, 1)).0.tick(), 6);
    }
}

#[test]
fn the_level_menu_ends_with_the_self_test() {
    let choose = |script| levels::choose::<Demo>(&mut console(script), &pack(), 0);
    assert_eq!(choose("1\n1 jump"), Choice::Level(0));
    assert_eq!(choose("1 up\n1 jump"), Choice::SelfTest);
}

#[test]
fn a_long_menu_scrolls_to_keep_the_selection_in_view() {
    let mut console = console("1 up\n1 down\n1\n300 down");
    let mut menu = Menu::new(40, 0);
    let mut visited = Vec::new();
    while !console.device.buttons.is_empty() {
        console.tick();
        menu.steer(&console);
        visited.push(menu.selected());
        assert!(menu.shown().contains(&menu.selected()));
        let row = (menu.selected() - menu.shown().start) as i32;
        let middle = Point::new(120, menu.top() + 34 + 19 * row);
        let pixels = picture(|frame| menu.draw(("", ""), [("", ""); 5], frame));
        assert_eq!(
            pixels[(middle.y * 240 + middle.x) as usize],
            Colour::YELLOW.0
        );
    }
    visited.dedup();
    assert_eq!(visited, [39].into_iter().chain(0..40).collect::<Vec<_>>());
}

fn check(text: &str) -> Verdict<'_> {
    self_test::check::<Demo>([(meadow(), text)], |_| true)
}

#[test]
fn the_built_in_pack_passes_its_self_test() {
    let mut console = console("1\n1 jump");
    self_test::run::<Demo>(&mut console, &pack());
    assert!(console.device.notes[0].starts_with("self-test PASS"));
    let ticks = repeat(MEADOW_REPLAY).0.tick();
    assert_eq!(
        check(MEADOW_REPLAY),
        Verdict::Pass {
            replays: 1,
            ticks,
            left_out: LeftOut(0)
        }
    );
}

#[test]
fn the_self_test_names_the_first_tick_that_differs() {
    let (before, after) = MEADOW_REPLAY.split_once("\nchecks ").unwrap();
    let wrong = if after[8..].starts_with('0') {
        '1'
    } else {
        '0'
    };
    let text = format!("{before}\nchecks {}{wrong}{}", &after[..8], &after[9..]);
    let Verdict::Differs("meadow", PlaybackError::Mismatch(mismatch)) = check(&text) else {
        panic!("{:?}", check(&text));
    };
    assert_eq!(mismatch.tick, 3);
}

#[test]
fn a_self_test_that_compares_nothing_or_stops_early_does_not_pass() {
    assert_eq!(
        self_test::check::<Demo>([], |_| true),
        Verdict::NothingChecked(LeftOut(0))
    );
    assert_eq!(check("60 right"), Verdict::NothingChecked(LeftOut(0)));
    assert!(matches!(check("60 rihgt"), Verdict::Unreadable(..)));
    let stopped = self_test::check::<Demo>([(meadow(), MEADOW_REPLAY)], |play| play.tick() < 99);
    assert_eq!(stopped, Verdict::Stopped);
}

#[test]
fn the_self_test_leaves_out_a_replay_of_another_game_and_says_so() {
    let other = "game another\n1\nhash 00000000";
    assert_eq!(check(other), Verdict::NothingChecked(LeftOut(1)));
    let both = [(meadow(), other), (meadow(), MEADOW_REPLAY)];
    let verdict = self_test::check::<Demo>(both, |_| true);
    assert!(matches!(verdict, Verdict::Pass { replays: 1, .. }));
    assert!(clipped(&verdict).ends_with("Left out: 1 replay of another game."));
}
