//! What a game gives the simulator and the firmware, and one play of a level.

use core::convert::Infallible;
use core::fmt::Display;

use serde::Serialize;
use surefoot::{Body, Size};

use crate::{Buttons, Frame, Level, Status, Unhashable, View, draw_overlay, state_hash};

/// Ticks in a second. A game gets no time delta: a late frame drops a draw, never a tick.
pub const TICKS_PER_SECOND: u32 = 60;

/// A game, as the state that changes while it is played.
///
/// The state must follow from the level and the buttons alone, and `Serialize` must cover all of
/// it, since that is what the state hash sees. The level is passed in and not stored, so a state
/// outlives a reloaded level.
pub trait Game: Serialize + 'static {
    /// The game's name in its recorded replays: one line, with no `#`.
    const ID: &'static str;
    /// The size of the frame that it draws.
    const SCREEN: Size;

    /// Why the game cannot play `level` as it was designed, such as its having more monsters than
    /// the state has room for. The command line then refuses the level. There is no objection
    /// unless you give one.
    fn objection(_level: &Level<'_>) -> Option<impl Display> {
        None::<Infallible>
    }

    /// The state before the first tick of `level`.
    fn start(level: &Level<'_>) -> Self;

    /// Plays one tick with `buttons` held.
    fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status;

    /// Draws the whole frame.
    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>);

    /// The player's body, for the trace and the collision overlay.
    fn player(&self) -> &Body;

    /// Where [`draw`](Self::draw) puts the level on screen, so that the overlay lines up with it.
    fn view(&self, level: &Level<'_>) -> View;

    /// Draws what the physics sees over the frame that [`draw`](Self::draw) made: the level and the
    /// player, unless you say otherwise. Pass [`draw_overlay`] your edits and solids, and add
    /// [`draw_body`](crate::draw_body) and [`draw_hit_boxes`](crate::draw_hit_boxes) for the rest.
    fn draw_overlay(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        draw_overlay(level, &self.view(level), self.player(), frame);
    }
}

/// A game being played on a level, with a count of its ticks.
#[derive(Clone)]
pub struct Play<'a, G> {
    level: Level<'a>,
    game: G,
    tick: u32,
    status: Status,
}

impl<'a, G: Game> Play<'a, G> {
    /// Starts `level`.
    // Out of line, as `restart` is, or a caller's frame keeps room for a second state.
    #[inline(never)]
    pub fn new(level: Level<'a>) -> Self {
        Self {
            level,
            game: G::start(&level),
            tick: 0,
            status: Status::Playing,
        }
    }

    /// Plays one tick, unless the level is already won.
    pub fn step(&mut self, buttons: Buttons) {
        if self.status != Status::Won {
            self.status = self.game.step(&self.level, buttons);
            self.tick = self.tick.saturating_add(1);
        }
    }

    /// Starts the level again. The count of ticks goes on.
    #[inline(never)]
    pub fn restart(&mut self) {
        self.game = G::start(&self.level);
        self.status = Status::Playing;
    }

    /// The level being played.
    pub fn level(&self) -> &Level<'a> {
        &self.level
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// How the game stood after the last tick.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The [`state_hash`] of the game.
    ///
    /// # Errors
    /// If the game's state cannot be encoded.
    pub fn hash(&self) -> Result<u32, Unhashable> {
        state_hash(&self.game)
    }
}
