//! Counting the ticks and the time that a proof has used, and telling a watcher.

use std::fmt;
use std::time::{Duration, Instant};

use surefoot_kit::Provable;

use super::Options;
use super::inputs::Inputs;
use super::proof::Limit;
use super::search::Search;

/// How a proof is getting on. It displays as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many ticks it has played.
    pub ticks: u64,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Searching { hold: u32 },
    Tidying,
    Surveying,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stage {
            Stage::Searching { hold } => write!(f, "searching at hold {hold}")?,
            Stage::Tidying => f.write_str("tidying the route")?,
            Stage::Surveying => f.write_str("surveying")?,
        }
        write!(f, ", {:.2}M ticks", self.ticks as f64 / 1e6)
    }
}

pub(super) struct Budget<'w> {
    pub(super) ticks: u64,
    most_ticks: u64,
    deadline: Option<Instant>,
    watcher: &'w mut (dyn FnMut(Progress) + Send),
}

impl<'w> Budget<'w> {
    pub(super) fn new(options: &Options, watcher: &'w mut (dyn FnMut(Progress) + Send)) -> Self {
        Self {
            ticks: 0,
            most_ticks: options.ticks,
            deadline: Instant::now().checked_add(options.time),
            watcher,
        }
    }

    /// The limit that has been reached, if one has.
    pub(super) fn limit(&self) -> Option<Limit> {
        if self.ticks >= self.most_ticks {
            return Some(Limit::Ticks);
        }
        let is_late = self.deadline.is_some_and(|end| Instant::now() >= end);
        is_late.then_some(Limit::Time)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.limit().is_some()
    }

    /// Does `work`, with no more than `time` for it.
    pub(super) fn within<T>(&mut self, time: Duration, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.deadline;
        self.deadline = whole
            .into_iter()
            .chain(Instant::now().checked_add(time))
            .min();
        let result = work(self);
        self.deadline = whole;
        result
    }

    /// The time that is left.
    pub(super) fn time(&self) -> Duration {
        let left = |end: Instant| end.saturating_duration_since(Instant::now());
        self.deadline.map_or(Duration::MAX, left)
    }

    /// Plays and pays for a round of `search`.
    pub(super) fn round<G: Provable>(
        &mut self,
        stage: Stage,
        search: &mut Search<'_, G>,
    ) -> Option<Inputs> {
        let before = search.ticks;
        let arrival = search.round();
        self.ticks += search.ticks - before;
        self.tell(stage);
        arrival
    }

    pub(super) fn tell(&mut self, stage: Stage) {
        let ticks = self.ticks;
        (self.watcher)(Progress { ticks, stage });
    }
}
