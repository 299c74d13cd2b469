//! What the workbench tells its user.

use surefoot_kit::{Game, TICKS_PER_SECOND};
use surefoot_tools::Error;

use super::Workbench;
use crate::report;

const NEWS_BEATS: u64 = 8 * TICKS_PER_SECOND as u64;

/// A line for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) is_problem: bool,
}

impl Notice {
    pub(super) fn news(text: impl ToString) -> Self {
        let (text, is_problem) = (text.to_string(), false);
        Self { text, is_problem }
    }

    pub(super) fn problem(text: impl ToString) -> Self {
        let (text, is_problem) = (text.to_string(), true);
        Self { text, is_problem }
    }
}

impl<G: Game> Workbench<'_, G> {
    /// Shows a notice, and prints it too, where it can be read in full and copied.
    pub(super) fn tell(&mut self, outcome: Result<Notice, Error>) {
        let notice = outcome.unwrap_or_else(Notice::problem);
        report(&notice.text);
        self.notice = Some((notice, self.beats));
    }

    /// Fresh news comes first, then whatever is still wrong.
    pub(super) fn current_notice(&self) -> Option<Notice> {
        let latest = self.notice.as_ref();
        let fresh = latest.filter(|(it, beat)| it.is_problem || self.beats - beat < NEWS_BEATS);
        let showing = self.session.showing.as_ref();
        let mismatch = showing.and_then(|it| it.mismatch.as_ref().map(Notice::problem));
        let fresh = fresh.map(|(notice, _)| notice.clone());
        fresh.or(self.failed_reload.clone()).or(mismatch)
    }
}
