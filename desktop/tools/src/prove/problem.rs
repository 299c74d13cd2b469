//! What every part of the prover knows about the level and the game.

use serde::Serialize;
use surefoot::{Point, Rect, Size, Terrain};
use surefoot_kit::{Buttons, Level, Provable, Unhashable};

use super::distances::Distances;
use crate::Error;

/// A column and row of a grid whose cells are about as large as the player.
pub(super) type Place = (i32, i32);

pub(super) struct Problem<'a, G> {
    pub(super) level: Level<'a>,
    pub(super) start: Box<G>,
    pub(super) goals: Vec<Rect>,
    pub(super) distances: Distances,
    /// The inputs that are worth trying.
    pub(super) inputs: Vec<Buttons>,
    pub(super) place_size: Size,
    /// The length of the encoded state, once play has begun.
    pub(super) state_bytes: usize,
    memory: usize,
    /// The least and the greatest y that are told apart.
    heights: (i32, i32),
}

impl<'a, G: Provable> Problem<'a, G> {
    pub(super) fn new(level: Level<'a>, memory: usize) -> Result<Self, Error> {
        let goals: Vec<_> = G::goals(&level).collect();
        let mut inputs: Vec<_> = G::inputs(&level).collect();
        inputs.retain(|&buttons| G::is_worth_trying(buttons));
        if inputs.is_empty() {
            return Err(Error::new("the game has no input that is worth trying"));
        }
        let start = Box::new(G::start(&level));
        let mut begun = start.clone();
        begun.step(&level, Buttons::NONE);
        let (body, tile) = (start.player().size(), level.grid().tile_size());
        let bounds = goals.iter().copied().fold(level.bounds(), Rect::union);
        let bounds = bounds.union(start.player().rect());
        let margin = i32::from(tile.height.max(body.height));
        Ok(Self {
            heights: (bounds.top - 16 * margin, bounds.bottom + 2 * margin),
            level,
            distances: Distances::new(&level, &goals),
            goals,
            inputs,
            place_size: Size::new(
                body.width.clamp(tile.width / 2, tile.width * 4),
                body.height.clamp(tile.height / 2, tile.height * 4),
            ),
            state_bytes: encode(&*begun, Vec::new())?.len(),
            start,
            memory,
        })
    }

    /// How many states a search may keep whole. The encoding stands for any part on the heap.
    pub(super) fn room_for_states(&self) -> usize {
        self.memory / 6 / (size_of::<G>() + self.state_bytes + 1)
    }

    /// The bytes for all else that a search remembers.
    pub(super) fn room_for_search(&self) -> usize {
        self.memory / 3
    }

    pub(super) fn room_for_exhaustion(&self) -> usize {
        self.memory / 12 * 5
    }

    /// Where a player with these `feet` is. All the sky far over the map is one row, and so is all
    /// that is under it, or an endless fall would be endlessly new.
    pub(super) fn place(&self, feet: Point) -> Place {
        let (width, height) = (self.place_size.width.into(), self.place_size.height.into());
        let y = (feet.y - 1).clamp(self.heights.0, self.heights.1);
        (feet.x.div_euclid(width), y.div_euclid(height))
    }

    pub(super) fn area(&self, (column, row): Place) -> Rect {
        let Size { width, height } = self.place_size;
        let corner = Point::new(column * i32::from(width), row * i32::from(height));
        Rect::new(corner, self.place_size)
    }

    /// The square of the fewest pixels that `body` must move to touch a goal.
    pub(super) fn squared_gap(&self, body: Rect) -> u64 {
        let gap = |goal: &Rect| {
            let x = (goal.left - body.right).max(body.left - goal.right) + 1;
            let y = (goal.top - body.bottom).max(body.top - goal.bottom) + 1;
            (x.max(0) as u64).pow(2) + (y.max(0) as u64).pow(2)
        };
        self.goals.iter().map(gap).min().unwrap_or(u64::MAX)
    }
}

pub(super) fn centre(rect: Rect) -> Point {
    Point::new((rect.left + rect.right) >> 1, (rect.top + rect.bottom) >> 1)
}

/// Adds the bytes of `value` to `bytes`.
pub(super) fn encode(value: &impl Serialize, bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
    postcard::to_extend(value, bytes).map_err(|_| Error::new(Unhashable))
}
