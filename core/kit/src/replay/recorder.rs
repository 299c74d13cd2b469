//! Writing a play down as it happens.

use core::fmt::{self, Write};

use surefoot::PHYSICS_VERSION;

use super::line::{Line, Problem};
use super::{Event, FIRST_GAME_VERSION, FORMAT_VERSION, MAX_TICKS, checks};
use crate::{Buttons, Game, Play, PropertyError, Status, TICKS_PER_SECOND, Unhashable};

/// Short runs keep each write small enough for a device's buffer.
const LONGEST_RUN: u32 = TICKS_PER_SECOND / 4;

/// Writes a replay, line by line, to a string, a file or a log.
///
/// It holds back a quarter of a second of play at most, and what it has written is always a whole
/// replay. After the start, a call writes under 256 bytes.
#[derive(Clone, Debug)]
pub struct Recorder<W> {
    out: W,
    held: Buttons,
    held_for: u32,
    /// One for each tick held back.
    checks: [u16; LONGEST_RUN as usize],
    writes_checks: bool,
    recorded_to: u32,
    hashed_at: u32,
}

impl<W: Write> Recorder<W> {
    /// Starts to record `play`, which must be new.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn start<G: Game>(play: &Play<'_, G>, out: W) -> Result<Self, RecordError> {
        let mut recorder = Self {
            out,
            held: Buttons::NONE,
            held_for: 0,
            checks: [0; LONGEST_RUN as usize],
            writes_checks: true,
            recorded_to: 0,
            hashed_at: 0,
        };
        recorder.write(Line::Format(FORMAT_VERSION))?;
        recorder.write(Line::Game(G::ID))?;
        if G::VERSION != FIRST_GAME_VERSION {
            recorder.write(Line::GameVersion(G::VERSION))?;
        }
        recorder.write(Line::Physics(PHYSICS_VERSION.into()))?;
        recorder.write(Line::Level(play.level().checksum()))?;
        recorder.write(Line::Layout(play.level().layout_checksum()))?;
        Ok(recorder)
    }

    /// Leaves out the check of each tick, for a machine with little time or room. The state is
    /// then hashed once a second, and a difference is found to within that second.
    #[must_use]
    pub fn without_checks(mut self) -> Self {
        self.writes_checks = false;
        self
    }

    /// Records what has just happened to `play`. A step after a win is no tick, and leaves no
    /// record.
    ///
    /// # Errors
    /// If the output fails, the state cannot be hashed, or the replay is full.
    pub fn record<G: Game>(
        &mut self,
        event: Event<'_>,
        play: &Play<'_, G>,
    ) -> Result<(), RecordError> {
        let Event::Stepped(buttons) = event else {
            self.end_run()?;
            return self.write(Line::Event(event));
        };
        if play.tick() == self.recorded_to {
            return Ok(());
        }
        if play.tick() > MAX_TICKS {
            self.end_run()?;
            return Err(RecordError::TooLong);
        }
        if buttons != self.held || self.held_for == LONGEST_RUN {
            self.end_run()?;
            self.held = buttons;
        }
        if self.writes_checks
            && let Some(check) = self.checks.get_mut(self.held_for as usize)
        {
            *check = checks::of(play.hash()?);
        }
        self.held_for += 1;
        self.recorded_to = play.tick();
        if self.recorded_to - self.hashed_at >= TICKS_PER_SECOND || play.status() == Status::Won {
            self.flush(play)?;
        }
        Ok(())
    }

    /// Writes what is held back, and the state hash of `play`. Call it when the play ends.
    ///
    /// # Errors
    /// If the output fails or the state cannot be hashed.
    pub fn flush<G: Game>(&mut self, play: &Play<'_, G>) -> Result<(), RecordError> {
        if self.held_for > 0 {
            self.end_run()?;
            self.write(Line::Hash(play.hash()?))?;
            self.hashed_at = self.recorded_to;
        }
        Ok(())
    }

    /// The output, to take away what has been written so far.
    pub fn output(&mut self) -> &mut W {
        &mut self.out
    }

    fn end_run(&mut self) -> Result<(), RecordError> {
        let (ticks, buttons) = (core::mem::take(&mut self.held_for), self.held);
        if ticks > 0 {
            self.write(Line::Run { ticks, buttons })?;
        }
        let checked = if self.writes_checks { ticks } else { 0 };
        let held_back = self.checks.iter().take(checked as usize);
        checks::write(&mut self.out, held_back.copied().map(Ok))
    }

    fn write(&mut self, line: Line<'_>) -> Result<(), RecordError> {
        Ok(writeln!(self.out, "{line}")?)
    }
}

/// Why a recording cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// The output took no more text.
    Output,
    /// The replay holds [`MAX_TICKS`] already.
    TooLong,
    /// A property cannot be set.
    Set(PropertyError),
    /// The game's state cannot be hashed.
    Unhashable(Unhashable),
}

impl From<fmt::Error> for RecordError {
    fn from(_: fmt::Error) -> Self {
        Self::Output
    }
}

impl From<Unhashable> for RecordError {
    fn from(error: Unhashable) -> Self {
        Self::Unhashable(error)
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Output => f.write_str("the recording's output took no more text"),
            Self::TooLong => Problem::TooLong.fmt(f),
            Self::Set(error) => error.fmt(f),
            Self::Unhashable(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for RecordError {}
