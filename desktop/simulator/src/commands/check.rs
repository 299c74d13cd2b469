//! `check`: how a level is understood.

use std::path::PathBuf;

use clap::Args;
use surefoot_kit::{Game, Pack};
use surefoot_tools::{Check, Error, write_atomically};

use super::{LevelOptions, check_output, print_beside};
use crate::report;

#[derive(Debug, Args)]
pub(crate) struct CheckArguments {
    /// The level to check
    level: PathBuf,
    /// Which of the file's levels to show [default: all]
    #[arg(long = "level", value_name = "NAME")]
    name: Option<String>,
    /// Print JSON, with a character for each cell
    #[arg(long)]
    json: bool,
    /// Save a picture of the collision over the art, for the first level shown
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    #[command(flatten)]
    options: LevelOptions,
}

pub(crate) fn check<G: Game>(arguments: &CheckArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let rules = arguments.options.rules.as_deref();
    let mut check = Check::new(&arguments.level, rules, Some(built_in))?;
    if let Some(name) = &arguments.name {
        check.keep_only(name)?;
    }
    check.findings().iter().for_each(report);
    check.require_playable::<G>()?;
    if let Some(png) = &arguments.png {
        check_output(png, check.files.iter())?;
        write_atomically(png, &check.to_png())?;
    }
    let text = match arguments.json {
        true => check.to_json(),
        false => check.to_text(),
    };
    print_beside(&[&arguments.png], &text)
}
