//! Finding the level that a command names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use surefoot_kit::format::MAGIC;
use surefoot_kit::{Level, Pack};

use crate::{Error, Finding, files, import, pack};

/// A level from an editor's file, a pack file or the built-in pack.
#[derive(Clone, Debug)]
pub struct LoadedLevel {
    pack: Vec<u8>,
    index: usize,
    /// What the importer inferred, changed or left out.
    pub findings: Vec<Finding>,
    /// The files that it was read from.
    pub files: Vec<PathBuf>,
}

impl LoadedLevel {
    /// Loads the file at `name` or, if there is none, the level of that name in `built_in`. Of a
    /// file with several levels it takes the first.
    ///
    /// # Errors
    /// If there is no such level, or its file is damaged.
    pub fn load(name: &Path, built_in: Pack<'_>) -> Result<Self, Error> {
        if name.is_file() {
            return Self::from_file(name);
        }
        let is_named = |level: Level<'_>| name.as_os_str().eq_ignore_ascii_case(level.name());
        let index = built_in.levels().position(is_named);
        Ok(Self {
            pack: built_in.bytes().to_vec(),
            index: index.ok_or_else(|| not_found(name, built_in))?,
            findings: Vec::new(),
            files: Vec::new(),
        })
    }

    fn from_file(path: &Path) -> Result<Self, Error> {
        let (pack, findings, files) = if is_pack(path) {
            (files::read(path)?, Vec::new(), vec![path.to_owned()])
        } else {
            let imported = import(path).map_err(Error::new)?;
            let pack =
                pack::write(&imported.levels).map_err(|error| Error::in_file(path, error))?;
            (pack, imported.findings, imported.files)
        };
        Pack::open(&pack).map_err(|error| Error::in_file(path, error))?;
        Ok(Self {
            pack,
            index: 0,
            findings,
            files,
        })
    }

    /// The level, ready to play.
    pub fn level(&self) -> Level<'_> {
        let pack = Pack::open(&self.pack).ok();
        pack.and_then(|pack| pack.levels().nth(self.index))
            .expect("the level was found in this pack when it was loaded")
    }
}

/// A pack may have any name. One whose start is damaged is still known by the usual extension.
fn is_pack(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    (read.is_ok() && start == MAGIC) || path.extension().is_some_and(|end| end == "pack")
}

fn not_found(name: &Path, built_in: Pack<'_>) -> Error {
    let names: Vec<_> = built_in.levels().map(|level| level.name()).collect();
    let cause = if name.is_dir() {
        "this is a folder, not a level"
    } else {
        "there is no such file or built-in level"
    };
    let names = names.join(", ");
    Error::in_file(name, format_args!("{cause} (built in: {names})"))
}
