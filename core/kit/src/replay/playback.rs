//! Playing a replay against a game, and noticing when the two part ways.

use core::fmt;
use core::iter::Peekable;

use surefoot::PHYSICS_VERSION;

use super::line::Line;
use super::text::Lines;
use super::{Event, FIRST_GAME_VERSION, Replay, checks};
use crate::{Buttons, Game, Play, PropertyError, Status, Unhashable};

/// Feeds a replay to a [`Play`], and checks its state hashes on the way.
///
/// Only hashes decide whether a replay repeats. The game, versions and level that it names serve
/// to explain a mismatch, so a replay outlives a change that does not touch it.
///
/// ```
/// use surefoot_kit::replay::{Playback, PlaybackError, Replay};
/// use surefoot_kit::{Game, Level, Play, Status};
///
/// fn wins<G: Game>(replay: Replay<'_>, level: Level<'_>) -> Result<bool, PlaybackError> {
///     let (mut playback, mut play) = (Playback::new(replay), Play::<G>::new(level));
///     while playback.advance(&mut play)?.is_some() {}
///     Ok(play.status() == Status::Won)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Playback<'a> {
    lines: Peekable<Lines<'a>>,
    /// The digits left of a line of checks.
    checks: &'a str,
    /// The check of the tick just played.
    due: Option<u16>,
    held: Buttons,
    remaining: u32,
    /// Whether the replay holds ticks that a win has left unplayed.
    cut_short: bool,
    matched: Option<u32>,
    cause: Cause,
    game_version: Option<u32>,
    /// The layout that it names. The level's own takes long to work out, so it waits for a mismatch.
    layout: Option<u32>,
}

impl<'a> Playback<'a> {
    /// Goes to the start of `replay`.
    pub fn new(replay: Replay<'a>) -> Self {
        Self {
            lines: replay.lines().peekable(),
            checks: "",
            due: None,
            held: Buttons::NONE,
            remaining: 0,
            cut_short: false,
            matched: None,
            cause: Cause::Unknown,
            game_version: None,
            layout: None,
        }
    }

    /// Checks the hashes that are due, then plays the next event. It gives `None` when the inputs
    /// have ended, or the level is won and no `restart` or `place` follows.
    ///
    /// # Errors
    /// If the state differs from the recorded one, or a property cannot be set. Playback can go on
    /// after that.
    pub fn advance<G: Game>(
        &mut self,
        play: &mut Play<'_, G>,
    ) -> Result<Option<Event<'a>>, PlaybackError> {
        if let Some(recorded) = self.due.take() {
            self.judge(play, checks::of(play.hash()?) == recorded)?;
        }
        loop {
            if self.remaining > 0 && play.status() != Status::Won {
                self.remaining -= 1;
                play.step(self.held);
                self.due = self.next_check();
                return Ok(Some(Event::Stepped(self.held)));
            }
            self.cut_short |= core::mem::take(&mut self.remaining) > 0;
            if !core::mem::take(&mut self.checks).is_empty() {
                self.judge(play, false)?;
            }

            match self.lines.next() {
                None => return Ok(None),
                Some(Line::Run { ticks, buttons }) => {
                    (self.remaining, self.held) = (ticks, buttons)
                }
                Some(Line::Hash(recorded)) => {
                    self.judge(play, !self.cut_short && play.hash()? == recorded)?
                }
                // The run above has ended, so these are for ticks that did not happen.
                Some(Line::Checks(_)) => self.judge(play, false)?,
                Some(Line::Event(event)) => {
                    event.apply(play).map_err(PlaybackError::Set)?;
                    self.cut_short &= play.status() == Status::Won;
                    return Ok(Some(event));
                }
                Some(Line::Game(id)) if id != G::ID => self.suspect(Cause::OtherGame),
                Some(Line::Game(_)) => {
                    self.game_version.get_or_insert(FIRST_GAME_VERSION);
                }
                Some(Line::GameVersion(version)) => self.game_version = Some(version),
                Some(Line::Physics(version)) if version != u32::from(PHYSICS_VERSION) => {
                    self.suspect(Cause::OtherPhysics(version));
                }
                Some(Line::Level(checksum)) if checksum != play.level().checksum() => {
                    self.suspect(Cause::OtherLevel);
                }
                Some(Line::Level(_)) if !play.level().settings.is_empty() => {
                    self.suspect(Cause::OtherTuning);
                }
                Some(Line::Layout(checksum)) => self.layout = Some(checksum),
                Some(_) => {}
            }
        }
    }

    /// The last tick whose hash was checked and found the same, if there was one.
    pub fn matched(&self) -> Option<u32> {
        self.matched
    }

    fn suspect(&mut self, cause: Cause) {
        self.cause = self.cause.min(cause);
    }

    fn likely_cause<G: Game>(&mut self, play: &Play<'_, G>) -> Cause {
        if let Some(version) = self.game_version.filter(|&version| version != G::VERSION) {
            self.suspect(Cause::OtherGameVersion(version));
        }
        if self.cause == Cause::OtherLevel
            && let Some(layout) = self.layout.take()
            && layout == play.level().layout_checksum()
        {
            self.cause = Cause::OtherTuning;
        }
        self.cause
    }

    fn next_check(&mut self) -> Option<u16> {
        if self.checks.is_empty()
            && let Some(&Line::Checks(digits)) = self.lines.peek()
        {
            self.checks = digits;
            self.lines.next();
        }
        checks::take(&mut self.checks)
    }

    fn judge<G: Game>(&mut self, play: &Play<'_, G>, same: bool) -> Result<(), PlaybackError> {
        if !same {
            return Err(PlaybackError::Mismatch(Mismatch {
                tick: play.tick(),
                matched: self.matched.filter(|&tick| tick < play.tick()),
                cause: self.likely_cause(play),
            }));
        }
        self.matched = Some(play.tick());
        Ok(())
    }
}

