//! Counting the ticks and the time that a proof has used, and telling a watcher.

use std::time::{Duration, Instant};

use surefoot_kit::Provable;

use super::inputs::Inputs;
use super::proof::Limit;
use super::search::Search;
use super::{Options, Progress, Stage};

pub(super) struct Budget<'w> {
    pub(super) ticks: u64,
    most_ticks: u64,
    deadline: Option<Instant>,
    watcher: &'w (dyn Fn(Progress) + Sync),
}

impl<'w> Budget<'w> {
    pub(super) fn new(options: &Options, watcher: &'w (dyn Fn(Progress) + Sync)) -> Self {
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
        (self.watcher)(Progress {
            stage,
            ticks: self.ticks,
        });
        arrival
    }
}
