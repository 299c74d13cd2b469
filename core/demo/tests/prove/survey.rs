//! Traps, and coins out of reach.

use std::time::Duration;

use surefoot::Point;
use surefoot_demo::Demo;
use surefoot_kit::Game;
use surefoot_tools::prove::{Options, Survey, prove};

use crate::replayed;
use crate::sketch::Sketch;

fn survey(sketch: &Sketch) -> Survey {
    let options = Options {
        survey: Duration::MAX,
        ..Options::default()
    };
    let survey = prove::<Demo>(sketch.level(), &options).unwrap().survey;
    survey.filter(|survey| survey.is_settled).unwrap()
}

/// A pit that is just too deep to jump out of, with `bottom` in it.
fn pit(bottom: &str) -> Sketch {
    let (air, side) = ("..........", "###....###");
    Sketch::new(&format!(
        "{air} {air} P........G {side} {side} {side} {side} ###{bottom}### ##########"
    ))
}

#[test]
fn a_pit_too_deep_to_leave_is_one_trap_and_its_replay_ends_in_it() {
    let sketch = pit("....");
    let [trap] = &survey(&sketch).traps[..] else {
        panic!("there should be one trap");
    };
    let body = replayed(sketch.level(), &trap.inputs)
        .game()
        .player()
        .rect();
    assert_eq!((body, body.bottom), (trap.player, 128));
}

#[test]
fn a_pit_with_a_step_or_a_way_to_die_is_no_trap() {
    assert_eq!(
        survey(&pit("...#").with("lift", [48, 96, 16, 8], &[])).traps,
        []
    );
    assert_eq!(survey(&pit("...^")).traps, []);
}

#[test]
fn dying_is_no_way_out_of_a_pit_that_holds_the_checkpoint() {
    let sketch = pit("...^").with("checkpoint", [48, 116, 64, 12], &[]);
    assert_eq!(survey(&sketch).traps.len(), 1);
}

#[test]
fn only_the_coins_out_of_reach_are_missed() {
    let level = Sketch::new(
        "....o....
         .........
         .........
         .........
         .........
         o........
         .........
         ...P.o..G
         #########",
    );
    let coins = survey(&level).missed_coins;
    let corners = Vec::from_iter(coins.iter().map(|coin| coin.corner()));
    assert_eq!(corners, [Point::new(72, 16)]);
}
