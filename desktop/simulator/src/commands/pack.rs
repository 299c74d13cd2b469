//! `pack`: levels in one file.

use std::path::PathBuf;

use clap::Args;
use surefoot_kit::{Game, Pack};
use surefoot_tools::{Error, write_atomically};

use super::{LevelOptions, check_output};
use crate::report;

#[derive(Debug, Args)]
pub(crate) struct PackArguments {
    /// The levels, in the order of play
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// The pack file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    options: LevelOptions,
}

pub(crate) fn pack<G: Game>(arguments: &PackArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let mut levels = arguments.options.load(&arguments.levels, built_in)?;
    check_output(&arguments.out, levels.files.iter())?;
    levels.record_replays::<G>()?.iter().for_each(report);
    write_atomically(&arguments.out, &levels.to_pack()?)?;
    report(format_args!(
        "wrote {}, with {}",
        arguments.out.display(),
        levels.names()
    ));
    Ok(())
}
