//! The `flash` command. Each check comes before the build, which is slow, and the one write.

mod build;
mod drive;

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use surefoot_kit::{Game, Pack};
use surefoot_tools::flash::{Board, Firmware, uf2};
use surefoot_tools::{Error, Levels, write_atomically};

use super::{LevelOptions, check_output};
use crate::{Project, report};

use build::build_firmware;
use drive::Drive;

#[derive(Debug, Args)]
pub(crate) struct FlashArguments {
    /// Level files, pack files or the names of built-in levels [default: all those built in]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The handheld
    #[arg(long, value_parser = board(), ignore_case = true)]
    board: Board,
    /// Write this file instead of copying to a board
    #[arg(long, value_name = "FILE.uf2")]
    out: Option<PathBuf>,
    /// The board's drive [default: that of the only board plugged in]
    #[arg(long, value_name = "FOLDER", conflicts_with = "out")]
    drive: Option<PathBuf>,
    /// Replace the levels and keep the firmware that the board has; this needs no ARM toolchain
    #[arg(long)]
    levels_only: bool,
    /// Use this firmware, such as your own game, instead of building one
    #[arg(long, value_name = "ELF")]
    firmware: Option<PathBuf>,
    #[command(flatten)]
    options: LevelOptions,
}

fn board() -> impl TypedValueParser<Value = Board> {
    PossibleValuesParser::new(Board::ALL.iter().map(|board| board.name))
        .try_map(|name| Board::named(&name).ok_or("there is no such board"))
}

pub(crate) fn flash<G: Game>(
    arguments: &FlashArguments,
    built_in: Pack<'_>,
    project: Project,
) -> Result<(), Error> {
    let board = arguments.board;
    let given = arguments.firmware.as_deref();
    let given = given.map(|elf| Firmware::read(elf, board)).transpose()?;
    let levels = levels_for::<G>(given.as_ref(), arguments, built_in)?;
    let pack = levels.to_pack()?;
    board.check_room(&pack)?;

    let make_uf2 = || -> Result<_, Error> {
        let firmware = match given {
            _ if arguments.levels_only => None,
            Some(firmware) => Some(firmware),
            None => Some(Firmware::read(&build_firmware(project, board)?, board)?),
        };
        Ok(uf2(firmware.as_ref(), &pack))
    };
    let names = levels.names();
    if let Some(out) = &arguments.out {
        check_output(out, levels.files.iter().chain(&arguments.firmware))?;
        write_atomically(out, &make_uf2()?)?;
        report(format_args!(
            "wrote {} for the {}, with {names}",
            out.display(),
            board.name
        ));
    } else {
        let drive = Drive::find(arguments.drive.as_deref(), board)?;
        drive.copy(&make_uf2()?)?;
        report(format_args!(
            "copied {names} to {drive}; the board now restarts"
        ));
    }
    Ok(())
}

/// The levels to flash, with only such replays as the firmware's game can repeat.
fn levels_for<G: Game>(
    firmware: Option<&Firmware>,
    arguments: &FlashArguments,
    built_in: Pack<'_>,
) -> Result<Levels, Error> {
    let stranger = firmware.filter(|firmware| !firmware.descriptor().is_for_game(G::ID));
    let built_in = stranger.and_then(Firmware::built_in).unwrap_or(built_in);
    let mut levels = arguments.options.load(&arguments.levels, built_in)?;
    let dropped = levels.keep_replays_of(|game| match stranger {
        Some(firmware) => game.is_some_and(|id| firmware.descriptor().is_for_game(id)),
        None => game.is_none_or(|id| id == G::ID),
    });
    let game = stranger.map_or(G::ID, |firmware| firmware.descriptor().game());
    for replay in dropped {
        let replay = replay.display();
        report(format_args!(
            "note: {replay}: left out, as it was not recorded in {game:?}"
        ));
    }
    if stranger.is_none() {
        levels.record_replays::<G>()?.iter().for_each(report);
    }
    Ok(levels)
}
