//! One play of a level.

use surefoot::{Fx, Point, Tuning};

use crate::pack::Settings;
use crate::{Buttons, Game, Level, PropertyError, Status, Unhashable, state_hash};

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
    pub fn set_property(&mut self, name: &str, value: Fx) -> Result<(), PropertyError> {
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
