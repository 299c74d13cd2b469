//! Making a route shorter and plainer, by trying edits and keeping those that still win.
//!
//! Its effort is counted in ticks and never by the clock, so it always gives the same route.

use rayon::prelude::*;
use surefoot::Point;
use surefoot_kit::{Buttons, Provable, Status};

use super::inputs::{Inputs, Run, first_ticks};
use super::problem::Problem;

/// The ticks to spend on a small state. A large one is slower to step, and gets fewer.
const EFFORT: u64 = 600_000;
const SMALL_STATE_BYTES: usize = 256;
/// A change of buttons is as bad as this many ticks.
const CHANGE_TICKS: usize = 12;
/// The last buttons may be held for this much longer, if that wins.
const RUN_ON: u32 = 60;
/// An edit is given up once the player is this many places from where it was in the route.
const ASTRAY: i32 = 3;
/// The most states kept along the route.
const MOST_STATES: usize = 256;

/// A route that wins on its last tick.
struct Played<G> {
    inputs: Inputs,
    deaths: u32,
    /// Before each run.
    feet: Vec<Point>,
    /// Before every `spacing`th run, with the deaths so far.
    states: Vec<(Box<G>, u32)>,
    spacing: usize,
}

/// Other runs in place of those from `from` up to `to`.
struct Edit {
    from: usize,
    to: usize,
    runs: Vec<Run>,
}

/// Gives the tidied route and the ticks spent. Runs only ever merge, or change by multiples of
/// `hold`, so the route keeps to that.
pub(super) fn tidy<G: Provable>(
    problem: &Problem<'_, G>,
    route: Inputs,
    hold: u32,
) -> (Inputs, u64) {
    let effort = EFFORT / (1 + problem.state_bytes / SMALL_STATE_BYTES) as u64;
    let mut tidier = Tidier {
        problem,
        spent: u64::from(route.ticks()),
        best: Played::new(problem, route),
    };
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) && tidier.spent < effort {
        for (_, button) in Buttons::NAMED.into_iter().rev() {
            tidier.try_each(&Vec::from_iter(tidier.best.without(button)));
        }
        // From the end, where a try is cheapest. A plainer end also survives more changes before it.
        let mut index = tidier.best.inputs.runs().len();
        while index > 0 && tidier.spent < effort {
            index = index.min(tidier.best.inputs.runs().len()) - 1;
            has_improved |= tidier.try_each(&tidier.best.edits_at(index, problem, hold));
        }
    }
    (tidier.best.inputs, tidier.spent)
}

struct Tidier<'p, G> {
    problem: &'p Problem<'p, G>,
    best: Played<G>,
    spent: u64,
}

impl<G: Provable> Tidier<'_, G> {
    /// Takes the best of `edits`, if any is an improvement.
    fn try_each(&mut self, edits: &[Edit]) -> bool {
        let tried: Vec<_> = edits.par_iter().map(|edit| self.try_out(edit)).collect();
        self.spent += tried.iter().map(|(ticks, _)| ticks).sum::<u64>();
        let winners = tried.into_iter().filter_map(|(_, winner)| winner);
        let better = winners
            .min_by_key(|(inputs, deaths)| badness(inputs, *deaths))
            .filter(|(inputs, deaths)| {
                badness(inputs, *deaths) < badness(&self.best.inputs, self.best.deaths)
            });
        better.is_some_and(|(inputs, _)| {
            self.spent += self.best.become_route(self.problem, inputs);
            true
        })
    }

    /// Gives the ticks that it took and, if it wins, the edited route and its deaths.
    fn try_out(&self, edit: &Edit) -> (u64, Option<(Inputs, u32)>) {
        let (best, runs) = (&self.best, self.best.inputs.runs());
        let first = edit.from / best.spacing * best.spacing;
        let (mut game, mut deaths) = best.states[first / best.spacing].clone();
        let lead_in = runs[first..edit.from].iter().chain(&edit.runs);
        let rest = runs.iter().zip(&best.feet).skip(edit.to);
        let mut plan: Vec<_> = lead_in.map(|&run| (run, None)).collect();
        plan.extend(rest.map(|(&run, &feet)| (run, Some(feet))));
        if let Some((last, _)) = plan.last_mut() {
            last.ticks += RUN_ON;
        }

        let (mut ticks, mut status) = (0, Status::Playing);
        for &(run, expected) in &plan {
            let is_astray = |feet| places_apart(self.problem, feet, game.player().feet()) > ASTRAY;
            if expected.is_some_and(is_astray) {
                break;
            }
            for _ in 0..run.ticks {
                let before = status;
                status = game.step(&self.problem.level, run.buttons);
                ticks += 1;
                deaths += u32::from(is_death(before, status));
                if status == Status::Won {
                    let played: Vec<_> = plan.iter().map(|&(run, _)| run).collect();
                    let all = runs[..first]
                        .iter()
                        .copied()
                        .chain(first_ticks(&played, ticks));
                    return (ticks.into(), Some((all.collect(), deaths)));
                } else if deaths > best.deaths {
                    return (ticks.into(), None);
                }
            }
        }
        (ticks.into(), None)
    }
}

