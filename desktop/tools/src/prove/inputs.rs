//! The buttons of a play.

use surefoot_kit::replay::{Event, Recorder};
use surefoot_kit::{Buttons, Game, Level, Play};

use crate::Error;

/// The same buttons, held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) buttons: Buttons,
    pub(super) ticks: u32,
}

/// The buttons of each tick of a play, from the start of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    /// None is empty, and neighbours differ.
    runs: Vec<Run>,
}

impl Inputs {
    /// How long the play lasts.
    pub fn ticks(&self) -> u32 {
        self.runs.iter().map(|run| run.ticks).sum()
    }

    /// How often the buttons change.
    pub fn changes(&self) -> usize {
        self.runs.len().saturating_sub(1)
    }

    /// What is held on each tick.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> {
        let each_tick = |run: &Run| std::iter::repeat_n(run.buttons, run.ticks as usize);
        self.runs.iter().flat_map(each_tick)
    }

    /// The text of a recorded replay of them, in the game `G`.
    ///
    /// # Errors
    /// If the game's state cannot be hashed, or they are too long for a replay.
    pub fn to_replay<G: Game>(&self, level: Level<'_>) -> Result<String, Error> {
        let (mut play, mut text) = (Play::<G>::new(level), String::new());
        let mut recorder = Recorder::start(&play, &mut text).map_err(Error::new)?;
        for buttons in self.buttons() {
            play.step(buttons);
            let recorded = recorder.record(Event::Stepped(buttons), &play);
            recorded.map_err(Error::new)?;
        }
        recorder.flush(&play).map_err(Error::new)?;
        Ok(text)
    }

    pub(super) fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Whether the buttons change only at multiples of `hold` ticks.
    pub(super) fn keeps_to(&self, hold: u32) -> bool {
        let mut all_but_last = self.runs.iter().rev().skip(1);
        all_but_last.all(|run| run.ticks.is_multiple_of(hold))
    }

    pub(super) fn push(&mut self, run: Run) {
        match self.runs.last_mut() {
            Some(last) if last.buttons == run.buttons => last.ticks += run.ticks,
            _ if run.ticks > 0 => self.runs.push(run),
            _ => {}
        }
    }
}

impl FromIterator<Run> for Inputs {
    fn from_iter<T: IntoIterator<Item = Run>>(runs: T) -> Self {
        let mut inputs = Self::default();
        runs.into_iter().for_each(|run| inputs.push(run));
        inputs
    }
}

/// The first `ticks` of `runs`.
pub(super) fn first_ticks(runs: &[Run], mut ticks: u32) -> impl Iterator<Item = Run> {
    runs.iter().map(move |run| {
        let part = run.ticks.min(ticks);
        ticks -= part;
        Run {
            ticks: part,
            ..*run
        }
    })
}
