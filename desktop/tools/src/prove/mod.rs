//! Proving that a level can be finished, by searching for inputs with the game's own step.
//!
//! A game's tests need only [`assert_winnable`]. [`prove`] gives the whole [`Proof`].

mod budget;
mod compass;
mod decide;
mod exhaust;
mod fill;
mod inputs;
mod picture;
mod problem;
mod proof;
mod search;
mod survey;
mod tidy;
mod tree;

use std::fmt::Write;
use std::num::NonZeroU32;
use std::time::Duration;

use rayon::ThreadPoolBuilder;
use surefoot_kit::{Level, Pack, Provable};

use crate::Error;
use budget::Budget;
pub use inputs::Inputs;
use problem::Problem;
pub use proof::{Approach, Argument, Limit, Proof, Route, Survey, Trap, Verdict};

/// The most memory that a proof takes, besides the level and a few bytes for each of its cells.
pub const MEMORY_CAP_MIB: usize = 768;
/// The shares of that for what a search and an exhaustion remember. The rest is for whole states.
const SEARCH_BYTES: usize = 256 << 20;
const EXHAUSTION_BYTES: usize = 320 << 20;

/// The holds that are tried in turn. The first is a tenth of a second, and each divides the last.
const HOLDS: [u32; 3] = [6, 3, 1];

/// Room for a game that copies a large state about.
const STACK_BYTES: usize = 16 << 20;

/// How hard to look. The default is a budget of work, with no clock and no survey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Change the buttons only at multiples of this many ticks. By default it tries 6, 3 and 1.
    pub hold: Option<NonZeroU32>,
    /// Give up after this long.
    pub time: Duration,
    /// Give up after playing this many ticks: 20 million by default.
    pub ticks: u64,
    /// After the verdict, spend up to this long on a [`Survey`], within `time` and `ticks`.
    pub survey: Duration,
    /// How many threads to use, or 0 for one on each core. The result is the same.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hold: None,
            time: Duration::MAX,
            ticks: 20_000_000,
            survey: Duration::ZERO,
            threads: 0,
        }
    }
}

/// How a proof is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// How many ticks it has played.
    pub ticks: u64,
}

/// A part of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a route.
    Searching {
        /// The hold that it has come to.
        hold: u32,
    },
    /// Looking for places, coins and traps.
    Surveying,
}

/// Asserts that the game `G` can be won on every level of `pack`, such as its built-in one.
///
/// ```no_run
/// # fn test<MyGame: surefoot_kit::Provable>(PACK: &[u8]) {
/// surefoot_tools::prove::assert_winnable::<MyGame>(PACK);
/// # }
/// ```
///
/// It has the default [`Options`], so it passes or fails alike on any machine.
///
/// # Panics
/// If a level gets no route. The message gives each such level's verdict and closest approach.
#[track_caller]
pub fn assert_winnable<G: Provable>(pack: &[u8]) {
    let pack = Pack::open(pack).expect("the pack must open");
    let mut failures = String::new();
    for level in pack.levels() {
        let name = level.name();
        _ = match prove::<G>(level, &Options::default()) {
            Ok(Proof {
                verdict,
                closest: Some(closest),
                ..
            }) => writeln!(
                failures,
                "{name}: {verdict}\n  {closest}\n  \
                 to see where it got, run the game with: prove {name:?} --png reached.png"
            ),
            Ok(_) => Ok(()),
            Err(error) => writeln!(failures, "{error}"),
        };
    }
    assert!(
        failures.is_empty(),
        "not every level has a route:\n{failures}"
    );
}

/// Finds out whether the game `G` can be won on `level`.
///
/// # Errors
/// As [`check`] fails, or if the game is caught breaking a promise.
pub fn prove<G: Provable>(level: Level<'_>, options: &Options) -> Result<Proof, Error> {
    prove_watched::<G>(level, options, &|_| {})
}

/// A [`prove`] that calls `watcher` many times a second.
///
/// # Errors
/// As `prove` fails.
pub fn prove_watched<G: Provable>(
    level: Level<'_>,
    options: &Options,
    watcher: &(dyn Fn(Progress) + Sync),
) -> Result<Proof, Error> {
    check::<G>(&level)?;
    let mut budget = Budget::new(options, watcher);
    let threads = ThreadPoolBuilder::new().num_threads(options.threads);
    let pool = threads
        .stack_size(STACK_BYTES)
        .build()
        .map_err(Error::new)?;
    pool.install(|| decide::decide(&Problem::<G>::new(level)?, options, &mut budget))
        .map_err(|error| refusal(&level, error))
}

/// Checks that there is something to prove, which takes no time.
///
/// # Errors
/// If the level has no goal, or the game has an [objection](surefoot_kit::Game::objection) to it.
pub fn check<G: Provable>(level: &Level<'_>) -> Result<(), Error> {
    if let Some(objection) = G::objection(level) {
        return Err(refusal(level, objection));
    }
    let cause =
        "it has no goal; add an object of class `goal`, or put `goal = [x, y]` in its rules file";
    let has_goal = G::goals(level).next().is_some();
    has_goal.then_some(()).ok_or_else(|| refusal(level, cause))
}

fn refusal(level: &Level<'_>, cause: impl std::fmt::Display) -> Error {
    let name = level.name();
    Error::new(format!("the level {name:?} cannot be proved: {cause}"))
}
