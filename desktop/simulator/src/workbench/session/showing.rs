//! A replay that is being shown.

use surefoot_kit::replay::{Event, Playback};
use surefoot_kit::{Game, Level, Play};
use surefoot_tools::{Error, ReplayFile};

pub(crate) struct Showing<'a> {
    file: &'a ReplayFile,
    start: Playback<'a>,
    /// What is left of it. The keyboard plays once this is gone.
    rest: Option<Playback<'a>>,
    /// The past up to this time is the replay's, so after a rewind it is shown again.
    pub(super) shown_until: u64,
    /// Where this showing first differed from the recording.
    pub(crate) mismatch: Option<Error>,
    /// How the first showing ended. Later ones may be on a level that was changed on purpose.
    first_mismatch: Option<Option<Error>>,
}

impl<'a> Showing<'a> {
    pub(super) fn new<G: Game>(file: &'a ReplayFile, level: &Level<'_>) -> Result<Self, Error> {
        let start = Playback::new(file.replay_for::<G>(level)?);
        Ok(Self {
            file,
            rest: Some(start.clone()),
            start,
            shown_until: 0,
            mismatch: None,
            first_mismatch: None,
        })
    }

    pub(super) fn is_running(&self) -> bool {
        self.rest.is_some()
    }

    /// Whether the tick after `time` is the replay's.
    pub(crate) fn covers(&self, time: u64) -> bool {
        self.is_running() || time < self.shown_until
    }

    /// Plays its next event at `time`. One that differs plays on, since watching it is how the cause
    /// is found.
    pub(super) fn advance<G: Game>(
        &mut self,
        play: &mut Play<'_, G>,
        time: u64,
    ) -> Option<Event<'a>> {
        loop {
            match self.rest.as_mut()?.advance(play) {
                Ok(Some(event)) => {
                    self.shown_until = time + u64::from(matches!(event, Event::Stepped(_)));
                    return Some(event);
                }
                Ok(None) => self.rest = None,
                Err(error) => {
                    let error = Error::in_file(self.file.path(), error);
                    self.mismatch.get_or_insert(error);
                }
            }
        }
    }

    /// Hands over to the keyboard at `time`.
    pub(super) fn stop(&mut self, time: u64) {
        self.rest = None;
        self.shown_until = self.shown_until.min(time);
    }

    pub(super) fn start_again(&mut self, time: u64) {
        self.shown_until = time;
        let mismatch = self.mismatch.take();
        self.first_mismatch.get_or_insert(mismatch);
        self.rest = Some(self.start.clone());
    }

    pub(super) fn verdict(self) -> Result<(), Error> {
        let mismatch = self.first_mismatch.unwrap_or(self.mismatch);
        mismatch.map_or(Ok(()), Err)
    }
}
