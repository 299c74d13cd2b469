//! Reading a level again when its files change, on a thread of its own so that play never stalls.
//!
//! It asks for each file by name many times a second. That works on every system and file system,
//! and for editors that save by renaming another file over it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Scope;
use std::time::{Duration, SystemTime};

use surefoot_tools::{Error, Levels};

const PAUSE: Duration = Duration::from_millis(40);
/// A level that failed is tried again after this many pauses, as it may wait for a file that is new.
const PAUSES_BETWEEN_TRIES: u32 = 6;

/// The time and length of each file that is there, and its time of birth where that is known.
type Stamps = BTreeMap<PathBuf, Option<(Option<SystemTime>, Option<SystemTime>, u64)>>;

pub(crate) struct Watcher {
    readings: Receiver<Result<Levels, Error>>,
    /// The thread ends when this is dropped.
    _stop: Sender<()>,
}

impl Watcher {
    pub(crate) fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        files: &[PathBuf],
        load: impl Fn() -> Result<Levels, Error> + Send + 'scope,
    ) -> Self {
        let ((sender, readings), (_stop, stop)) = (mpsc::channel(), mpsc::channel());
        let mut read = stamps(files);
        scope.spawn(move || {
            let (mut seen, mut failure, mut pauses) = (read.clone(), None, 0);
            while stop.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let now = stamps(read.keys());
                // Files that are still changing are left until they rest.
                let is_resting = now == std::mem::replace(&mut seen, now.clone());
                pauses += 1;
                let is_due = failure.is_some() && pauses >= PAUSES_BETWEEN_TRIES;
                if !is_resting || (now == read && !is_due) {
                    continue;
                }
                let reading = load();
                // A file that changes while it is read must be read again, so older stamps stand.
                read = match &reading {
                    Ok(levels) => stamps(&levels.files),
                    Err(_) => now.clone(),
                };
                for (file, stamp) in &mut read {
                    *stamp = now.get(file).copied().unwrap_or(*stamp);
                }
                let error = reading.as_ref().err().cloned();
                if error.is_none() || error != failure {
                    _ = sender.send(reading);
                }
                (failure, pauses) = (error, 0);
            }
        });
        Self { readings, _stop }
    }

    /// The latest reading since the last call.
    pub(crate) fn reading(&self) -> Option<Result<Levels, Error>> {
        self.readings.try_iter().last()
    }
}

fn stamps<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Stamps {
    let stamp = |file: &Path| {
        let file = fs::metadata(file).ok()?;
        Some((file.modified().ok(), file.created().ok(), file.len()))
    };
    let files = files.into_iter();
    files.map(|file| (file.clone(), stamp(file))).collect()
}
