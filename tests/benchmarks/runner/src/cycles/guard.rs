//! Holds the cycle counts to those in `cycles.txt`, and the controllers to their budgets.

use std::fs;

use anyhow::{Result, ensure};
use surefoot_benchmarks::scene::Plan;

use super::Figures;
use super::program::{Program, workspace};

const FILE: &str = "cycles.txt";
const HEADER: &str = "\
# Emulated cycles a body-step, over a short run. `tests/bench renew` writes this file.
# scene                   mean   worst  warm-up  flash bytes
";
const SEED: u64 = 1;
const TICKS: usize = 60;
/// One compiler repeats the figures exactly. This is for its other versions.
const ALLOWANCE: f64 = 0.05;
/// The most that a scene's mean may be: a share of what its controller takes with no fast path.
/// Unlike the file, `renew` does not move these.
const BUDGETS: [(&str, f64); 2] = [
    (Plan::REACH_TRIGGERS.name, 13_394.1 / 3.0),
    (Plan::REACH_RUNNER.name, 14_226.1 / 2.0),
];

pub fn renew() -> Result<()> {
    Ok(fs::write(workspace().join(FILE), measure()?)?)
}

/// A gain fails too, or it could be lost again unnoticed.
pub fn check() -> Result<()> {
    let (expected, found) = (fs::read_to_string(workspace().join(FILE))?, measure()?);
    let mut failures = Vec::from_iter(BUDGETS.iter().filter_map(|&budget| overrun(&found, budget)));
    if !agree(&expected, &found) {
        failures.push(format!(
            "the cycle counts have moved by over {:.0}%. If that is meant, run `tests/bench renew`.\n\
             Expected:\n{expected}Found:\n{found}",
            ALLOWANCE * 100.0
        ));
    }
    ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}

fn overrun(found: &str, (scene, budget): (&str, f64)) -> Option<String> {
    let mut words = found.split_whitespace().skip_while(|&word| word != scene);
    match words.nth(1).map(str::parse::<f64>) {
        Some(Ok(mean)) if mean <= budget => None,
        Some(Ok(mean)) => Some(format!(
            "{scene} takes {mean:.1} cycles, over its budget of {budget:.1}"
        )),
        _ => Some(format!("{scene} has a budget but was not counted")),
    }
}

fn measure() -> Result<String> {
    let (program, mut text) = (Program::build()?, String::from(HEADER));
    for (index, Plan { name, .. }) in Plan::ON_M0PLUS.iter().enumerate() {
        let Figures {
            mean,
            worst_tick,
            worst_warm_up_tick,
            flash_bytes,
        } = Figures::of(&program.play(index, SEED, TICKS)?);
        text += &format!(
            "{name:<22}{mean:>8.1}{worst_tick:>8.1}{worst_warm_up_tick:>9.1}{flash_bytes:>13}\n"
        );
    }
    Ok(text)
}

fn agree(expected: &str, found: &str) -> bool {
    let (expected, found) = (expected.split_whitespace(), found.split_whitespace());
    let are_close = |(expected, found): (&str, &str)| match [expected, found].map(str::parse::<f64>)
    {
        [Ok(expected), Ok(found)] => (found - expected).abs() <= expected * ALLOWANCE,
        _ => expected == found,
    };
    expected.clone().count() == found.clone().count() && expected.zip(found).all(are_close)
}

#[test]
fn a_mean_must_be_found_and_within_its_budget() {
    let found = "walk 100 900\nrun 200 900";
    assert_eq!(overrun(found, ("run", 200.0)), None);
    assert!(overrun(found, ("run", 199.0)).is_some());
    assert!(overrun(found, ("swim", 1000.0)).is_some());
}

#[test]
fn only_a_small_drift_agrees() {
    assert!(agree("walk 100 8", "walk  104 8\r\n"));
    for found in [
        "walk 106 8",
        "walk 94 8",
        "walk 100 9",
        "walk 100",
        "run 100 8",
    ] {
        assert!(!agree("walk 100 8", found), "{found}");
    }
}
