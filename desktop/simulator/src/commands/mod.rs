//! The command line: a file for each command. Doc comments on arguments are its help.

mod check;
mod flash;
mod levels;
#[cfg(feature = "demo")]
mod new;
mod output;
mod pack;
mod play;
mod prove;
mod run;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use surefoot_kit::{Pack, Provable};
use surefoot_tools::Error;

use crate::Project;
use levels::LevelOptions;
use output::{check_output, print};

/// Plays levels, packs them, and puts them on a handheld. With no command, it plays.
#[derive(Debug, Parser)]
#[command(name = "surefoot", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayArguments,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a level in a window
    Play(play::PlayArguments),
    /// Play a file of inputs with no window, and print how it ended
    Run(run::RunArguments),
    /// Search for inputs that finish each level. Exits 0 with a route, 1 if impossible, 3 if not found
    Prove(prove::ProveArguments),
    /// Show how a level is understood, and what may be wrong with it
    Check(check::CheckArguments),
    /// Put levels, with their art and replays, in one pack file
    Pack(pack::PackArguments),
    /// Put the game and its levels on a handheld, or in a UF2 file
    Flash(flash::FlashArguments),
    /// Make a small game of your own, with a level to edit in Tiled
    #[cfg(feature = "demo")]
    New(new::NewArguments),
}

impl Arguments {
    pub(crate) fn carry_out<G: Provable>(
        self,
        built_in: Pack<'_>,
        project: Project,
    ) -> Result<ExitCode, Error> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(arguments) => play::play::<G>(&arguments.at_source(project), built_in)?,
            Command::Run(arguments) => run::run::<G>(&arguments, built_in)?,
            Command::Prove(arguments) => return prove::prove::<G>(&arguments, built_in),
            Command::Check(arguments) => check::check::<G>(&arguments, built_in)?,
            Command::Pack(arguments) => pack::pack::<G>(&arguments, built_in)?,
            Command::Flash(arguments) => flash::flash::<G>(&arguments, built_in, project)?,
            #[cfg(feature = "demo")]
            Command::New(arguments) => new::new(&arguments)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
