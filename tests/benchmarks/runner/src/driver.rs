//! Plays a scene on an engine, and times it.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;

use crate::engines::Engine;
use crate::faults::{Faults, Referee};
use crate::scene::Scene;

const WARM_UP_TICKS: usize = 60;
const TICKS: usize = 600;
const ROUNDS: usize = 7;
const JUMP_ONE_IN: u64 = 128;

/// An engine, ready to play one scene.
pub struct Entrant<'a> {
    pub name: &'static str,
    scene: &'a Scene,
    time: fn(&'a Scene) -> f64,
    faults: fn(&'a Scene) -> Faults,
}

impl<'a> Entrant<'a> {
    pub fn new<E: Engine<'a>>(scene: &'a Scene) -> Self {
        Self {
            name: E::NAME,
            scene,
            time: time::<E>,
            faults: faults::<E>,
        }
    }

    pub fn faults(&self) -> Faults {
        (self.faults)(self.scene)
    }
}

/// Each entrant's best time in nanoseconds a body-step. They take turns, so that a busy spell on
/// the machine falls on all alike.
pub fn race(entrants: &[Entrant<'_>]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; entrants.len()];
    for _ in 0..ROUNDS {
        for (entrant, best) in entrants.iter().zip(&mut best) {
            *best = best.min((entrant.time)(entrant.scene));
        }
    }
    best
}

fn time<'a, E: Engine<'a>>(scene: &'a Scene) -> f64 {
    let (mut engine, mut rng) = (E::new(scene), Rng::with_seed(scene.seed));
    play(&mut engine, &mut rng, WARM_UP_TICKS);
    let start = Instant::now();
    play(&mut engine, &mut rng, TICKS);
    start.elapsed().as_secs_f64() * 1e9 / (TICKS * scene.starts.len()) as f64
}

fn faults<'a, E: Engine<'a>>(scene: &'a Scene) -> Faults {
    let (mut engine, mut rng) = (E::new(scene), Rng::with_seed(scene.seed));
    let mut referee = Referee::new(scene);
    for _ in 0..WARM_UP_TICKS + TICKS {
        play(&mut engine, &mut rng, 1);
        referee.watch(engine.corners());
    }
    referee.faults()
}

fn play<'a>(engine: &mut impl Engine<'a>, rng: &mut Rng, ticks: usize) {
    for _ in 0..ticks {
        tick(black_box(&mut *engine), rng);
    }
}

#[inline(never)]
fn tick<'a>(engine: &mut impl Engine<'a>, rng: &mut Rng) {
    engine.tick(|| rng.u64(..).is_multiple_of(JUMP_ONE_IN));
}
