//! What a game gives the simulator and the firmware, and one play of a level.

use core::convert::Infallible;
use core::fmt::Display;

use serde::Serialize;
use surefoot::{Body, Fx, Point, Size, Tuning};

use crate::pack::Settings;
use crate::workbench::draw_inspected;
use crate::{
    Buttons, Frame, Inspector, Level, SetError, Status, Tunable, Unhashable, View, state_hash,
};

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

    /// The map properties that get sliders in the workbench: the player's [`Tuning`], unless you
    /// say otherwise. Read your own with [`Level::property`], and chain them to those.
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

/// A game being played on a level, with a count of its ticks.
#[derive(Clone)]
pub struct Play<'a, G> {
    level: Level<'a>,
    game: G,
    tick: u32,
    status: Status,
    /// Whether the game is just as it started.
    is_fresh: bool,
}

/// A [`Play`] without its level, which can be kept while the level's pack is not borrowed.
#[derive(Clone)]
pub struct Snapshot<G> {
    game: G,
    tick: u32,
    status: Status,
    is_fresh: bool,
    tuning: Tuning,
    settings: Settings,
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
            is_fresh: true,
        }
    }

    /// Plays one tick, unless the level is already won.
    pub fn step(&mut self, buttons: Buttons) {
        if self.status != Status::Won {
            self.status = self.game.step(&self.level, buttons);
            self.tick = self.tick.saturating_add(1);
            self.is_fresh = false;
        }
    }

    /// Starts the level again. The count of ticks goes on.
    #[inline(never)]
    pub fn restart(&mut self) {
        self.game = G::start(&self.level);
        (self.status, self.is_fresh) = (Status::Playing, true);
    }

    /// Puts the player's feet at a point. Play goes on from there, even after a win.
    #[inline(never)]
    pub fn place_player(&mut self, feet: Point) {
        self.game.place_player(&self.level, feet);
        (self.status, self.is_fresh) = (Status::Playing, false);
    }

    /// Changes a map property, for this play and its restarts. Done before anything else, it is
    /// exactly as if the map had that value.
    ///
    /// # Errors
    /// As [`Level::set_property`] fails.
    #[inline(never)]
    pub fn set_property(&mut self, name: &str, value: Fx) -> Result<(), SetError> {
        let before = self.level;
        self.level.set_property(name, value)?;
        if self.is_fresh {
            self.restart();
        } else {
            self.game.retune(&before, &self.level);
        }
        Ok(())
    }

    /// Lets go of the level.
    pub fn suspend(self) -> Snapshot<G> {
        Snapshot {
            game: self.game,
            tick: self.tick,
            status: self.status,
            is_fresh: self.is_fresh,
            tuning: self.level.tuning,
            settings: self.level.settings,
        }
    }

    /// Goes on from a snapshot of a play of `level`, or of one with the same
    /// [checksum](Level::checksum).
    pub fn resume(mut level: Level<'a>, snapshot: Snapshot<G>) -> Self {
        (level.tuning, level.settings) = (snapshot.tuning, snapshot.settings);
        Self {
            level,
            game: snapshot.game,
            tick: snapshot.tick,
            status: snapshot.status,
            is_fresh: snapshot.is_fresh,
        }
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
