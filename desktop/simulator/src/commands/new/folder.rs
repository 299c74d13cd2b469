//! Filling a folder with all of its files, or none.

use std::path::{self, Component, Path, PathBuf};
use std::{fs, io};

use surefoot_tools::Error;

/// A folder that is empty, or yet to be made.
pub(super) struct Folder {
    /// The nearest folder that exists, which may be this one.
    existing: PathBuf,
    /// The rest of the way.
    missing: PathBuf,
}

impl Folder {
    pub(super) fn vacant(path: &Path) -> Result<Self, Error> {
        Self::find(path).map_err(|error| refusal(path, error))
    }

    fn find(path: &Path) -> io::Result<Self> {
        let path = path::absolute(path)?;
        let mut ancestors = path.ancestors();
        let existing = ancestors.find(|it| it.symlink_metadata().is_ok());
        let existing = existing.ok_or(io::ErrorKind::NotFound)?;
        let missing = path.strip_prefix(existing).map_err(io::Error::other)?;
        if missing.components().any(|it| it == Component::ParentDir) {
            return Err(io::Error::other(
                "`..` follows a folder that does not exist",
            ));
        }
        if missing.as_os_str().is_empty()
            && let Some(entry) = fs::read_dir(existing)?.next()
        {
            let name = entry?.file_name();
            let cause = format!("it is not empty (it holds {name:?}); name a new or empty folder");
            return Err(io::Error::other(cause));
        }
        Ok(Self {
            existing: fs::canonicalize(existing)?,
            missing: missing.into(),
        })
    }

    pub(super) fn path(&self) -> PathBuf {
        self.existing
            .components()
            .chain(self.missing.components())
            .collect()
    }

    pub(super) fn fill(&self, files: &[(&str, &[u8])]) -> Result<(), Error> {
        self.stage_and_move(files)
            .map_err(|error| refusal(&self.path(), error))
    }

    /// A folder that exists is kept and not replaced, since a shell may be standing in it.
    fn stage_and_move(&self, files: &[(&str, &[u8])]) -> io::Result<()> {
        let stage = tempfile::tempdir_in(&self.existing)?;
        for (name, contents) in files {
            let path = stage.path().join(&self.missing).join(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, contents)?;
        }
        let entries = fs::read_dir(&stage)?.collect::<Result<Vec<_>, _>>()?;
        let target = |entry: &fs::DirEntry| self.existing.join(entry.file_name());
        for (count, entry) in entries.iter().enumerate() {
            fs::rename(entry.path(), target(entry)).inspect_err(|_| {
                for moved in &entries[..count] {
                    let _ = fs::rename(target(moved), moved.path());
                }
            })?;
        }
        Ok(())
    }
}

fn refusal(path: &Path, cause: io::Error) -> Error {
    Error::in_file(path, format_args!("cannot make a game there: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_midway_leaves_nothing() {
        let home = tempfile::tempdir().unwrap();
        for path in [".", "new/game"] {
            let folder = Folder::vacant(&home.path().join(path)).unwrap();
            assert!(folder.fill(&[("file", b""), ("file/within", b"")]).is_err());
            assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
        }
    }
}
