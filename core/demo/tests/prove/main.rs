//! The prover, on this game and on some toys. Every search has a budget of ticks, and no clock.

mod routes;
mod seeded;
mod sketch;
mod soundness;
mod survey;
mod toys;

use surefoot_demo::Demo;
use surefoot_kit::replay::{Playback, Replay};
use surefoot_kit::{Level, Play, Status};
use surefoot_tools::prove::{Inputs, Options, Route, Verdict, prove};

fn within(ticks: u64) -> Options {
    Options {
        ticks,
        ..Options::default()
    }
}

fn verdict(level: Level<'_>, ticks: u64) -> Verdict {
    prove::<Demo>(level, &within(ticks)).unwrap().verdict
}

/// The route that is found, once its recorded replay has won.
#[track_caller]
fn route(level: Level<'_>, options: &Options) -> Route {
    let proof = prove::<Demo>(level, options).unwrap();
    let Verdict::Route(route) = proof.verdict else {
        panic!("{}: {}", level.name(), proof.verdict);
    };
    let play = replayed(level, &route.inputs);
    assert_eq!(
        (play.status(), play.tick()),
        (Status::Won, route.inputs.ticks())
    );
    route
}

fn replayed<'a>(level: Level<'a>, inputs: &Inputs) -> Play<'a, Demo> {
    let text = inputs.to_replay::<Demo>(level).unwrap();
    let mut playback = Playback::new(Replay::read(&text).unwrap());
    let mut play = Play::new(level);
    while playback.advance(&mut play).unwrap().is_some() {}
    play
}
