//! Going everywhere, once the verdict is in, and looking for places with no way out.
//!
//! The survey notes which footing leads to which. One that leads to no win by those moves is a
//! suspect, and gets a search of its own. It is a trap only if that search finds no way out either.

use rustc_hash::{FxHashMap, FxHashSet};
use surefoot::Rect;
use surefoot_kit::Provable;

use super::budget::{Budget, Stage};
use super::problem::{Place, Problem};
use super::proof::Trap;
use super::search::{Coverage, Purpose, Search};

/// A search has seen all that it is going to after this many ticks with nothing new, and so many
/// more for each place that it knows.
const QUIET_TICKS: u64 = 40_000;
const QUIET_TICKS_A_PLACE: u64 = 100;

/// Explores until nothing new turns up. Gives whether it got that far within `budget`.
pub(super) fn explore<G: Provable>(survey: &mut Search<'_, G>, budget: &mut Budget<'_>) -> bool {
    while !is_quiet(survey) {
        if budget.is_spent() || survey.is_full() {
            return false;
        }
        budget.round(Stage::Surveying, survey);
    }
    true
}

/// The traps among the footings of `survey`, and whether there was time for every suspect.
pub(super) fn traps<G: Provable>(
    problem: &Problem<'_, G>,
    survey: &Search<'_, G>,
    budget: &mut Budget<'_>,
) -> (Vec<Trap>, bool) {
    let mut ways = Ways::new(&survey.coverage);
    let mut footings = Vec::from_iter(&survey.coverage.footings);
    footings.sort_by_key(|&(&place, &node)| (node, place));
    let (mut traps, mut trapped) = (Vec::<Trap>::new(), FxHashMap::<Place, usize>::default());
    for (place, &node) in footings {
        if ways.safe.contains(place) || trapped.contains_key(place) {
            continue;
        }
        let inputs = survey.tree.inputs(node, []);
        let game = survey.tree.restore(&problem.level, node).game;
        let mut escape = Search::new(problem, &game, Purpose::Escape(&ways.safe), survey.hold);
        let way_out = loop {
            if budget.is_spent() || escape.is_full() {
                return (traps, false);
            }
            let way_out = budget.round(Stage::Surveying, &mut escape);
            if way_out.is_some() || is_quiet(&escape) {
                break way_out;
            }
        };
        if way_out.is_some() {
            ways.secure(*place);
            continue;
        }
        let mut inside = Vec::from_iter(escape.coverage.footings.keys().copied());
        inside.push(*place);
        let known = inside.iter().filter_map(|place| trapped.get(place)).min();
        let index = known.copied().unwrap_or(traps.len());
        if index == traps.len() {
            traps.push(Trap {
                player: game.player().rect(),
                area: problem.area(*place),
                inputs,
            });
        }
        let areas = inside.iter().map(|&place| problem.area(place));
        traps[index].area = areas.fold(traps[index].area, Rect::union);
        trapped.extend(inside.into_iter().map(|place| (place, index)));
    }
    (traps, true)
}

pub(super) fn is_quiet<G>(search: &Search<'_, G>) -> bool {
    let enough = QUIET_TICKS + QUIET_TICKS_A_PLACE * search.coverage.places.len() as u64;
    search.ticks - search.discovered_at >= enough
}

/// Which footings are known to lead to a win.
struct Ways {
    safe: FxHashSet<Place>,
    /// For each footing, those that lead straight to it.
    sources: FxHashMap<Place, Vec<Place>>,
}

impl Ways {
    fn new(coverage: &Coverage) -> Self {
        let mut ways = Self {
            safe: FxHashSet::default(),
            sources: FxHashMap::default(),
        };
        for &(from, to) in &coverage.moves {
            ways.sources.entry(to).or_default().push(from);
        }
        coverage
            .winning
            .iter()
            .for_each(|&place| ways.secure(place));
        ways
    }

    /// Marks `place` as safe, and all that lead to it.
    fn secure(&mut self, place: Place) {
        let mut queue = vec![place];
        while let Some(place) = queue.pop() {
            if self.safe.insert(place) {
                queue.extend(self.sources.get(&place).into_iter().flatten());
            }
        }
    }
}
