//! Each way that a game may call Surefoot, on the corridors, as a share of a peer's time.

mod crowd;
mod rays;
#[cfg(test)]
mod tests;

use std::hint::black_box;
use std::time::{Duration, Instant};

use surefoot::Size;
use surefoot_benchmarks::engines::{Engine, Players, Runners, Surefoot, WithTriggers};
use surefoot_benchmarks::play::{Play, WARM_UP_TICKS};
use surefoot_benchmarks::scene::{Motion, Plan, Scene};

use self::crowd::Crowd;
use crate::Choice;
use crate::peers::grid_walk;
use crate::results::{Share, Timing};

const ROUNDS: usize = 8;
const TURNS: usize = 15;
const TICKS_A_TURN: usize = 20;

const FLAT: Plan = Plan::REACH_FLAT;
const HILLS: Plan = Plan::REACH_HILLS;
const FLAT_RUN: Plan = Plan {
    motion: Motion::Run,
    ..FLAT.named("reach-flat-6px")
};
const HILLS_RUN: Plan = Plan {
    motion: Motion::Run,
    ..HILLS.named("reach-hills-6px")
};
const TALL: Plan = Plan {
    body: Size::new(18, 40),
    ..FLAT.named("reach-tall")
};
const SOLIDS: Plan = Plan {
    lifts: 24,
    ..FLAT.named("reach-solids")
};
const SHORT_RAYS: Plan = HILLS.named("reach-ray-30px");
const LONG_RAYS: Plan = HILLS.named("reach-ray-300px");

/// An engine and a scene.
type Key = (&'static str, &'static str);

const ACTOR: Key = ("macroquad-platformer", FLAT.name);
const TALL_ACTOR: Key = (ACTOR.0, TALL.name);
const DIRECT_FLAT: Key = (Surefoot::NAME, FLAT.name);
const DIRECT_HILLS: Key = (Surefoot::NAME, HILLS.name);
const SHORT_WALK: Key = (grid_walk::NAME, SHORT_RAYS.name);
const LONG_WALK: Key = (grid_walk::NAME, LONG_RAYS.name);
/// With room for the noise in a race.
const NO_SLOWER: f64 = 1.03;

/// Plays one tick. Behind a pointer, each scene's loop is a function of its own.
type Ticker<'a> = Box<dyn FnMut() + 'a>;
type Start = fn(&Scene) -> Ticker<'_>;

/// A scene of Surefoot's, what it is measured against, and the most of that time that it may take.
#[rustfmt::skip]
const SCENES: &[(Plan, Start, Key, Option<f64>)] = &[
    (FLAT, |it| Crowd::new(it).ticker(Crowd::step), ACTOR, Some(0.27)),
    (HILLS, |it| Crowd::new(it).ticker(Crowd::step), ACTOR, Some(0.35)),
    (FLAT_RUN, |it| Crowd::new(it).ticker(Crowd::step), ACTOR, Some(0.4)),
    (HILLS_RUN, |it| Crowd::new(it).ticker(Crowd::step), ACTOR, Some(0.5)),
    (FLAT.named("reach-reference-flat"), |it| Crowd::new(it).ticker(Crowd::step_by_reference), DIRECT_FLAT, Some(NO_SLOWER)),
    (HILLS.named("reach-reference-hills"), |it| Crowd::new(it).ticker(Crowd::step_by_reference), DIRECT_HILLS, Some(NO_SLOWER)),
    (TALL, |it| Crowd::new(it).ticker(Crowd::step), TALL_ACTOR, Some(0.33)),
    (SOLIDS, crowd::among_solids, ACTOR, Some(0.5)),
    (HILLS.named("reach-masks"), |it| Crowd::on_masks(it).ticker(Crowd::step), ACTOR, Some(0.45)),
    (HILLS.named("reach-one-ways"), |it| Crowd::on_one_ways(it).ticker(Crowd::step), ACTOR, Some(0.45)),
    (HILLS.named("reach-upside-down"), |it| Crowd::upside_down(it).ticker(Crowd::step), ACTOR, Some(0.6)),
    (HILLS.named("reach-step-through"), |it| Crowd::new(it).ticker(Crowd::step_through), ACTOR, Some(0.45)),
    (HILLS.named("reach-patrol"), crowd::patrolling, ACTOR, Some(0.45)),
    (FLAT.named("reach-player"), |it| play::<Players>(it), ACTOR, Some(0.6)),
    (Plan::REACH_TRIGGERS, |it| play::<WithTriggers>(it), ACTOR, Some(0.9)),
    (Plan::REACH_RUNNER, |it| play::<Runners>(it), ACTOR, Some(2.5)),
    (SHORT_RAYS, |it| rays::cast(it, 30), SHORT_WALK, Some(1.25)),
    (LONG_RAYS, |it| rays::cast(it, 300), LONG_WALK, Some(1.25)),
    (HILLS.named("reach-own-terrain"), crowd::on_own_terrain, DIRECT_HILLS, None),
    (HILLS.named("reach-edits"), crowd::under_edits, DIRECT_HILLS, None),
];

