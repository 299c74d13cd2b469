//! The states worth going on from, in groups of like ones, and which to try next.
//!
//! A group is a place, with the player's rough speed there, or else a fact in a neighbourhood.
//! It starts with room for two states, which must be far apart. The more often it is tried, the
//! more it holds and the finer the differences that count, so merging is undone where it fails.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};

use fastrand::Rng;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use surefoot::{Point, Size};

use crate::prove::problem::Place;
use crate::prove::tree::NodeId;

/// The tries after which a group tells positions twice as finely apart.
const TRIES_TO_REFINE: u32 = 8;

/// What a play has been through, as far as the search cares.
#[derive(Clone, Copy, Debug)]
pub(super) struct History {
    /// Its ticks, and more for each change of buttons and each death.
    pub(super) cost: u32,
    /// The last place where it had a footing.
    pub(super) footing: Place,
    /// Ticks since it was on the ground.
    pub(super) aloft: u32,
}

/// A state that an attempt passed through, as one group sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub(super) group: u64,
    pub(super) feet: Point,
    /// A hash of the player's velocity and the game's facts.
    pub(super) detail: u64,
    pub(super) history: History,
    pub(super) progress: u32,
    /// From the goal, by the distance field.
    pub(super) distance: u32,
    /// What a try costs its group. A state in mid-air has fewer choices, so it gets fewer tries.
    pub(super) toll: u8,
    /// It ends a long wait, in which something that no fact mentions may have come.
    pub(super) has_waited: bool,
}

/// A state to go on from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) node: NodeId,
    pub(super) history: History,
}

struct Group {
    /// The cheapest first.
    members: Vec<Member>,
    tries: u32,
    toll: u8,
}

/// The two orders in which groups are tried. Taking turns, neither can starve the other.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    /// Nearest the goal first, until a group has used up its lead.
    Nearest,
    /// Least tried first, which finds the ways that lead away from the goal.
    Newest,
}

pub(super) struct Archive {
    groups: Vec<Group>,
    indices: FxHashMap<u64, u32>,
    keys: FxHashSet<u64>,
    queues: [BinaryHeap<Reverse<(i64, u32)>>; 2],
    grain: u32,
}

impl Order {
    /// Where a state stands before any tries. Less is better.
    pub(super) fn rank(self, sighting: &Sighting) -> i64 {
        let remaining = i64::from(sighting.distance) - 4 * i64::from(sighting.progress);
        match self {
            Self::Nearest => 16 * remaining + i64::from(sighting.history.cost / 4),
            Self::Newest => remaining,
        }
    }

    /// How far a group falls back with each try.
    fn setback(self, toll: u8) -> i64 {
        match self {
            Self::Nearest => 16 * i64::from(toll),
            Self::Newest => 64 * i64::from(toll),
        }
    }
}

impl Archive {
    pub(super) fn new(place: Size) -> Self {
        Self {
            groups: Vec::new(),
            indices: FxHashMap::default(),
            keys: FxHashSet::default(),
            queues: Default::default(),
            grain: place.width.ilog2(),
        }
    }

    /// An upper estimate of its memory.
    pub(super) fn bytes(&self) -> usize {
        self.groups.len() * 256 + self.keys.len() * 72
    }

    pub(super) fn has(&self, group: u64) -> bool {
        self.indices.contains_key(&group)
    }

    pub(super) fn wants(&self, sighting: &Sighting) -> bool {
        let Some(&index) = self.indices.get(&sighting.group) else {
            return true;
        };
        let group = &self.groups[index as usize];
        let has_room = group.members.len() < 2 + group.tries as usize / 2;
        sighting.has_waited
            || is_shortcut(group, sighting)
            || (has_room && !self.keys.contains(&self.key(group, sighting)))
    }

    pub(super) fn add(&mut self, sighting: &Sighting, node: NodeId) {
        let next = self.groups.len() as u32;
        let index = *self.indices.entry(sighting.group).or_insert(next);
        if index == next {
            self.open(sighting);
        }
        self.keys
            .insert(self.key(&self.groups[index as usize], sighting));
        let (members, history) = (&mut self.groups[index as usize].members, sighting.history);
        members.push(Member { node, history });
        if history.cost < members[0].history.cost {
            let last = members.len() - 1;
            members.swap(0, last);
        }
    }

    /// A member of the group whose turn it is. The archive must not be empty.
    pub(super) fn choose(&mut self, order: Order, rng: &mut Rng) -> Member {
        let queue = &mut self.queues[order as usize];
        let mut first = queue.peek_mut().expect("the start is always there");
        let Reverse((score, index)) = &mut *first;
        let group = &mut self.groups[*index as usize];
        *score += order.setback(group.toll);
        group.tries += 1;
        match group.tries == 1 || rng.u8(..4) == 0 {
            true => group.members[0],
            false => group.members[rng.u32(..group.members.len() as u32) as usize],
        }
    }

    fn open(&mut self, sighting: &Sighting) {
        for order in [Order::Nearest, Order::Newest] {
            let score = order.rank(sighting) + order.setback(sighting.toll);
            self.queues[order as usize].push(Reverse((score, self.groups.len() as u32)));
        }
        self.groups.push(Group {
            members: Vec::new(),
            tries: 0,
            toll: sighting.toll,
        });
    }

    /// The same for states that `group` does not yet tell apart. Past single pixels, it tells
    /// apart when they arrived, which stands for all that the game has not mentioned.
    fn key(&self, group: &Group, sighting: &Sighting) -> u64 {
        let Sighting { feet, history, .. } = *sighting;
        let roughly = match self.grain.checked_sub(group.tries / TRIES_TO_REFINE) {
            Some(shift) => (feet.x >> shift, feet.y >> shift, 0),
            None => (feet.x, feet.y, history.cost),
        };
        hash((sighting.group, sighting.detail, roughly))
    }
}

fn is_shortcut(group: &Group, sighting: &Sighting) -> bool {
    sighting.history.cost + 12 < group.members[0].history.cost
}

pub(super) fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
