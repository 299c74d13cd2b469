//! The command line. The doc comments here are its help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

/// Plays a level in a window, or runs it without one. With no command, it plays.
#[derive(Debug, Parser)]
#[command(name = "surefoot", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArguments,
}

impl Arguments {
    pub(crate) fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Play(self.play))
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play a level in a window
    Play(PlayArguments),
    /// Play a file of inputs with no window, and print how it ended
    Run(RunArguments),
}

#[derive(Debug, Args)]
pub(crate) struct PlayArguments {
    /// A level file, a pack file or the name of a built-in level [default: the first built in]
    pub(crate) level: Option<PathBuf>,
    /// Which level of a pack to play [default: its first]
    #[arg(long = "level", value_name = "NAME")]
    pub(crate) name: Option<String>,
    /// Show this replay, then hand over to the keyboard
    #[arg(long, value_name = "FILE")]
    pub(crate) replay: Option<PathBuf>,
    /// Record the play to this new file
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct RunArguments {
    /// A level file, a pack file or the name of a built-in level
    pub(crate) level: PathBuf,
    /// Which level of a pack to play [default: its first]
    #[arg(long = "level", value_name = "NAME")]
    pub(crate) name: Option<String>,
    /// A replay: one run of ticks a line, such as `60 right` or `10 right jump`
    #[arg(long, value_name = "FILE")]
    pub(crate) inputs: PathBuf,
    /// First give the file of inputs today's hashes, in place of any that it has
    #[arg(long)]
    pub(crate) rehash: bool,
    /// Print one line of JSON after each tick
    #[arg(long)]
    pub(crate) trace: bool,
    /// Save the last frame as a picture
    #[arg(long, value_name = "FILE")]
    pub(crate) png: Option<PathBuf>,
}