#[rustfmt::skip]
const PEERS: &[(Key, Plan, Start)] = &[
    #[cfg(feature = "peers")]
    (ACTOR, FLAT, |it| play::<crate::peers::Macroquad>(it)),
    #[cfg(feature = "peers")]
    (TALL_ACTOR, TALL, |it| play::<crate::peers::Macroquad>(it)),
    (SHORT_WALK, SHORT_RAYS, |it| rays::walk(it, 30)),
    (LONG_WALK, LONG_RAYS, |it| rays::walk(it, 300)),
];

/// The chosen scenes and what they are measured against, all in one race.
pub fn time(choice: &Choice, bodies: usize) -> Vec<Timing> {
    let key = |plan: &Plan| (Surefoot::NAME, plan.name);
    let chosen = || SCENES.iter().filter(|(plan, ..)| choice.has(plan.name));
    let ours = SCENES
        .iter()
        .map(|&(plan, start, ..)| (key(&plan), plan, start));
    let (keys, entrants): (Vec<_>, Vec<_>) = (PEERS.iter().copied().chain(ours))
        .filter(|(it, ..)| chosen().any(|(plan, _, against, _)| [key(plan), *against].contains(it)))
        .map(|(it, plan, start)| (it, (Scene::new(plan, choice.seed, bodies), start)))
        .unzip();
    let times = Vec::from_iter(keys.into_iter().zip(race(&entrants)));

    let share = |it: Key, ns: f64| {
        let &(_, _, against, target) = chosen().find(|(plan, ..)| key(plan) == it)?;
        let ((of_engine, of_scene), theirs) = *times.iter().find(|(it, _)| *it == against)?;
        Some(Share {
            of_scene,
            of_engine,
            value: ns / theirs,
            target,
        })
    };
    let timing = |&(it @ (engine, scene), ns): &(Key, f64)| Timing {
        engine,
        share: share(it, ns),
        ..Timing::alone(scene.into(), ns)
    };
    times.iter().map(timing).collect()
}

/// Each entrant's nanoseconds a step. There are too many for a whole play to be one turn, so they
/// play side by side in short turns. Every round is the same play, and each turn's best time counts.
fn race(entrants: &[(Scene, Start)]) -> Vec<f64> {
    let mut records = vec![[Duration::MAX; TURNS]; entrants.len()];
    for _ in 0..ROUNDS {
        let mut tickers = Vec::from_iter(entrants.iter().map(|(scene, start)| start(scene)));
        for tick in &mut tickers {
            (0..WARM_UP_TICKS).for_each(|_| tick());
        }
        for turn in 0..TURNS {
            for (tick, best) in black_box(&mut tickers).iter_mut().zip(&mut records) {
                let start = Instant::now();
                (0..TICKS_A_TURN).for_each(|_| tick());
                best[turn] = best[turn].min(start.elapsed());
            }
        }
    }
    let each_step = |(best, (scene, _)): (&[Duration; TURNS], &(Scene, Start))| {
        let steps = TURNS * TICKS_A_TURN * scene.starts.len();
        best.iter().sum::<Duration>().as_secs_f64() * 1e9 / steps as f64
    };
    records.iter().zip(entrants).map(each_step).collect()
}

fn play<'a, E: Engine<'a> + 'a>(scene: &'a Scene) -> Ticker<'a> {
    let mut play = Play::<E>::new(scene);
    Box::new(move || play.tick())
}
