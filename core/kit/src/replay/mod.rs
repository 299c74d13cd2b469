//! Replays: the buttons of a play, as text that a person can write.
//!
//! ```text
//! 60 right        # one run of ticks a line
//! 10 right jump
//! 30              # no buttons
//! ```
//!
//! A [`Recorder`] adds what the play was recorded on, and state hashes for a [`Playback`] to check.
//! Nothing here allocates, so a device reads and writes the same text as a desktop.

mod checks;
mod line;
mod playback;
mod recorder;
mod rehash;
mod text;

use surefoot::{Fx, Point};

use crate::{Buttons, Game, Play, PropertyError};

pub use line::Problem;
pub use playback::{Cause, Mismatch, Playback, PlaybackError};
pub use recorder::{RecordError, Recorder};
pub use rehash::rehash;
pub use text::{ReadError, Replay};

/// The most ticks that a replay may hold: over 46 hours of play.
pub const MAX_TICKS: u32 = 10_000_000;

/// The newest format that this release reads, and the one that it writes.
const FORMAT_VERSION: u32 = 1;

/// A replay that names a game and no version of it was recorded in this one.
const FIRST_GAME_VERSION: u32 = 1;

/// What happens to a play: the things that a replay is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// One tick was played with these buttons.
    Stepped(Buttons),
    /// The level started again.
    Restarted,
    /// The player's feet were put here.
    Placed(Point),
    /// The map property of this name was given this value.
    Set(&'a str, Fx),
}

impl Event<'_> {
    /// Makes it happen to `play`.
    ///
    /// # Errors
    /// If a property cannot be set.
    pub fn apply<G: Game>(self, play: &mut Play<'_, G>) -> Result<(), PropertyError> {
        match self {
            Self::Stepped(buttons) => play.step(buttons),
            Self::Restarted => play.restart(),
            Self::Placed(feet) => play.place_player(feet),
            Self::Set(name, value) => play.set_property(name, value)?,
        }
        Ok(())
    }
}
