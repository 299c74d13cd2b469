//! Games with few states and odd rules, which use the trait's defaults.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;
use surefoot::{Body, Point, Size, Terrain};
use surefoot_kit::{Buttons, Frame, Game, Level, Provable, Status, View};
use surefoot_tools::Error;
use surefoot_tools::prove::{Argument, Limit, Options, Verdict, prove};

use crate::sketch::Sketch;
use crate::within;

/// Opens for three odd chords on three ticks in a row.
const LOCK: u8 = 0;
/// Counts presses of jump up to 300, and is never won.
const COUNTER: u8 = 1;
/// Is won just once in the life of the program.
const CHEAT: u8 = 2;

#[derive(Clone, Serialize)]
struct Toy<const RULES: u8> {
    body: Body,
    count: u16,
}

impl<const RULES: u8> Provable for Toy<RULES> {}

impl<const RULES: u8> Game for Toy<RULES> {
    const ID: &'static str = "toy";
    const SCREEN: Size = Size::new(8, 8);

    fn start(level: &Level<'_>) -> Self {
        let body = Body::standing_at(level.start(), Size::new(8, 8));
        Self { body, count: 0 }
    }

    fn step(&mut self, _: &Level<'_>, buttons: Buttons) -> Status {
        static TICKS: AtomicU32 = AtomicU32::new(0);
        let chords = [Buttons::MENU, Buttons::LEFT | Buttons::RIGHT, Buttons::ALL];
        let is_won = match RULES {
            LOCK => {
                let fits = chords.get(usize::from(self.count)) == Some(&buttons);
                self.count = if fits { self.count + 1 } else { 0 };
                self.count == 3
            }
            COUNTER => {
                self.count = (self.count + u16::from(buttons == Buttons::JUMP)).min(300);
                false
            }
            _ => TICKS.fetch_add(1, Ordering::Relaxed) == 100,
        };
        if is_won { Status::Won } else { Status::Playing }
    }

    fn draw(&self, _: &Level<'_>, _: &mut Frame<'_>) {}

    fn player(&self) -> &Body {
        &self.body
    }

    fn place_player(&mut self, _: &Level<'_>, _: Point) {}

    fn view(&self, level: &Level<'_>) -> View {
        View::new(level.grid(), level.art_tile(), Point::ZERO)
    }
}

/// The goal is sealed, but no toy consents to the fill.
fn verdict<const RULES: u8>() -> Result<Verdict, Error> {
    let level = Sketch::new("### P#G ###").level();
    prove::<Toy<RULES>>(level, &within(5_000_000)).map(|proof| proof.verdict)
}

#[test]
fn exhaustion_tries_the_inputs_that_are_not_worth_trying() {
    let Ok(Verdict::Route(route)) = verdict::<LOCK>() else {
        panic!("the lock opens");
    };
    assert_eq!((route.inputs.ticks(), route.hold), (3, 1));
}

#[test]
fn exhaustion_tells_apart_states_that_the_search_merges() {
    let every_state = Verdict::Impossible(Argument::Exhaustion { states: 301 });
    assert_eq!(verdict::<COUNTER>(), Ok(every_state));
}

/// With room for every state, the counter is exhausted.
#[test]
fn exhaustion_and_the_search_both_stop_at_the_memory_cap() {
    let options = Options {
        memory: 60_000,
        ..within(20_000_000)
    };
    let proof = prove::<Toy<COUNTER>>(Sketch::new("### P#G ###").level(), &options);
    assert_eq!(proof.unwrap().verdict, Verdict::NotFound(Limit::Memory));
}

#[test]
fn a_win_that_does_not_repeat_is_not_a_route() {
    let error = verdict::<CHEAT>().unwrap_err().to_string();
    assert!(error.contains("not from a fresh start"), "{error}");
}
