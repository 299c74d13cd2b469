//! How every command finds and reads its levels.

use std::path::PathBuf;

use clap::Args;
use surefoot_kit::Pack;
use surefoot_tools::{Error, Levels};

use crate::report;

#[derive(Clone, Debug, Args)]
pub(crate) struct LevelOptions {
    /// The rules file, which says what a level's own names and tiles mean [default: surefoot.toml beside the level]
    #[arg(long, value_name = "FILE")]
    pub(crate) rules: Option<PathBuf>,
}

impl LevelOptions {
    /// The levels that a command names or, if it names none, those built in.
    pub(crate) fn load(&self, names: &[PathBuf], built_in: Pack<'_>) -> Result<Levels, Error> {
        if names.is_empty() {
            if let Some(rules) = &self.rules {
                return Err(Error::in_file(
                    rules,
                    "name the level that these rules are for",
                ));
            }
            return Ok(Levels::built_in(built_in));
        }
        let mut levels = Levels::with_rules(self.rules.clone());
        for name in names {
            levels.add(name, built_in)?;
        }
        levels.findings.iter().for_each(report);
        Ok(levels)
    }
}
