//! Where a search has been.

use rustc_hash::{FxHashMap, FxHashSet};
use surefoot::{Rect, Terrain};
use surefoot_kit::Provable;

use crate::prove::problem::{Place, Problem};
use crate::prove::tree::{NodeId, ROOT};

pub(in crate::prove) struct Coverage {
    pub(in crate::prove) places: FxHashSet<Place>,
    /// Pairs of footings, the second of which some play reached straight from the first.
    pub(in crate::prove) moves: FxHashSet<(Place, Place)>,
    /// For each footing, the first play that reached it.
    pub(in crate::prove) footings: FxHashMap<Place, NodeId>,
    /// The last footings of the plays that won.
    pub(in crate::prove) winning: FxHashSet<Place>,
    /// The coins that no play has taken, from left to right.
    pub(in crate::prove) coins: Vec<Rect>,
    /// The play that came nearest to a goal, and the player's rectangle then.
    pub(in crate::prove) closest: (NodeId, Rect),
    pub(in crate::prove) squared_gap: u64,
    /// How far from the player a coin that it has just taken may be.
    coin_reach: i32,
}

impl Coverage {
    pub(super) fn new<G: Provable>(problem: &Problem<'_, G>, root: &G) -> Self {
        let coins = problem.level.objects().filter(|it| it.class == "coin");
        let mut coins: Vec<_> = coins.map(|coin| coin.rect).collect();
        coins.sort_by_key(|coin| coin.left);
        let widest = coins.iter().map(|coin| coin.width()).max().unwrap_or(0);
        let tile = problem.level.grid().tile_size();
        let body = root.player().rect();
        Self {
            places: FxHashSet::from_iter([problem.place(root.player().feet())]),
            moves: FxHashSet::default(),
            footings: FxHashMap::default(),
            winning: FxHashSet::default(),
            coins,
            closest: (ROOT, body),
            squared_gap: problem.squared_gap(body),
            coin_reach: widest + 2 * i32::from(tile.width.max(tile.height)),
        }
    }

    /// An upper estimate of its memory.
    pub(super) fn bytes(&self) -> usize {
        (self.places.len() + self.moves.len() + self.footings.len()) * 48
    }

    pub(super) fn coins_near(&self, body: Rect) -> impl Iterator<Item = Rect> {
        let near = body.grown(self.coin_reach, self.coin_reach);
        let first = self.coins.partition_point(|coin| coin.left < near.left);
        let coins = self.coins[first..].iter().copied();
        coins
            .take_while(move |coin| coin.left < near.right)
            .filter(move |coin| coin.bottom > near.top && coin.top < near.bottom)
    }
}