/// The place where a play is first seen to differ from its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The first tick whose hash differs, or the tick of a win that came too early.
    pub tick: u32,
    /// The last tick whose hash was the same.
    pub matched: Option<u32>,
    /// The likely reason.
    pub cause: Cause,
}

/// The likely reason for a [`Mismatch`], from the one that explains the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cause {
    /// The replay names another game.
    OtherGame,
    /// The replay names a level with other terrain or objects.
    OtherLevel,
    /// The level has the same terrain and objects, but other map properties.
    OtherTuning,
    /// The replay was recorded in this other [`VERSION`](Game::VERSION) of the game.
    OtherGameVersion(u32),
    /// The replay names this other physics version.
    OtherPhysics(u32),
    /// All that the replay names is the same here.
    Unknown,
}

/// Why a replay did not repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlaybackError {
    /// The state differs from the recorded one.
    Mismatch(Mismatch),
    /// A `set` line cannot be carried out.
    Set(PropertyError),
    /// The game's state cannot be hashed.
    Unhashable(Unhashable),
}

impl From<Unhashable> for PlaybackError {
    fn from(error: Unhashable) -> Self {
        Self::Unhashable(error)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the play differs from the recording at tick {}",
            self.tick
        )?;
        if let Some(tick) = self.matched {
            write!(f, " (it was the same at tick {tick})")?;
        }
        match self.cause {
            Cause::OtherGame => f.write_str(": it was recorded in another game"),
            Cause::OtherLevel => {
                f.write_str(": it was recorded on another level, or before this one was changed")
            }
            Cause::OtherTuning => f.write_str(": it was recorded with other tuning"),
            Cause::OtherGameVersion(version) => {
                write!(f, ": it was recorded in version {version} of the game")
            }
            Cause::OtherPhysics(version) => write!(
                f,
                ": it was recorded with physics version {version}, and this is {PHYSICS_VERSION}"
            ),
            Cause::Unknown => f.write_str(": the inputs or the game's code may have been changed"),
        }
    }
}

impl fmt::Display for PlaybackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mismatch(mismatch) => mismatch.fmt(f),
            Self::Set(error) => error.fmt(f),
            Self::Unhashable(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for PlaybackError {}
