//! Trying everything: every input, on every tick, from every state that can be reached.
//!
//! States are compared by all the bytes of their key, and never by a hash.

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use surefoot_kit::{Buttons, Level, Provable, Status};

use super::inputs::{Inputs, Run};
use super::problem::{Problem, encode};
use super::tree::{NodeId, ROOT, Restored, Tree};
use crate::Error;

/// How many states a round goes on from, in each of its jobs.
const JOBS: usize = 8;
const STATES_A_JOB: usize = 8;
/// What the set and the allocator add to each state, at most.
const OVERHEAD: usize = 80;

pub(super) enum Outcome {
    Unfinished,
    Won(Inputs),
    /// There are so many states, and none wins.
    Exhausted(u64),
}

/// Breadth first: the nodes of the tree are the queue.
pub(super) struct Exhaustion<'a, G> {
    pub(super) ticks: u64,
    level: Level<'a>,
    inputs: Vec<Buttons>,
    tree: Tree<G>,
    seen: FxHashSet<Box<[u8]>>,
    seen_bytes: usize,
    next: usize,
}

/// An input, and the key that it leads to, or `None` for a win.
type Successor = (Buttons, Option<Box<[u8]>>);

impl<'a, G: Provable> Exhaustion<'a, G> {
    pub(super) fn new(problem: &Problem<'a, G>) -> Result<Self, Error> {
        let start = encode(&problem.start.state_key(), Vec::new())?;
        Ok(Self {
            ticks: 0,
            level: problem.level,
            inputs: G::inputs(&problem.level).collect(),
            tree: Tree::new(&problem.start, problem.room_for_states() / 4),
            seen: FxHashSet::from_iter([start.into()]),
            seen_bytes: 0,
            next: ROOT as usize,
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.seen_bytes + self.tree.bytes()
    }

    pub(super) fn round(&mut self) -> Result<Outcome, Error> {
        let nodes = self.next..self.tree.len().min(self.next + JOBS * STATES_A_JOB);
        self.next = nodes.end;
        let jobs = nodes.into_par_iter().with_min_len(STATES_A_JOB);
        let done: Result<Vec<_>, _> = jobs.map(|node| self.expand(node as NodeId)).collect();
        for (node, restored, successors) in done? {
            self.ticks += restored.ticks + self.inputs.len() as u64;
            self.tree.keep(restored);
            for (buttons, key) in successors {
                let run = Run { buttons, ticks: 1 };
                let Some(key) = key else {
                    return Ok(Outcome::Won(self.tree.inputs(node, [run])));
                };
                let bytes = key.len() + OVERHEAD;
                if self.seen.insert(key) {
                    self.seen_bytes += bytes;
                    self.tree.grow(node, run);
                }
            }
        }
        Ok(match self.next == self.tree.len() {
            true => Outcome::Exhausted(self.seen.len() as u64),
            false => Outcome::Unfinished,
        })
    }

    fn expand(&self, node: NodeId) -> Result<(NodeId, Restored<G>, Vec<Successor>), Error> {
        let restored = self.tree.restore(&self.level, node);
        let (mut game, mut bytes) = (restored.game.clone(), Vec::new());
        let mut successors = Vec::new();
        for &buttons in &self.inputs {
            game.clone_from(&restored.game);
            if game.step(&self.level, buttons) == Status::Won {
                successors.push((buttons, None));
                break;
            }
            bytes.clear();
            bytes = encode(&game.state_key(), bytes)?;
            if !self.seen.contains(&*bytes) {
                successors.push((buttons, Some(bytes.as_slice().into())));
            }
        }
        Ok((node, restored, successors))
    }
}
