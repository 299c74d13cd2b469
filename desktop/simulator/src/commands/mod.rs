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

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use surefoot_kit::{Pack, Provable};
use surefoot_tools::Error;

use crate::Project;
use levels::LevelOptions;
use output::{check_output, print_beside};

/// Play, check and prove platformer levels, and put them on a handheld. With no command, it plays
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
    /// Play a replay with no window, and print how it ended
    Run(run::RunArguments),
    /// Show how a level is understood, and what may be wrong with it
    Check(check::CheckArguments),
    /// Search for a way to win each level. Exits with 0 if it finds one, 1 if there is none, 3 if it gives up
    Prove(prove::ProveArguments),
    /// Put levels, with their art and replays, in one pack file
    Pack(pack::PackArguments),
    /// Put the game and its levels on a handheld, or in a UF2 file
    Flash(flash::FlashArguments),
    /// Make a small game of your own, with a level to edit in Tiled
    #[cfg(feature = "demo")]
    New(new::NewArguments),
}

impl Arguments {
    /// Reads the command line, or exits with help or a complaint.
    pub(crate) fn read(built_in: Pack<'_>) -> Self {
        let names = Vec::from_iter(built_in.levels().map(|level| level.name())).join(", ");
        let levels = format!(
            "A LEVEL is a Tiled map (.tmx, .tmj, .json), an LDtk project (.ldtk), a pack file,\n\
             or one that is built in: {names}"
        );
        let explain = |command: clap::Command| {
            let takes_levels = command.get_arguments().any(|it| it.get_id() == "rules");
            match takes_levels {
                true => command.after_help(&levels),
                false => command,
            }
        };
        let matches = explain(Self::command())
            .mut_subcommands(explain)
            .get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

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
