//! Times the prover on the built-in levels, and on 200 seeded ones that can be won.
//!
//! `cargo bench -p surefoot-demo --bench prove -- 1000` starts from seed 1000 instead of 0.

#[path = "../tests/prove/seeded.rs"]
mod seeded;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/prove/sketch.rs"]
mod sketch;

use std::time::{Duration, Instant};

use surefoot_demo::{Demo, PACK};
use surefoot_kit::{Level, Pack};
use surefoot_tools::prove::{Options, Proof, Verdict, prove};

const LEVELS: u64 = 200;
const TIME: Duration = Duration::from_secs(5);

fn main() {
    for level in Pack::open(PACK).unwrap().levels() {
        let (Proof { verdict, ticks, .. }, time) = timed(level);
        println!(
            "{:8} {time:>8.2?} {ticks:>8} ticks  {verdict}",
            level.name()
        );
    }

    let first = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(0);
    let mut times = Vec::new();
    for seed in first..first + LEVELS {
        match timed(seeded::winnable(seed)) {
            (
                Proof {
                    verdict: Verdict::Route(_),
                    ..
                },
                time,
            ) if time <= TIME => times.push(time),
            (Proof { verdict, .. }, time) => {
                assert!(
                    !matches!(verdict, Verdict::Impossible(_)),
                    "seed {seed}: {verdict}"
                );
                println!("seed {seed}, after {time:.2?}: {verdict}");
            }
        }
    }
    times.sort();
    println!(
        "{} of {LEVELS} seeded levels solved within {TIME:?}",
        times.len()
    );
    for percent in [50, 90, 99, 100] {
        let time = times[(times.len() * percent).div_ceil(100) - 1];
        println!("{percent:>3}% of those within {time:.2?}");
    }
    println!(
        "peak memory: {}",
        peak_memory().as_deref().unwrap_or("known only on Linux")
    );
}

fn timed(level: Level<'_>) -> (Proof, Duration) {
    let options = Options {
        time: TIME,
        ticks: u64::MAX,
        ..Options::default()
    };
    let began = Instant::now();
    (prove::<Demo>(level, &options).unwrap(), began.elapsed())
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().to_owned())
}
