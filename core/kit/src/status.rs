//! The outcome of a tick.

use serde::{Deserialize, Serialize};

/// How a game stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// The level goes on.
    Playing,
    /// The level is won, and gets no more ticks.
    Won,
    /// The player is dead. Ticks go on, so that the game can bring the player back.
    Dead,
}

impl Status {
    /// The status as a trace spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Dead => "dead",
        }
    }
}
