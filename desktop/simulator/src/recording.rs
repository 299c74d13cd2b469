//! A replay file that grows as the game is played, so that even a crash leaves the play behind.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use surefoot_kit::replay::{Event, RecordError, Recorder};
use surefoot_kit::{Game, Play};
use surefoot_tools::Error;

pub(crate) struct Recording {
    path: PathBuf,
    file: File,
    recorder: Recorder<String>,
}

impl Recording {
    /// Opens the file now, so that a bad path is found before anything is played.
    pub(crate) fn create<G: Game>(path: &Path, play: &Play<'_, G>) -> Result<Self, Error> {
        if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            let cause = "a recording never replaces a file; choose a new name, or remove this one";
            return Err(Error::in_file(path, cause));
        }
        Ok(Self {
            path: path.to_owned(),
            file: File::create(path).map_err(|error| cannot_write(path, error))?,
            recorder: Recorder::start(play, String::new()).map_err(Error::new)?,
        })
    }

    /// Records what has just happened to `play`.
    pub(crate) fn note<G: Game>(&mut self, event: Event, play: &Play<'_, G>) -> Result<(), Error> {
        let recorded = self.recorder.record(event, play);
        self.save(recorded)
    }

    /// Writes the last ticks. A play that never began leaves no file in the way of the next.
    pub(crate) fn finish<G: Game>(mut self, play: &Play<'_, G>) -> Result<(), Error> {
        if play.tick() == 0 && self.path.is_file() {
            drop(self.file);
            return fs::remove_file(&self.path).map_err(|error| Error::in_file(&self.path, error));
        }
        let recorded = self.recorder.flush(play);
        self.save(recorded)
    }

    fn save(&mut self, recorded: Result<(), RecordError>) -> Result<(), Error> {
        let text = std::mem::take(self.recorder.output());
        let written = self.file.write_all(text.as_bytes());
        written.map_err(|error| cannot_write(&self.path, error))?;
        recorded.map_err(|error| Error::in_file(&self.path, error))
    }
}

fn cannot_write(path: &Path, error: std::io::Error) -> Error {
    Error::in_file(path, format_args!("cannot write it: {error}"))
}
