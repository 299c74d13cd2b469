//! The search: go back to a promising state, play on at random, and remember what is new.
//!
//! It goes in rounds. A round's attempts all see the search as it was before the round, and their
//! findings are taken in a fixed order, so the result is the same on any number of cores.

mod archive;
mod attempt;
mod coverage;
mod random_buttons;

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use surefoot_kit::Provable;

use super::inputs::{Inputs, Run};
use super::problem::{Place, Problem, centre};
use super::tree::{NodeId, ROOT, Restored, Tree};
use archive::{Archive, History, Member, Order};
use attempt::{Attempt, Findings};
pub(super) use coverage::Coverage;
use random_buttons::RandomButtons;

/// Small rounds learn soonest from each other, and large ones keep the cores busiest.
const SMALLEST_ROUND: u64 = 4;
const LARGEST_ROUND: u64 = 64;
const TICKS_TO_ENLARGE: u64 = 50_000;
/// For so many ticks after getting nearer the goal than ever, it looks for no detours.
const GAINING_TICKS: u64 = 4_000;
/// From each state that is restored.
const ATTEMPTS: usize = 2;

#[derive(Clone, Copy)]
pub(super) enum Purpose<'p> {
    Win,
    /// To go everywhere.
    Survey,
    /// To win, or to get a footing in one of these places.
    Escape(&'p FxHashSet<Place>),
}

pub(super) struct Search<'p, G> {
    /// Buttons change only at multiples of this many ticks. It may be lowered to a divisor.
    pub(super) hold: u32,
    /// How many attempts in sixteen play on after a death.
    pub(super) outliving: u8,
    pub(super) coverage: Coverage,
    pub(super) tree: Tree<G>,
    /// The ticks played so far, and when a place or a footing was last new.
    pub(super) ticks: u64,
    pub(super) discovered_at: u64,
    problem: &'p Problem<'p, G>,
    purpose: Purpose<'p>,
    archive: Archive,
    most_progress: u32,
    /// The best rank of any state by [`Order::Nearest`], and when it was seen.
    nearest: (i64, u64),
    rng: Rng,
    root: Member,
}

impl<'p, G: Provable> Search<'p, G> {
    pub(super) fn new(
        problem: &'p Problem<'p, G>,
        root: &G,
        purpose: Purpose<'p>,
        hold: u32,
    ) -> Self {
        let history = History {
            cost: 0,
            footing: problem.place(root.player().feet()),
            aloft: 0,
        };
        let mut search = Self {
            hold,
            outliving: if matches!(purpose, Purpose::Win) {
                0
            } else {
                16
            },
            coverage: Coverage::new(problem, root),
            tree: Tree::new(root, problem.room_for_states()),
            ticks: 0,
            discovered_at: 0,
            problem,
            purpose,
            archive: Archive::new(problem.place_size),
            most_progress: root.progress(),
            nearest: (i64::MAX, 0),
            rng: Rng::with_seed(0),
            root: Member {
                node: ROOT,
                history,
            },
        };
        search.follow(&Inputs::default());
        search
    }

    /// Whether it may have used up its share of the memory.
    pub(super) fn is_full(&self) -> bool {
        let bytes = self.tree.bytes() + self.archive.bytes() + self.coverage.bytes();
        bytes > self.problem.room_for_search()
    }

    /// Learns from a known play.
    pub(super) fn follow(&mut self, inputs: &Inputs) {
        let game = self.tree.restore(&self.problem.level, ROOT).game;
        let findings = Attempt::new(self, self.root, game).follow(inputs.runs());
        self.learn(ROOT, findings);
    }

    /// Plays one round. Gives the inputs of the first attempt that arrived, if any did.
    pub(super) fn round(&mut self) -> Option<Inputs> {
        let size = (self.ticks / TICKS_TO_ENLARGE).clamp(SMALLEST_ROUND, LARGEST_ROUND);
        let jobs: Vec<_> = (0..size).map(|index| self.choose(index)).collect();
        let done: Vec<_> = jobs
            .into_par_iter()
            .map(|(from, rng)| self.try_from(from, rng))
            .collect();
        let mut arrival = None;
        for (node, restored, attempts) in done {
            self.ticks += restored.ticks;
            self.tree.keep(restored);
            for findings in attempts {
                arrival = arrival.or(self.learn(node, findings));
            }
        }
        arrival.map(|node| self.tree.inputs(node, []))
    }

