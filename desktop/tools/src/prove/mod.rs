//! Proving that a level can be finished, by searching for inputs with the game's own step.
//!
//! A game's tests need only [`assert_winnable`]. [`prove`] gives the whole [`Proof`].

mod budget;
mod decide;
mod distances;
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

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::time::Duration;

use rayon::ThreadPoolBuilder;
use surefoot_kit::{Level, Pack, Provable};

use crate::Error;
use budget::Budget;
pub use budget::Progress;
pub use inputs::Inputs;
use problem::Problem;
pub use proof::{Approach, Argument, Limit, Proof, Route, Survey, Trap, Verdict};

/// The holds that are tried in turn. The first is a tenth of a second, and each divides the last.
const HOLDS: [u32; 3] = [6, 3, 1];

/// Room for a game that copies a large state about.
const STACK_BYTES: usize = 16 << 20;

/// [`assert_winnable`] says how it is getting on after every so many ticks.
const TICKS_BETWEEN_NOTES: u64 = 2_000_000;

/// How hard to look. The default is a budget of work, with no clock and no survey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Change the buttons only at multiples of this many ticks. By default it tries 6, 3 and 1.
    pub hold: Option<NonZeroU32>,
    /// Give up after this long.
    pub time: Duration,
    /// Give up after playing this many ticks: 20 million by default.
    pub ticks: u64,
    /// Give up before taking this many bytes, besides the level and a few for each of its cells:
    /// 768 MiB by default.
    pub memory: usize,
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
            memory: 768 << 20,
            survey: Duration::ZERO,
            threads: 0,
        }
    }
}

/// Asserts that the game `G` can be won on every level of `pack`, such as its built-in one.
///
/// ```no_run
/// # fn test<MyGame: surefoot_kit::Provable>(PACK: &[u8]) {
/// surefoot_tools::prove::assert_winnable::<MyGame>(PACK);
/// # }
/// ```
///
/// It has the default [`Options`], so it passes or fails alike on any machine. A level that
/// takes long is named on standard error as the search goes on.
///
/// # Panics
/// If a level gets no route. The message gives each such level's verdict and closest approach.
#[track_caller]
pub fn assert_winnable<G: Provable>(pack: &[u8]) {
    let pack = Pack::open(pack).expect("the pack must open");
    let failures = String::from_iter(pack.levels().filter_map(failure::<G>).map(|it| it + "\n"));
    assert!(
        failures.is_empty(),
        "not every level has a route:\n{failures}"
    );
}

/// Why `level` got no route, if it did not.
fn failure<G: Provable>(level: Level<'_>) -> Option<String> {
    let (name, options, mut noted_at) = (level.name(), Options::default(), 0);
    let note = |progress: Progress| {
        if progress.ticks >= noted_at + TICKS_BETWEEN_NOTES {
            noted_at += TICKS_BETWEEN_NOTES;
            let most = options.ticks / 1_000_000;
            // Unlike `eprintln`, this is not held back until the test ends.
            _ = writeln!(io::stderr(), "{name}: {progress} of {most}M");
        }
    };
    match prove_with_progress::<G>(level, &options, note) {
        Ok(Proof {
            verdict, closest, ..
        }) => Some(format!(
            "{name}: {verdict}\n  {}\n  \
             to see where it got, run the game with: prove {name:?} --png reached.png",
            closest?
        )),
        Err(error) => Some(error.to_string()),
    }
}

/// Finds out whether the game `G` can be won on `level`.
///
/// # Errors
/// As [`check`] fails, or if the game is caught breaking a promise.
pub fn prove<G: Provable>(level: Level<'_>, options: &Options) -> Result<Proof, Error> {
    prove_with_progress::<G>(level, options, |_| {})
}

/// A [`prove`] that calls `watcher` many times a second.
///
/// # Errors
/// As `prove` fails.
pub fn prove_with_progress<G: Provable>(
    level: Level<'_>,
    options: &Options,
    mut watcher: impl FnMut(Progress) + Send,
) -> Result<Proof, Error> {
    check::<G>(&level)?;
    let mut budget = Budget::new(options, &mut watcher);
    let threads = ThreadPoolBuilder::new().num_threads(options.threads);
    let pool = threads
        .stack_size(STACK_BYTES)
        .build()
        .map_err(Error::new)?;
    pool.install(|| {
        decide::decide(
            &Problem::<G>::new(level, options.memory)?,
            options,
            &mut budget,
        )
    })
    .map_err(|error| refusal(&level, error))
}

/// Checks that there is something to prove, which takes no time.
///
/// # Errors
/// If the level has no goal, or the game [cannot play](surefoot_kit::Game::why_unplayable) it.
pub fn check<G: Provable>(level: &Level<'_>) -> Result<(), Error> {
    if let Some(objection) = G::why_unplayable(level) {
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
