//! `play`: a level on the workbench.

use std::path::PathBuf;
use std::thread;

use clap::Args;
use surefoot_kit::{Game, Pack};
use surefoot_tools::{Error, ReplayFile};

use super::{LevelOptions, check_output};
use crate::window;
use crate::workbench::{Destination, Watcher, Workbench};

#[derive(Debug, Args)]
pub(crate) struct PlayArguments {
    /// The level to play [default: the first built in]
    level: Option<PathBuf>,
    /// Which of the file's levels to play [default: its first]
    #[arg(long = "level", value_name = "NAME")]
    name: Option<String>,
    /// Show this replay, then hand over to the keyboard
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Record the play to this new file [default: one in your data folder, named on exit]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    options: LevelOptions,
}

impl PlayArguments {
    /// With a built-in level's own file in its place, where there is one to edit.
    pub(crate) fn at_source(mut self, project: crate::Project) -> Self {
        let name = self.name.as_deref().map(AsRef::as_ref);
        if let Some((name, file)) = project.source_of(self.level.as_deref().or(name)) {
            self.name.get_or_insert(name.into());
            self.level = Some(file.into());
        }
        self
    }
}

pub(crate) fn play<G: Game>(arguments: &PlayArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let load = || {
        let mut levels = arguments
            .options
            .load(arguments.level.as_slice(), built_in)?;
        // The replay beside a level may be this very recording, which would never come to rest.
        levels
            .files
            .retain(|file| file.extension().is_none_or(|it| it != "replay"));
        Ok(levels)
    };
    let levels = load()?;
    let replay = arguments.replay.as_deref().map(ReplayFile::read);
    let replay = replay.transpose()?;
    let recording = match &arguments.record {
        Some(path) => {
            check_output(path, levels.files.iter())?;
            Destination::File(path.clone())
        }
        None => Destination::archive_of(G::ID)?,
    };

    thread::scope(|scope| {
        let watcher = Watcher::start(scope, &levels.files, load);
        let (name, here) = (arguments.name.as_deref(), PathBuf::new());
        let mut bench = Workbench::<G>::open(levels, name, replay.as_ref(), recording, here)?;
        let shown = window::show(&mut bench, &watcher);
        shown.and(bench.finish())
    })
}
