//! Coins, which stay where the level has them until they are taken.

use serde::Serialize;
use surefoot::Rect;
use surefoot_kit::Level;

use crate::objects;

pub const MOST: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Coins {
    /// A bit for each of the level's coins.
    taken: u64,
}

impl Coins {
    /// Each coin that is left: its bit, and where it is.
    pub fn left(self, level: &Level) -> impl Iterator<Item = (u64, Rect)> {
        let coins = (0..MOST).zip(objects::of_class(level, "coin"));
        coins
            .map(|(index, coin)| (1 << index, objects::area(&coin)))
            .filter(move |(bit, _)| self.taken & bit == 0)
    }

    pub fn take(&mut self, level: &Level, place: Rect) {
        for (bit, coin) in self.left(level) {
            if coin.overlaps(place) {
                self.taken |= bit;
            }
        }
    }

    pub fn count(self) -> u32 {
        self.taken.count_ones()
    }
}
