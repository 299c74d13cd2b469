//! The order in which the prover tries things.
//!
//! All of it is counted in ticks. The clock can only stop it, so a level always gives one route.

use surefoot_kit::{Play, Provable, Status};

use super::budget::{Budget, Stage};
use super::exhaust::{Exhaustion, Outcome};
use super::inputs::Inputs;
use super::problem::Problem;
use super::proof::{Approach, Argument, Limit, Proof, Route, Survey, Verdict};
use super::search::{Purpose, Search};
use super::tidy::{is_death, tidy};
use super::{HOLDS, Options, fill, survey};
use crate::Error;

/// After so many ticks with nothing new, routes may include deaths, and exhaustion joins in.
const STUCK_TICKS: u64 = 100_000;
/// After so many, or so many more at one hold whatever turns up, the next hold is tried.
const STUCK_AT_HOLD_TICKS: u64 = 400_000;
const MOST_AT_HOLD_TICKS: u64 = 4_000_000;
/// After so many, a route is unlikely, and exhaustion gets about half the time.
const HOPELESS_TICKS: u64 = 8_000_000;

pub(super) fn decide<G: Provable>(
    problem: &Problem<'_, G>,
    options: &Options,
    budget: &mut Budget<'_>,
) -> Result<Proof, Error> {
    let holds = options.hold.map_or(HOLDS.to_vec(), |hold| vec![hold.get()]);
    let finest = holds[holds.len() - 1];
    let new_search = |purpose, hold| Search::new(problem, &problem.start, purpose, hold);
    let (level, start) = (&problem.level, problem.start.player().feet());

    let mut search = new_search(Purpose::Win, holds[0]);
    let verdict = match fill::seals_goals::<G>(level, start, &problem.goals, || budget.is_spent()) {
        true => Verdict::Impossible(Argument::Fill),
        false => seek(problem, &mut search, &holds, budget)?,
    };
    let (mut traps, mut is_settled) = (Vec::new(), false);
    match &verdict {
        Verdict::Route(_) if options.survey.is_zero() => {
            return Ok(Proof {
                verdict,
                closest: None,
                survey: None,
                ticks: budget.ticks,
            });
        }
        Verdict::Route(route) => budget.within(options.survey, |budget| {
            search = new_search(Purpose::Survey, finest);
            search.follow(&route.inputs);
            let explore = |budget: &mut Budget<'_>| survey::explore(&mut search, budget);
            let is_explored = budget.within(budget.time() / 3 * 2, explore);
            (traps, is_settled) = survey::traps(problem, &search, budget);
            is_settled &= is_explored;
        }),
        Verdict::Impossible(_) => {
            search.hold = finest;
            let explore = |budget: &mut Budget<'_>| survey::explore(&mut search, budget);
            is_settled = budget.within(options.survey, explore);
            if !search.coverage.winning.is_empty() {
                return Err(Error::new(
                    "the level was won after it was shown to be impossible, \
                     so the game's `body_limits`, `inputs` or `state_key` promises too much",
                ));
            }
        }
        Verdict::NotFound(_) => is_settled = survey::is_quiet(&search),
    }

    let mut places = Vec::from_iter(search.coverage.places.iter().copied());
    places.sort_unstable();
    Ok(Proof {
        closest: (!matches!(verdict, Verdict::Route(_))).then(|| Approach {
            inputs: search.tree.inputs(search.coverage.closest.0, []),
            player: search.coverage.closest.1,
            gap: (search.coverage.squared_gap as f64).sqrt().round() as u32,
        }),
        verdict,
        survey: Some(Survey {
            places: places.into_iter().map(|it| problem.area(it)).collect(),
            missed_coins: search.coverage.coins,
            traps,
            is_settled,
        }),
        ticks: budget.ticks,
    })
}

/// Searches at each of `holds` in turn, with exhaustion taking turns once the search is stuck.
fn seek<G: Provable>(
    problem: &Problem<'_, G>,
    search: &mut Search<'_, G>,
    holds: &[u32],
    budget: &mut Budget<'_>,
) -> Result<Verdict, Error> {
    let (mut exhaustion, mut last_resort) = (Some(Exhaustion::new(problem)?), None);
    let (mut finer, mut refined_at, mut stuck_ticks) = (holds[1..].iter(), 0, 0);
    loop {
        if let Some(limit) = budget.limit().or(search.is_full().then_some(Limit::Memory)) {
            return Ok(Verdict::NotFound(limit));
        }
        let before = search.ticks;
        if let Some(inputs) = budget.round(Stage::Searching { hold: search.hold }, search) {
            return finish(problem, inputs, holds, budget);
        }
        let quiet = search.ticks - search.discovered_at.max(refined_at);
        if (quiet > STUCK_AT_HOLD_TICKS || search.ticks - refined_at > MOST_AT_HOLD_TICKS)
            && let Some(&hold) = finer.next()
        {
            (search.hold, refined_at) = (hold, search.ticks);
        }
        if search.ticks - search.discovered_at > STUCK_TICKS {
            search.outliving = 2;
            stuck_ticks += search.ticks - before;
        }

        while let Some(trying) = &mut exhaustion
            && trying.ticks < exhaustion_ticks(stuck_ticks)
        {
            let before = trying.ticks;
            let outcome = trying.round()?;
            budget.ticks += trying.ticks - before;
            match outcome {
                Outcome::Exhausted(states) => {
                    return Ok(Verdict::Impossible(Argument::Exhaustion { states }));
                }
                Outcome::Won(inputs) => (exhaustion, last_resort) = (None, Some(inputs)),
                Outcome::Unfinished if trying.bytes() > problem.room_for_exhaustion() => {
                    exhaustion = None
                }
                Outcome::Unfinished => {}
            }
        }
        // It changes buttons on any tick, so it waits until the search may too.
        if let Some(inputs) = last_resort.take_if(|_| search.hold == 1) {
            return finish(problem, inputs, holds, budget);
        }
    }
}

/// Exhaustion's share of the work. Each of its ticks costs several of the search's.
fn exhaustion_ticks(stuck_ticks: u64) -> u64 {
    stuck_ticks / 24 + stuck_ticks.saturating_sub(HOPELESS_TICKS) / 4
}

/// Tidies a route, and plays it from a fresh start before believing it.
fn finish<G: Provable>(
    problem: &Problem<'_, G>,
    found: Inputs,
    holds: &[u32],
    budget: &mut Budget<'_>,
) -> Result<Verdict, Error> {
    let hold_of = |inputs: &Inputs| {
        let kept = holds.iter().copied().find(|&hold| inputs.keeps_to(hold));
        kept.unwrap_or(1)
    };
    let hold = hold_of(&found);
    budget.tell(Stage::Tidying);
    let (inputs, ticks) = tidy(problem, found, hold);
    budget.ticks += ticks;

    let (mut play, mut deaths) = (Box::new(Play::<G>::new(problem.level)), 0);
    for buttons in inputs.buttons() {
        let before = play.status();
        play.step(buttons);
        deaths += u32::from(is_death(before, play.status()));
    }
    if play.status() != Status::Won || play.tick() != inputs.ticks() {
        return Err(Error::new(
            "a route won in the search but not from a fresh start, \
             so the game depends on more than its state, the level and the buttons",
        ));
    }
    Ok(Verdict::Route(Route {
        hold: hold_of(&inputs),
        inputs,
        deaths,
    }))
}
