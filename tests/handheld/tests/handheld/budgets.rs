//! Speed and size, in emulated cycles and bytes. Run with `--nocapture`, these print their figures.

use std::time::Duration;

use surefoot_demo::Demo;
use surefoot_emulator::{Board, Handheld, Key};
use surefoot_kit::replay::{Event, Playback, Replay};
use surefoot_kit::{Buttons, Game, Level, Play, Status, TICKS_PER_SECOND};

use crate::support::firmware::Firmware;
use crate::support::session::{Session, await_log, built_in};
use crate::support::{elf, screen};

const KB: u64 = 1024;
const MOST_RAM: u64 = 200 * KB;
/// For the demo, which uses nearly every part.
const MOST_DEMO_PHYSICS: u64 = 80 * KB;
const MOST_BUSY_PERCENT: f64 = 75.0;
/// The boards run the same game, so the second plays only this much of `swarm`.
const SWARM_STRETCH: usize = 600;
const HERTZ: u64 = 125_000_000;
const TICKS_BETWEEN_PICTURES: u32 = 50;

on_each_board!(
    the_meadow_plays_in_time,
    the_physics_fits_its_share_of_flash,
    nothing_uses_floats_or_a_heap,
    a_wasteful_game_is_caught,
);

fn the_meadow_plays_in_time(board: Board) {
    assert_plays_in_time(board, "meadow", usize::MAX);
}

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn the_swarm_plays_in_time() {
    assert_plays_in_time(Board::PICOSYSTEM, "swarm", usize::MAX);
}

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn the_start_of_the_swarm_plays_in_time_on_the_other_board() {
    assert_plays_in_time(Board::PICO_LCD_1_3, "swarm", SWARM_STRETCH);
}

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn the_loops_play_in_time() {
    assert_plays_in_time(Board::PICOSYSTEM, "loops", usize::MAX);
}

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn every_other_level_plays_in_time() {
    let names = built_in().levels().map(|level| level.name());
    for name in names.filter(|name| !["meadow", "loops", "swarm"].contains(name)) {
        assert_plays_in_time(Board::PICOSYSTEM, name, usize::MAX);
    }
}

/// A respawn puts every monster back, and the tick after it lands them all.
#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn a_respawn_in_the_swarm_is_in_time() {
    let (mut session, mut pace) = (start(Board::PICOSYSTEM, "swarm"), Pace::default());
    for buttons in way_to_die(*session.play().level()) {
        pace.time(&mut session, buttons);
    }
    let grave = session.play().game().player().feet();
    (0..90).for_each(|_| pace.time(&mut session, Buttons::NONE));
    let feet = session.play().game().player().feet();
    assert_ne!(feet, grave, "the goat has not come back");
    session.assert_same_picture(false);
    println!("picosystem, a respawn in swarm: {pace}");
    assert_drew_every_tick(&session.handheld);
    assert_eq!(pace.faults(Board::PICOSYSTEM), [""; 0]);
}

/// Follows the level's replay until holding one thing is soon fatal.
fn way_to_die(level: Level<'_>) -> Vec<Buttons> {
    let inputs = buttons_of(level.replays().next().unwrap(), level);
    let mut play = Play::<Demo>::new(level);
    for (tick, &buttons) in inputs.iter().enumerate() {
        for held in [Buttons::NONE, Buttons::RIGHT, Buttons::DOWN] {
            let mut doomed = play.clone();
            let death = (1..=60).find(|_| {
                doomed.step(held);
                doomed.status() == Status::Dead
            });
            if let Some(ticks) = death {
                return [&inputs[..tick], &vec![held; ticks]].concat();
            }
        }
        play.step(buttons);
    }
    panic!("nothing kills the goat");
}

fn start(board: Board, name: &str) -> Session {
    let mut levels = built_in().levels().enumerate();
    let (index, level) = levels.find(|(_, level)| level.name() == name).unwrap();
    let mut handheld = Firmware::demo(board).boot();
    (0..index).for_each(|_| handheld.press(Key::Down).unwrap());
    Session::start(handheld, level)
}

/// Plays up to `ticks` of a level's replay, as on the desktop and within the budgets.
fn assert_plays_in_time(board: Board, name: &str, ticks: usize) {
    let (mut session, mut pace) = (start(board, name), Pace::default());
    let level = *session.play().level();
    let inputs = buttons_of(level.replays().next().expect("no replay"), level);
    for &buttons in inputs.iter().take(ticks) {
        pace.time(&mut session, buttons);
        if session.play().tick().is_multiple_of(TICKS_BETWEEN_PICTURES) {
            session.assert_same_picture(false);
        }
    }
    println!("{}, {name}: {pace}", board.name);
    assert_drew_every_tick(&session.handheld);

    if ticks < inputs.len() {
        session.press_menu();
        session.assert_log_replays();
    } else {
        session.assert_log_replays();
        assert_the_win_leads_on(&mut session.handheld, name);
    }
    let [fixed, stack] = assert_fits_in_ram(&Firmware::demo(board), &session.handheld);
    println!(
        "{}, {name}: RAM {fixed} + {stack} of stack bytes",
        board.name
    );
    assert_eq!(pace.faults(board), [""; 0]);
}

