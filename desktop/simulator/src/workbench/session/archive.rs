//! The folder of automatic recordings, which is out of the user's way and of bounded size.

use std::cmp::Reverse;
use std::fs::{self};
use std::path::{Path, PathBuf};

use etcetera::{BaseStrategy, choose_base_strategy};
use surefoot_tools::Error;

use super::Destination;
use crate::report;
use crate::workbench::new_files::{file_name, save};

const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 100 << 20;
/// The recording in hand, and the take just set aside with its pack.
const ALWAYS_KEPT: usize = 3;

impl Destination {
    /// The game's own folder among the user's data or, where that cannot be made, a temporary one.
    pub(crate) fn archive_of(game: &str) -> Result<Self, Error> {
        let data = choose_base_strategy().ok().map(|base| base.data_dir());
        let folder = data.map(|data| data.join("surefoot/recordings").join(file_name(game)));
        if let Some(folder) = folder.filter(|folder| fs::create_dir_all(folder).is_ok()) {
            return Ok(Self::Archive(folder));
        }
        report("note: your data folder cannot be written, so this play goes to a temporary one");
        let folder = tempfile::tempdir().map_err(Error::new)?;
        Ok(Self::Archive(folder.keep()))
    }
}

/// Makes an empty file for a new recording.
pub(super) fn create(folder: &Path, level: &str) -> Result<PathBuf, Error> {
    let [created] = save(&folder.join(file_name(level)), [("replay", &[])])?;
    prune(folder);
    Ok(created)
}

/// Removes the oldest recordings that are past the limits. One that will not go can wait.
pub(super) fn prune(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_ours = |path: &PathBuf| {
        path.extension()
            .is_some_and(|it| it == "replay" || it == "pack")
    };
    let describe = |path: PathBuf| {
        let file = fs::metadata(&path).ok()?;
        Some((Reverse(file.modified().ok()?), file.len(), path))
    };
    let paths = entries.map(|entry| entry.path()).filter(is_ours);
    let mut files: Vec<_> = paths.filter_map(describe).collect();
    files.sort();
    let mut bytes = 0;
    for (index, (_, length, path)) in files.iter().enumerate() {
        bytes += length;
        if index >= MOST_FILES || (index >= ALWAYS_KEPT && bytes > MOST_BYTES) {
            _ = fs::remove_file(path);
        }
    }
}
