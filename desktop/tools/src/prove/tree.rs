//! Every play that a search remembers, as inputs that branch from one state.
//!
//! A node is a few bytes, where a state may be tens of kilobytes. So a node's state is made again
//! by playing on from the nearest ancestor whose state happens to be kept.

use rustc_hash::FxHashMap;
use surefoot_kit::{Buttons, Level, Provable};

use super::inputs::{Inputs, Run};

pub(super) type NodeId = u32;

pub(super) const ROOT: NodeId = 0;

/// A state that took fewer ticks than this to make is not worth its room.
const WORTH_KEEPING: u64 = 24;
/// After a longer replay its middle is kept too, so that forgotten ancestors come back.
const WORTH_HALVING: usize = 48;
const MOST_KEPT: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Node {
    parent: NodeId,
    ticks: u16,
    buttons: Buttons,
}

pub(super) struct Tree<G> {
    nodes: Vec<Node>,
    root: Box<G>,
    /// Each with the time of its last use.
    kept: FxHashMap<NodeId, (Box<G>, u64)>,
    room: usize,
    clock: u64,
}

/// The state at a node, and what making it has taught the tree.
pub(super) struct Restored<G> {
    pub(super) game: Box<G>,
    /// How many ticks it took.
    pub(super) ticks: u64,
    node: NodeId,
    ancestor: NodeId,
    middle: Option<(NodeId, Box<G>)>,
}

impl<G: Provable> Tree<G> {
    /// A tree that keeps up to `room` states.
    pub(super) fn new(root: &G, room: usize) -> Self {
        let node = Node {
            parent: ROOT,
            ticks: 0,
            buttons: Buttons::NONE,
        };
        Self {
            nodes: vec![node],
            root: Box::new(root.clone()),
            kept: FxHashMap::default(),
            room: room.clamp(2, MOST_KEPT),
            clock: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The memory of the nodes, without the kept states.
    pub(super) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
    }

    /// The node that `run` leads to from `parent`.
    pub(super) fn grow(&mut self, mut parent: NodeId, Run { buttons, mut ticks }: Run) -> NodeId {
        while ticks > 0 {
            let part = u16::try_from(ticks).unwrap_or(u16::MAX);
            self.nodes.push(Node {
                parent,
                ticks: part,
                buttons,
            });
            (parent, ticks) = (self.nodes.len() as NodeId - 1, ticks - u32::from(part));
        }
        parent
    }

    /// What is held on arriving at `node`.
    pub(super) fn buttons(&self, node: NodeId) -> Buttons {
        self.nodes[node as usize].buttons
    }

    /// The inputs that lead to `node`, and then `more`.
    pub(super) fn inputs(&self, node: NodeId, more: impl IntoIterator<Item = Run>) -> Inputs {
        let path: Vec<_> = self.ancestry(node).take_while(|&id| id != ROOT).collect();
        let runs = path.into_iter().rev().map(|id| self.run(id));
        runs.chain(more).collect()
    }

    pub(super) fn restore(&self, level: &Level<'_>, node: NodeId) -> Restored<G> {
        let is_lost = |id: &NodeId| *id != ROOT && !self.kept.contains_key(id);
        let path: Vec<_> = self.ancestry(node).take_while(is_lost).collect();
        let ancestor = path.last().map_or(node, |&id| self.parent(id));
        let from = self.kept.get(&ancestor).map_or(&self.root, |kept| &kept.0);
        let mut restored = Restored {
            game: from.clone(),
            ticks: 0,
            node,
            ancestor,
            middle: None,
        };
        for (steps_left, &id) in path.iter().enumerate().rev() {
            let Run { buttons, ticks } = self.run(id);
            for _ in 0..ticks {
                restored.game.step(level, buttons);
            }
            restored.ticks += u64::from(ticks);
            if path.len() >= WORTH_HALVING && steps_left == path.len() / 2 {
                restored.middle = Some((id, restored.game.clone()));
            }
        }
        restored
    }

    /// Keeps what was costly to make. When there is no room, the half used longest ago goes.
    pub(super) fn keep(&mut self, restored: Restored<G>) {
        self.clock += 1;
        if let Some((_, used)) = self.kept.get_mut(&restored.ancestor) {
            *used = self.clock;
        }
        let end = (restored.ticks >= WORTH_KEEPING).then_some((restored.node, restored.game));
        for (node, game) in restored.middle.into_iter().chain(end) {
            if self.kept.len() >= self.room {
                let mut uses: Vec<_> = self.kept.values().map(|&(_, used)| used).collect();
                let median = *uses.select_nth_unstable(self.room / 2).1;
                self.kept.retain(|_, &mut (_, used)| used > median);
            }
            self.kept.insert(node, (game, self.clock));
        }
    }

    fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&id| Some(self.parent(id)))
    }

    fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node as usize].parent
    }

    fn run(&self, node: NodeId) -> Run {
        let Node { ticks, buttons, .. } = self.nodes[node as usize];
        let ticks = ticks.into();
        Run { buttons, ticks }
    }
}
