//! One sitting at the window: a play, the replay that drives it, and the recording of it.

use surefoot_kit::replay::{Event, Playback};
use surefoot_kit::{Buttons, Game, Play, Status};
use surefoot_tools::{Error, ReplayFile};

use crate::recording::Recording;

pub(crate) struct Session<'a, G> {
    play: Play<'a, G>,
    /// The replay, from its start.
    replay: Option<(&'a ReplayFile, Playback<'a>)>,
    /// What is left of the replay. The keyboard plays once this is gone.
    playback: Option<Playback<'a>>,
    mismatch: Option<Error>,
    recording: Option<Recording>,
    buttons: Buttons,
}

impl<'a, G: Game> Session<'a, G> {
    pub(crate) fn new(play: Play<'a, G>, file: Option<&'a ReplayFile>) -> Result<Self, Error> {
        let playback = file.map(ReplayFile::replay).transpose()?.map(Playback::new);
        Ok(Self {
            play,
            replay: file.zip(playback.clone()),
            playback,
            mismatch: None,
            recording: None,
            buttons: Buttons::NONE,
        })
    }

    pub(crate) fn record(&mut self, recording: Recording) {
        self.recording = Some(recording);
    }

    pub(crate) fn play(&self) -> &Play<'a, G> {
        &self.play
    }

    /// The buttons of the last tick.
    pub(crate) fn buttons(&self) -> Buttons {
        self.buttons
    }

    /// Plays one tick, from the replay while it lasts and then from `keys`.
    pub(crate) fn tick(&mut self, keys: Buttons) -> Result<(), Error> {
        while let Some(event) = self.advance_replay() {
            self.note(event)?;
            if matches!(event, Event::Stepped(_)) {
                return Ok(());
            }
        }
        self.play.step(keys);
        self.note(Event::Stepped(keys))
    }

    /// Starts the level again, and the replay with it.
    pub(crate) fn restart(&mut self) -> Result<(), Error> {
        self.play.restart();
        self.playback = self.replay.as_ref().map(|(_, start)| start.clone());
        self.note(Event::Restarted)
    }

    /// A few words on what is going on.
    pub(crate) fn notice(&self) -> &'static str {
        if self.mismatch.is_some() {
            "The replay differs. Quit to see where."
        } else if self.play.status() == Status::Won {
            "Won! R starts again."
        } else if self.playback.is_some() {
            "Showing a replay"
        } else if self.recording.is_some() {
            "Recording"
        } else {
            ""
        }
    }

    /// Ends the recording, and fails if the replay did not repeat.
    pub(crate) fn finish(self) -> Result<(), Error> {
        if let Some(recording) = self.recording {
            recording.finish(&self.play)?;
        }
        self.mismatch.map_or(Ok(()), Err)
    }

    /// A replay that differs plays on, since watching it is how the cause is found.
    fn advance_replay(&mut self) -> Option<Event<'a>> {
        let (file, _) = self.replay.as_ref()?;
        loop {
            match self.playback.as_mut()?.advance(&mut self.play) {
                Ok(Some(event)) => return Some(event),
                Ok(None) => self.playback = None,
                Err(error) => {
                    self.mismatch
                        .get_or_insert_with(|| Error::in_file(file.path(), error));
                }
            }
        }
    }

    fn note(&mut self, event: Event) -> Result<(), Error> {
        if let Event::Stepped(buttons) = event {
            self.buttons = buttons;
        }
        let recording = self.recording.as_mut();
        recording.map_or(Ok(()), |recording| recording.note(event, &self.play))
    }
}
