//! Levels that can be won.

use std::num::NonZeroU32;

use surefoot_demo::{Demo, PACK};
use surefoot_kit::{Buttons, Pack};
use surefoot_tools::prove::{Options, assert_winnable, prove};

use crate::sketch::Sketch;
use crate::{route, seeded, within};

#[test]
fn the_prover_finds_a_route_through_every_level() {
    assert_winnable::<Demo>(PACK);
}

/// The benchmark proves all 200.
#[test]
fn seeded_levels_are_solved() {
    for seed in 0..8 {
        println!("seed {seed}");
        route(seeded::winnable(seed), &within(5_000_000));
    }
}

#[test]
fn the_route_is_the_same_on_any_number_of_threads() {
    let level = Pack::open(PACK).unwrap().first();
    let [one, others @ ..] = [1, 2, 7].map(|threads| {
        let options = Options::default();
        route(level, &Options { threads, ..options })
    });
    assert!(one.inputs.changes() > 5);
    assert_eq!(others, [one.clone(), one]);
}

#[test]
fn a_plain_walk_is_tidied_to_one_button() {
    let level = Sketch::new("P..........G ############").level();
    let inputs = route(level, &Options::default()).inputs;
    assert!(
        inputs.buttons().all(|held| held == Buttons::RIGHT),
        "{inputs:?}"
    );
}

#[test]
fn buttons_change_only_at_multiples_of_the_hold() {
    let level = Sketch::new(
        ".................
         .................
         .................
         P...#.......#...G
         #######..########",
    )
    .level();
    for (asked, expected) in [(0, 6), (1, 1), (11, 11)] {
        let options = Options {
            hold: NonZeroU32::new(asked),
            ..Options::default()
        };
        let route = route(level, &options);
        let held = Vec::from_iter(route.inputs.buttons());
        let is_steady = |ticks: &[Buttons]| ticks.iter().all(|&it| it == ticks[0]);
        assert_eq!(route.hold, expected);
        assert!(held.chunks(expected as usize).all(is_steady));
    }
}

#[test]
fn a_long_detour_away_from_the_goal_is_found() {
    let (wall, air) = ("#".repeat(117), ".".repeat(117));
    let picture = format!("{wall}### G{air}.. {wall}==# P{air}.. {wall}###");
    route(Sketch::new(&picture).level(), &within(3_000_000));
}

#[test]
fn a_crate_is_pushed_away_from_the_goal_to_make_a_step() {
    let level = Sketch::new(
        "..........................G
         ....#######################
         ....#######################
         ##.........................
         ##.........................
         ##.........................
         ##................c...P....
         ###########################",
    );
    route(level.level(), &within(5_000_000));
}

#[test]
fn a_slow_lift_is_waited_for() {
    let air = ".".repeat(30);
    let level = Sketch::new(&format!(".{air}. .{air}. P{air}G #{air}#"));
    let level = level.with("lift", [440, 48, 32, 8], &[("dx", -420.0), ("speed", 0.5)]);
    let route = route(level.level(), &within(5_000_000));
    assert!(route.inputs.ticks() > 1000);
}

#[test]
fn a_level_with_no_goal_is_an_error() {
    let error = prove::<Demo>(Sketch::new("P.. ###").level(), &Options::default());
    assert!(error.unwrap_err().to_string().contains("it has no goal"));
}

#[test]
#[should_panic = "sketch: impossible: an optimistic flood fill"]
fn a_failed_assertion_names_the_level_and_the_verdict() {
    assert_winnable::<Demo>(Sketch::new("##### P.#.G #####").pack());
}