    fn choose(&mut self, index: u64) -> (Member, Rng) {
        let is_gaining = self.ticks - self.nearest.1 < GAINING_TICKS;
        let order = match self.purpose {
            Purpose::Win if is_gaining || index.is_multiple_of(2) => Order::Nearest,
            _ => Order::Newest,
        };
        (self.archive.choose(order, &mut self.rng), self.rng.fork())
    }

    fn try_from(&self, from: Member, mut rng: Rng) -> (NodeId, Restored<G>, [Findings; ATTEMPTS]) {
        let problem = self.problem;
        let restored = self.tree.restore(&problem.level, from.node);
        let bearing = problem
            .distances
            .bearing(centre(restored.game.player().rect()));
        let attempts = std::array::from_fn(|_| {
            let random = RandomButtons::new(rng.fork(), &problem.inputs, self.hold, bearing);
            Attempt::new(self, from, restored.game.clone()).improvise(random)
        });
        (from.node, restored, attempts)
    }

    /// Gives the node at which the attempt arrived, if it did.
    fn learn(&mut self, from: NodeId, findings: Findings) -> Option<NodeId> {
        self.ticks += u64::from(findings.ticks);
        let (tree, coverage) = (&mut self.tree, &mut self.coverage);
        let known = (
            coverage.places.len(),
            coverage.footings.len(),
            self.most_progress,
        );

        let mut branch = Branch::new(from, &findings.runs);
        for (tick, sighting) in &findings.sightings {
            if self.archive.wants(sighting) {
                self.archive.add(sighting, branch.node_at(*tick, tree));
                self.most_progress = self.most_progress.max(sighting.progress);
                let rank = Order::Nearest.rank(sighting);
                self.nearest = self.nearest.min((rank, self.ticks));
            }
        }
        let mut branch = Branch::new(from, &findings.runs);
        for &(tick, from, to) in &findings.moves {
            coverage.moves.insert((from, to));
            let footing = coverage.footings.entry(to);
            footing.or_insert_with(|| branch.node_at(tick, tree));
        }
        if let Some((tick, gap, body)) = findings.closest.filter(|it| it.1 < coverage.squared_gap) {
            let node = Branch::new(from, &findings.runs).node_at(tick, tree);
            (coverage.closest, coverage.squared_gap) = ((node, body), gap);
        }
        coverage.places.extend(&findings.places);
        if !findings.coins.is_empty() {
            coverage.coins.retain(|coin| !findings.coins.contains(coin));
        }
        if known
            != (
                coverage.places.len(),
                coverage.footings.len(),
                self.most_progress,
            )
        {
            self.discovered_at = self.ticks;
        }
        findings.has_arrived.then(|| {
            coverage.winning.insert(findings.last_footing);
            branch.node_at(findings.ticks, tree)
        })
    }
}

/// Adds an attempt's runs to the tree, only as far as they are needed.
struct Branch<'r> {
    node: NodeId,
    tick: u32,
    runs: &'r [Run],
    /// How much of the first of `runs` has been added.
    used: u32,
}

impl<'r> Branch<'r> {
    fn new(node: NodeId, runs: &'r [Run]) -> Self {
        Self {
            node,
            tick: 0,
            runs,
            used: 0,
        }
    }

    /// Each `tick` must be no earlier than the last.
    fn node_at<G: Provable>(&mut self, tick: u32, tree: &mut Tree<G>) -> NodeId {
        while self.tick < tick {
            let run = self.runs[0];
            let ticks = (run.ticks - self.used).min(tick - self.tick);
            self.node = tree.grow(self.node, Run { ticks, ..run });
            (self.tick, self.used) = (self.tick + ticks, self.used + ticks);
            if self.used == run.ticks {
                (self.runs, self.used) = (&self.runs[1..], 0);
            }
        }
        self.node
    }
}
