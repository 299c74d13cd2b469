//! Times engines in turn.

use std::time::{Duration, Instant};

use surefoot_benchmarks::engines::Engine;
use surefoot_benchmarks::play::{Play, TIMED_TICKS, WARM_UP_TICKS};
use surefoot_benchmarks::scene::Scene;

use crate::referee::{self, Faults};

const MOST_TURNS: usize = 15;
/// An entrant takes no more turns once it has had this long.
const SHARE: Duration = Duration::from_secs(4);

/// An engine, ready to play one scene.
pub struct Entrant<'a> {
    pub name: &'static str,
    scene: &'a Scene,
    time: fn(&'a Scene) -> Duration,
    faults: fn(&'a Scene) -> Faults,
}

impl<'a> Entrant<'a> {
    pub fn new<E: Engine<'a>>(scene: &'a Scene) -> Self {
        Self {
            name: E::NAME,
            scene,
            time: time::<E>,
            faults: referee::judge::<E>,
        }
    }

    /// From a play of its own, so that the referee is not timed.
    pub fn faults(&self) -> Faults {
        (self.faults)(self.scene)
    }
}

/// Each entrant's best time in nanoseconds a body-step. They take turns, so that a busy spell on
/// the machine falls on all alike.
pub fn race(entrants: &[Entrant<'_>]) -> Vec<f64> {
    let mut records = vec![(f64::INFINITY, Duration::ZERO); entrants.len()];
    for _ in 0..MOST_TURNS {
        for (entrant, (best, spent)) in entrants.iter().zip(&mut records) {
            if *spent < SHARE {
                let time = (entrant.time)(entrant.scene);
                *best = best.min(each_step(time, entrant.scene));
                *spent += time;
            }
        }
    }
    records.into_iter().map(|(best, _)| best).collect()
}

/// Nanoseconds a body-step, given the time of all the timed ticks.
pub fn each_step(time: Duration, scene: &Scene) -> f64 {
    time.as_secs_f64() * 1e9 / (TIMED_TICKS * scene.starts.len()) as f64
}

fn time<'a, E: Engine<'a>>(scene: &'a Scene) -> Duration {
    let mut play = Play::<E>::new(scene);
    (0..WARM_UP_TICKS).for_each(|_| play.tick());
    let start = Instant::now();
    (0..TIMED_TICKS).for_each(|_| play.tick());
    start.elapsed()
}
