//! What the simulator knows of a game besides its code.

use std::path::Path;

use crate::origin;

/// A game's built-in levels, and where its source is.
#[derive(Clone, Copy, Debug)]
pub struct Project {
    /// The built-in levels: the `PACK` that [`build_assets`](surefoot_tools::build_assets) makes.
    pub pack: &'static [u8],
    /// Its `LEVEL_FILES`. While a built-in level's file is there, the window plays that file, so
    /// that saving it reloads the level.
    pub level_files: &'static [(&'static str, &'static str)],
    /// The cargo package that `flash` builds. It has a binary for each board.
    pub firmware_package: &'static str,
    /// That package's folder.
    pub firmware_folder: &'static str,
}

impl Project {
    /// The built-in level that `level` names, or else the first: its name and its file, if that
    /// still exists. A file in cargo's cache is nobody's to edit, and does not count.
    pub(crate) fn source_of(&self, level: Option<&Path>) -> Option<(&'static str, &'static Path)> {
        let is_meant = |name: &str| {
            level.is_none_or(|level| {
                !level.is_file() && level.as_os_str().eq_ignore_ascii_case(name)
            })
        };
        let &(name, file) = self.level_files.iter().find(|(name, _)| is_meant(name))?;
        let file = Path::new(file);
        (file.is_file() && origin::of_this_program().is_none()).then_some((name, file))
    }
}
