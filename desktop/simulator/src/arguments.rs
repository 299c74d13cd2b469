//! The command line. The doc comments here are its help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use surefoot_tools::flash::Board;

/// Plays levels, packs them, and puts them on a handheld. With no command, it plays.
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
    /// Put levels, with their art and replays, in one pack file
    Pack(PackArguments),
    /// Put the game and its levels on a handheld, or in a UF2 file
    Flash(FlashArguments),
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
    /// Draw the collision overlay on that picture
    #[arg(long, requires = "png")]
    pub(crate) overlay: bool,
}

#[derive(Debug, Args)]
pub(crate) struct PackArguments {
    /// Level files, pack files or the names of built-in levels
    #[arg(value_name = "LEVEL", required = true)]
    pub(crate) levels: Vec<PathBuf>,
    /// The pack file to write
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,
}

#[derive(Debug, Args)]
pub(crate) struct FlashArguments {
    /// Level files, pack files or the names of built-in levels [default: all those built in]
    #[arg(value_name = "LEVEL")]
    pub(crate) levels: Vec<PathBuf>,
    /// The handheld
    #[arg(long, value_parser = board(), ignore_case = true)]
    pub(crate) board: Board,
    /// Write this file instead of copying to a board
    #[arg(long, value_name = "FILE.uf2")]
    pub(crate) out: Option<PathBuf>,
    /// The board's drive [default: that of the only board plugged in]
    #[arg(long, value_name = "FOLDER", conflicts_with = "out")]
    pub(crate) drive: Option<PathBuf>,
    /// Replace the levels and keep the firmware that the board has; this needs no ARM toolchain
    #[arg(long)]
    pub(crate) levels_only: bool,
    /// Use this firmware, such as your own game, instead of building one
    #[arg(long, value_name = "ELF")]
    pub(crate) firmware: Option<PathBuf>,
}

fn board() -> impl TypedValueParser<Value = Board> {
    PossibleValuesParser::new(Board::ALL.iter().map(|board| board.name))
        .try_map(|name| Board::named(&name).ok_or("there is no such board"))
}
