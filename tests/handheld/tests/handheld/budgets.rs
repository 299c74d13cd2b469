//! Speed and size, in emulated cycles and bytes. Run with `--nocapture`, these print their figures.

use surefoot_demo::Demo;
use surefoot_emulator::{Board, Handheld, Key};
use surefoot_kit::replay::{Event, Playback, Replay};
use surefoot_kit::{Buttons, Level, Play, TICKS_PER_SECOND};

use crate::support::firmware::Firmware;
use crate::support::session::{Session, built_in};
use crate::support::{elf, screen};

const KB: u64 = 1024;
const MOST_RAM: u64 = 200 * KB;
const MOST_PHYSICS: u64 = 24 * KB;
const MOST_BUSY_PERCENT: f64 = 75.0;
const HERTZ: u64 = 125_000_000;
const TICKS_BETWEEN_PICTURES: u32 = 50;

on_each_board!(
    every_built_in_replay_plays_as_on_the_desktop_and_in_time,
    the_physics_fits_its_share_of_flash,
    nothing_uses_floats_or_a_heap,
    a_wasteful_game_is_caught,
);

fn every_built_in_replay_plays_as_on_the_desktop_and_in_time(board: Board) {
    let firmware = Firmware::demo(board);
    for (index, level) in built_in().levels().enumerate() {
        assert!(
            level.replays().next().is_some(),
            "{} has no replay",
            level.name()
        );
        for replay in level.replays() {
            let mut handheld = firmware.boot();
            (0..index).for_each(|_| handheld.press(Key::Down).unwrap());
            let mut session = Session::start(handheld, level);

            let mut pace = Pace::default();
            for buttons in buttons_of(replay, level) {
                pace.time(&mut session, buttons);
                if session.play().tick().is_multiple_of(TICKS_BETWEEN_PICTURES) {
                    session.assert_same_picture(false);
                }
            }
            println!("{}, {}: {pace}", board.name, level.name());
            assert_eq!(pace.faults(board), [""; 0]);

            session.assert_log_replays();
            session.handheld.run_ticks(TICKS_PER_SECOND).unwrap();
            screen::assert_says(&mut session.handheld, &["Level won"]);
            let [fixed, stack] = assert_fits_in_ram(&firmware, &session.handheld);
            println!(
                "{}, {}: RAM {fixed} + {stack} of stack bytes",
                board.name,
                level.name()
            );
        }
    }
}

fn the_physics_fits_its_share_of_flash(board: Board) {
    let firmware = Firmware::demo(board);
    let physics = elf::physics_bytes(&firmware.elf);
    println!("{}: physics {physics} bytes of flash", board.name);
    assert!(physics < MOST_PHYSICS, "the physics takes {physics} bytes");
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
        Event::Restarted => panic!("a built-in replay must not restart"),
    });
    buttons.collect()
}

/// What the emulator saw in each sixtieth of a second.
#[derive(Default)]
struct Pace {
    busy_percents: Vec<f64>,
    frames: usize,
    torn: usize,
}

impl Pace {
    fn time(&mut self, session: &mut Session, buttons: Buttons) {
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

    fn faults(&self, board: Board) -> Vec<&'static str> {
        // Starting a level takes one tick with no frame, and the last frame may be on its way.
        let is_dropping = self.frames + 2 < self.busy_percents.len();
        let checks = [
            (self.worst() >= MOST_BUSY_PERCENT, "too busy"),
            (is_dropping, "frames dropped"),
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
