//! A replay file that follows the play.
//!
//! The file is a settled part and a tail, which is written over at every tick. The tail ends with
//! the event that is about to happen, so a play that crashes, hangs or is killed leaves a replay that
//! goes right up to the fault.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::{mem, thread};

use surefoot_kit::replay::{Event, Recorder};
use surefoot_kit::{Buttons, Game, Level, Play};
use surefoot_tools::Error;

use super::{Edition, archive};
use crate::report;
use crate::workbench::new_files::{cannot_write, save};

/// Where a play is recorded.
#[derive(Clone, Debug)]
pub enum Destination {
    /// A new file of the user's.
    File(PathBuf),
    /// A folder of automatic recordings, in which new ones push out the oldest.
    Archive(PathBuf),
}

/// A place in a recording to go back to.
#[derive(Clone)]
pub(super) struct Mark {
    recorder: Recorder<String>,
    /// How many bytes of the file come before the recorder's output.
    settled: u64,
    /// How many bytes its opening lines take.
    pub(super) header: usize,
}

impl Mark {
    fn start<G: Game>(play: &Play<'_, G>) -> Result<Self, Error> {
        let mut recorder = Recorder::start(play, String::new()).map_err(Error::new)?;
        Ok(Self {
            header: recorder.output().len(),
            recorder,
            settled: 0,
        })
    }
}

pub(super) struct Recording {
    destination: Destination,
    path: PathBuf,
    file: File,
    length: u64,
    pub(super) mark: Mark,
    /// Whether its user has done anything in this take.
    pub(super) is_played: bool,
    /// The takes that have been set aside, each with its level's name.
    earlier: Vec<(PathBuf, String)>,
}

impl Recording {
    /// Opens the file now, so that a bad path is found before anything is played.
    pub(super) fn create<G: Game>(
        destination: Destination,
        play: &Play<'_, G>,
    ) -> Result<Self, Error> {
        let mark = Mark::start(play)?;
        let path = match &destination {
            Destination::File(path) => path.clone(),
            Destination::Archive(folder) => archive::create(folder, play.level().name())?,
        };
        Ok(Self {
            destination,
            file: open_empty(&path)?,
            path,
            length: 0,
            mark,
            is_played: false,
            earlier: Vec::new(),
        })
    }

    /// Takes note of what has just happened to `play`, for the next [`write`](Self::write).
    pub(super) fn note<G: Game>(
        &mut self,
        event: Event<'_>,
        play: &Play<'_, G>,
    ) -> Result<(), Error> {
        self.is_played |= event != Event::Stepped(Buttons::NONE);
        let recorded = self.mark.recorder.record(event, play);
        recorded.map_err(|error| Error::in_file(&self.path, error))
    }

    /// Brings the file up to `play`, and the event that comes `next`.
    pub(super) fn write<G: Game>(
        &mut self,
        play: &Play<'_, G>,
        next: Option<Event<'_>>,
    ) -> Result<(), Error> {
        let mut ending = self.mark.recorder.clone();
        ending.flush(play).map_err(Error::new)?;
        let mut text = mem::take(ending.output());
        text.extend(next.map(|event| format!("{event}\n")));
        let written = self.overwrite(text.into_bytes());
        written.map_err(|error| cannot_write(&self.path, error))?;
        self.mark.settled += mem::take(self.mark.recorder.output()).len() as u64;
        Ok(())
    }

    /// One write blanks what is left over too, so that the file is a whole replay at every instant.
    fn overwrite(&mut self, mut bytes: Vec<u8>) -> io::Result<()> {
        let end = self.mark.settled + bytes.len() as u64;
        bytes.resize((end.max(self.length) - self.mark.settled) as usize, b'\n');
        self.file.seek(SeekFrom::Start(self.mark.settled))?;
        // On a full disk, half a tail would spoil the replay.
        let written = self.file.write_all(&bytes);
        written.inspect_err(|_| _ = self.file.set_len(self.mark.settled))?;
        if mem::replace(&mut self.length, end) > end {
            self.file.set_len(end)?;
        }
        Ok(())
    }

    /// The take, as far as it has been written.
    pub(super) fn text(&mut self) -> Result<String, Error> {
        let mut text = String::new();
        let read = self.file.rewind();
        read.and_then(|()| self.file.read_to_string(&mut text))
            .map_err(|error| Error::in_file(&self.path, error))?;
        Ok(text)
    }

    /// Sets the take aside, with a pack of the level that it repeats on, and starts one of `level`.
    pub(super) fn begin_take<G: Game>(
        &mut self,
        played_on: &Edition,
        level: Level<'_>,
    ) -> Result<(), Error> {
        if mem::take(&mut self.is_played) {
            let (text, stem) = (self.text()?, self.path.with_extension(""));
            let [replay, _] = save(
                &stem,
                [("replay", text.as_ref()), ("pack", played_on.pack())],
            )?;
            self.earlier
                .push((replay, played_on.level().name().to_owned()));
            if let Destination::Archive(folder) = &self.destination {
                archive::prune(folder);
            }
        }
        self.mark = Mark::start(&Play::<G>::new(level))?;
        Ok(())
    }

    /// Ends a recording that has been written, and says where it is. One with nothing in it leaves
    /// no file, to be in the way of the next or to push out a better one.
    pub(super) fn finish(&mut self, has_begun: bool) -> Result<(), Error> {
        let is_automatic = matches!(self.destination, Destination::Archive(_));
        if self.is_played || (has_begun && !is_automatic) {
            // The open file outlives its name, if something has removed or replaced that.
            let text = self.text()?;
            if !fs::read_to_string(&self.path).is_ok_and(|found| found == text) {
                [self.path] = save(&self.path.with_extension(""), [("replay", text.as_ref())])?;
            }
            report(format_args!("recorded in {}", self.path.display()));
        } else {
            // Whatever has pushed it out of the archive has done this already.
            let removed = fs::remove_file(&self.path).err();
            if let Some(error) = removed.filter(|error| error.kind() != io::ErrorKind::NotFound) {
                return Err(Error::in_file(&self.path, error));
            }
        }
        self.earlier_play().inspect(|it| report(it));
        Ok(())
    }

    /// The take that was last set aside and its level's name, if nothing has been played since.
    pub(super) fn last_played(&self) -> Option<&(PathBuf, String)> {
        self.earlier.last().filter(|_| !self.is_played)
    }

    /// Says where the takes that were set aside are.
    pub(super) fn earlier_play(&self) -> Option<String> {
        let ((last, level), before) = self.earlier.split_last()?;
        let more = match before.len() {
            0 => String::new(),
            count => format!(", and {count} more beside it"),
        };
        Some(format!(
            "Play from before the reload is {}, which repeats on the .pack of its name with --level {level}{more}.",
            last.display()
        ))
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if thread::panicking() {
            let path = self.path.display();
            report(format_args!("the replay up to this crash is {path}"));
        }
    }
}

fn open_empty(path: &Path) -> Result<File, Error> {
    if fs::metadata(path).is_ok_and(|file| !file.is_file() || file.len() > 0) {
        let cause = "a recording never replaces a file; choose a new name, or remove this one";
        return Err(Error::in_file(path, cause));
    }
    let mut options = File::options();
    let opened = options.read(true).write(true).create(true).open(path);
    opened.map_err(|error| cannot_write(path, error))
}