impl<G: Provable> Played<G> {
    fn new(problem: &Problem<'_, G>, route: Inputs) -> Self {
        let most = MOST_STATES.min(problem.room_for_states()).max(1);
        let mut played = Self {
            inputs: Inputs::default(),
            deaths: 0,
            feet: Vec::new(),
            states: vec![(problem.start.clone(), 0)],
            spacing: route.runs().len().div_ceil(most).max(2),
        };
        played.become_route(problem, route);
        played
    }

    /// Plays `route` from where it parts with this one. Gives the ticks that took.
    fn become_route(&mut self, problem: &Problem<'_, G>, route: Inputs) -> u64 {
        let pairs = self.inputs.runs().iter().zip(route.runs());
        let shared = pairs.take_while(|(old, new)| old == new).count();
        let kept = (shared / self.spacing).min(self.states.len() - 1);
        let (mut game, mut deaths) = self.states[kept].clone();
        self.states.truncate(kept + 1);
        self.feet.truncate(kept * self.spacing);

        let (mut ticks, mut status) = (0, Status::Playing);
        for (index, run) in route.runs().iter().enumerate().skip(self.feet.len()) {
            if index == self.states.len() * self.spacing {
                self.states.push((game.clone(), deaths));
            }
            self.feet.push(game.player().feet());
            for _ in 0..run.ticks {
                let before = status;
                status = game.step(&problem.level, run.buttons);
                deaths += u32::from(is_death(before, status));
            }
            ticks += u64::from(run.ticks);
        }
        (self.inputs, self.deaths) = (route, deaths);
        ticks
    }

    /// Never pressing `button`, if it ever is.
    fn without(&self, button: Buttons) -> Option<Edit> {
        let runs = self.inputs.runs();
        let from = runs.iter().position(|run| run.buttons.contains(button))?;
        let released = runs[from..].iter().map(|run| Run {
            buttons: run.buttons.without(button),
            ..*run
        });
        Some(Edit {
            from,
            to: runs.len(),
            runs: released.collect(),
        })
    }

    fn edits_at(&self, from: usize, problem: &Problem<'_, G>, hold: u32) -> Vec<Edit> {
        let (runs, run) = (self.inputs.runs(), self.inputs.runs()[from]);
        let edit = |to, runs: &[Run]| Edit {
            from,
            to,
            runs: runs.to_vec(),
        };
        let mut edits = vec![edit(from + 1, &[])];
        // Cut a loop out, or cut a wait short.
        let is_back = |&to: &usize| places_apart(problem, self.feet[from], self.feet[to]) == 0;
        let returns = (from + 2..runs.len()).rev().filter(is_back);
        edits.extend(returns.take(2).map(|to| edit(to, &[])));
        if run.ticks > 30 && self.feet.get(from + 1).is_some() && is_back(&(from + 1)) {
            let ticks = (run.ticks / 2).next_multiple_of(hold);
            edits.push(edit(from + 1, &[Run { ticks, ..run }]));
        }
        // Hold a neighbour's buttons instead, or else fewer.
        let neighbours = [from.checked_sub(1), Some(from + 1)].into_iter().flatten();
        let mut others: Vec<_> = neighbours
            .filter_map(|at| Some(runs.get(at)?.buttons))
            .collect();
        others.push(
            run.buttons
                .without(Buttons::UP | Buttons::DOWN | Buttons::DASH),
        );
        others.push(run.buttons.without(Buttons::JUMP));
        others.dedup();
        let others = others.into_iter().filter(|&buttons| buttons != run.buttons);
        edits.extend(others.map(|buttons| edit(from + 1, &[Run { buttons, ..run }])));
        edits
    }
}

pub(super) fn is_death(before: Status, after: Status) -> bool {
    before != Status::Dead && after == Status::Dead
}

/// Deaths are worst, then length and changes, then the buttons held.
fn badness(inputs: &Inputs, deaths: u32) -> (u32, usize, usize) {
    let held = |run: &Run| {
        let buttons = Buttons::NAMED.into_iter();
        buttons.filter(|&(_, it)| run.buttons.contains(it)).count()
    };
    let length = inputs.ticks() as usize + CHANGE_TICKS * inputs.changes();
    (deaths, length, inputs.runs().iter().map(held).sum())
}

fn places_apart<G>(problem: &Problem<'_, G>, one: Point, other: Point) -> i32 {
    let (gap, size) = (one - other, problem.place_size);
    (gap.x.abs() / i32::from(size.width)).max(gap.y.abs() / i32::from(size.height))
}