/// Counting frames at the panel leaves a little slack, and the firmware's log has none.
#[track_caller]
pub(crate) fn assert_drew_every_tick(handheld: &Handheld) {
    let log = handheld.log().unwrap();
    assert_eq!(log.iter().find(|line| line.ends_with("drawn false")), None);
}

/// The first choice after a win is the next level, or the same again after the last.
fn assert_the_win_leads_on(handheld: &mut Handheld, won: &str) {
    let names = built_in().levels().map(|level| level.name());
    let next = names.skip_while(|&name| name != won).nth(1);
    handheld.run_ticks(TICKS_PER_SECOND + 5).unwrap();
    screen::assert_says(
        handheld,
        &["Level won", next.map_or("Play again", |_| "Next level")],
    );
    handheld.hold(&[Key::A]).unwrap();
    let line = await_log(handheld, "play ", Duration::from_millis(20));
    assert_eq!(line, format!("play {}", next.unwrap_or(won)));
}

fn the_physics_fits_its_share_of_flash(board: Board) {
    // Only replays need numbers as text.
    let demo = elf::physics_bytes(&Firmware::demo(board).elf, &["fx/text.rs"]);
    println!("{}: physics {demo} bytes in the demo", board.name);
    assert!(demo < MOST_DEMO_PHYSICS, "{demo} bytes in the demo");
}

fn nothing_uses_floats_or_a_heap(board: Board) {
    let firmware = Firmware::demo(board);
    assert_eq!(elf::forbidden_symbols(&firmware.elf), [""; 0]);
}

fn a_wasteful_game_is_caught(board: Board) {
    let firmware = Firmware::faulty(board);
    assert!(elf::forbidden_symbols(&firmware.elf).contains(&"__aeabi_fadd".into()));

    let mut session = Session::start(firmware.boot(), built_in().first());
    let mut pace = Pace::default();
    (0..20).for_each(|_| pace.time(&mut session, Buttons::NONE));
    assert_eq!(pace.faults(board), [""; 0], "{pace}");
    (0..20).for_each(|_| pace.time(&mut session, Buttons::DASH));
    assert_eq!(
        pace.faults(board)[..2],
        ["too busy", "frames dropped"],
        "{pace}"
    );

    assert_fits_in_ram(&firmware, &session.handheld);
    session.hold(Buttons::UP, 10);
    let ram = elf::static_ram(&firmware.elf) + session.handheld.stack_bytes();
    assert!(ram > MOST_RAM, "{ram} bytes");
}

/// Gives the bytes that are always taken, and those of the stack at its deepest so far.
#[track_caller]
pub(crate) fn assert_fits_in_ram(firmware: &Firmware, handheld: &Handheld) -> [u64; 2] {
    let (fixed, stack) = (elf::static_ram(&firmware.elf), handheld.stack_bytes());
    assert!(
        fixed + stack <= MOST_RAM,
        "RAM: {fixed} + {stack} of stack bytes"
    );
    [fixed, stack]
}

fn buttons_of(replay: &str, level: Level<'_>) -> Vec<Buttons> {
    let mut playback = Playback::new(Replay::read(replay).unwrap());
    let mut play = Play::<Demo>::new(level);
    let events = std::iter::from_fn(|| playback.advance(&mut play).unwrap());
    let buttons = events.map(|event| match event {
        Event::Stepped(buttons) => buttons,
        _ => panic!("a built-in replay must hold only ticks"),
    });
    buttons.collect()
}

/// What the emulator saw in each sixtieth of a second.
#[derive(Default)]
pub(crate) struct Pace {
    busy_percents: Vec<f64>,
    frames: usize,
    torn: usize,
}

impl Pace {
    pub(crate) fn time(&mut self, session: &mut Session<impl Game>, buttons: Buttons) {
        let (busy, seen) = (
            session.handheld.busy_cycles(),
            session.handheld.frames().len(),
        );
        session.hold(buttons, 1);
        let handheld = &session.handheld;
        assert_eq!(handheld.hertz(), HERTZ);
        let busy = (handheld.busy_cycles() - busy) * u64::from(TICKS_PER_SECOND);
        self.busy_percents.push(100.0 * busy as f64 / HERTZ as f64);
        let frames = &handheld.frames()[seen..];
        self.frames += frames.len();
        self.torn += frames.iter().filter(|frame| frame.torn).count();
    }

    fn worst(&self) -> f64 {
        self.busy_percents.iter().copied().fold(0.0, f64::max)
    }

    pub(crate) fn is_dropping(&self) -> bool {
        // Starting a level takes one tick with no frame, and the last frame may be on its way.
        self.frames + 2 < self.busy_percents.len()
    }

    fn faults(&self, board: Board) -> Vec<&'static str> {
        let checks = [
            (self.worst() >= MOST_BUSY_PERCENT, "too busy"),
            (self.is_dropping(), "frames dropped"),
            (board.has_tearing_signal() && self.torn > 0, "frames torn"),
        ];
        let failed = checks.into_iter().filter(|(failed, _)| *failed);
        failed.map(|(_, fault)| fault).collect()
    }
}

impl std::fmt::Display for Pace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { frames, torn, .. } = self;
        let (ticks, worst) = (self.busy_percents.len(), self.worst());
        let mean = self.busy_percents.iter().sum::<f64>() / ticks as f64;
        write!(
            f,
            "{frames} frames in {ticks} ticks, {torn} torn; CPU {mean:.1}% mean, {worst:.1}% worst"
        )
    }
}
