//! Holds the cycle counts to those in `cycles.txt`.

use std::fs;

use anyhow::{Result, ensure};
use surefoot_benchmarks::scene::Plan;

use super::Figures;
use super::program::{Program, workspace};

const FILE: &str = "cycles.txt";
const HEADER: &str = "\
# Emulated cycles a body-step, over a short run. `tests/bench renew` writes this file.
# scene           mean   worst  warm-up  flash bytes
";
const SEED: u64 = 1;
const TICKS: usize = 60;
/// One compiler repeats the figures exactly. This is for its other versions.
const ALLOWANCE: f64 = 0.05;

pub fn renew() -> Result<()> {
    Ok(fs::write(workspace().join(FILE), measure()?)?)
}

/// A gain fails too, or it could be lost again unnoticed.
pub fn check() -> Result<()> {
    let (expected, found) = (fs::read_to_string(workspace().join(FILE))?, measure()?);
    ensure!(
        agree(&expected, &found),
        "the cycle counts have moved by over {:.0}%. If that is meant, run `tests/bench renew`.\n\
         Expected:\n{expected}Found:\n{found}",
        ALLOWANCE * 100.0
    );
    Ok(())
}

fn measure() -> Result<String> {
    let (program, mut text) = (Program::build()?, String::from(HEADER));
    for (index, Plan { name, .. }) in Plan::ALL.iter().enumerate() {
        let Figures {
            mean,
            worst_tick,
            worst_warm_up_tick,
            flash_bytes,
        } = Figures::of(&program.play(index, SEED, TICKS)?);
        text += &format!(
            "{name:<14}{mean:>8.1}{worst_tick:>8.1}{worst_warm_up_tick:>9.1}{flash_bytes:>13}\n"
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
