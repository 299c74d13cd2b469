//! What a game gives the simulator and the firmware.

use core::convert::Infallible;
use core::fmt::Display;

use serde::{Deserialize, Serialize};
use surefoot::{Body, Point, Size};

use crate::inspector::draw_inspected;
use crate::{Buttons, Frame, Inspector, Level, Tunable, View, state_hash};

/// Ticks in a second. A game gets no time delta: a late frame drops a draw, never a tick.
pub const TICKS_PER_SECOND: u32 = 60;

/// A game, as the state that changes while it is played.
///
/// The state must follow from the level and the buttons alone, and `Serialize` must cover all of
/// it, since that is what the state hash sees. The level is passed in and not stored, so a state
/// borrows nothing, and a clone of it is a moment to rewind to.
pub trait Game: Clone + Serialize + 'static {
    /// The game's name in its recorded replays: one line, with no `#`.
    const ID: &'static str;
    /// Raise this when you release a change to the state or to how it steps. An older replay that
    /// no longer repeats then names that as the cause.
    const VERSION: u32 = 1;
    /// The size of the frame that it draws.
    const SCREEN: Size;

    /// Why the game cannot play `level` as it was designed, such as its having more monsters than
    /// the state has room for. The command line then refuses the level. There is no such reason
    /// unless you give one.
    fn why_unplayable(_level: &Level<'_>) -> Option<impl Display> {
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

    /// Puts the player, alive and at rest, with the middle of its bottom edge at `feet`, and the
    /// camera on it. The workbench does this at a click, and after reloading a level.
    fn place_player(&mut self, level: &Level<'_>, feet: Point);

    /// Where [`draw`](Self::draw) puts the level on screen, so that the overlay lines up with it.
    fn view(&self, level: &Level<'_>) -> View;

    /// Draws what the physics sees over the frame that [`draw`](Self::draw) made: the player and
    /// the terrain that [`inspect`](Self::inspect) shows, unless you say otherwise. For more, call
    /// [`draw_overlay`](crate::draw_overlay), [`draw_body`](crate::draw_body) and
    /// [`draw_hit_boxes`](crate::draw_hit_boxes).
    fn draw_overlay(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        draw_inspected(self, level, frame);
    }

    /// Shows the workbench and the overlay your edits and solids, and any values worth watching.
    fn inspect(&self, _level: &Level<'_>, _inspector: &mut dyn Inspector) {}

    /// The map properties that get sliders in the workbench: the player's
    /// [`Tuning`](surefoot::Tuning), unless you say otherwise. Read your own with
    /// [`Level::property`], and chain them to those.
    fn tunables(level: &Level<'_>) -> impl Iterator<Item = Tunable> {
        Tunable::of_player(level)
    }

    /// Goes on under `level`, which differs from `before` in a map property.
    ///
    /// A game that reads the value on every tick is left alone. If [`start`](Self::start) uses it,
    /// the level starts again with the player where it is, unless you do something gentler.
    fn retune(&mut self, before: &Level<'_>, level: &Level<'_>) {
        let [old, new] = [before, level].map(|level| state_hash(&Self::start(level)));
        if old != new {
            let feet = self.player().feet();
            *self = Self::start(level);
            self.place_player(level, feet);
        }
    }
}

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
