//! `run`: a file of inputs, with no window.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::slice;

use clap::Args;
use surefoot_kit::{Game, Pack, Play};
use surefoot_tools::{Error, ReplayFile, headless, write_atomically};

use super::{LevelOptions, check_output};

#[derive(Debug, Args)]
pub(crate) struct RunArguments {
    /// A level file, a pack file or the name of a built-in level
    level: PathBuf,
    /// Which level of a pack to play [default: its first]
    #[arg(long = "level", value_name = "NAME")]
    name: Option<String>,
    /// A replay: one run of ticks a line, such as `60 right` or `10 right jump`
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
    /// First give the file of inputs today's hashes, in place of any that it has
    #[arg(long)]
    rehash: bool,
    /// Print one line of JSON after each tick
    #[arg(long)]
    trace: bool,
    /// Save the last frame as a picture
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Draw the collision overlay on that picture
    #[arg(long, requires = "png")]
    overlay: bool,
    #[command(flatten)]
    options: LevelOptions,
}

pub(crate) fn run<G: Game>(arguments: &RunArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let levels = arguments
        .options
        .load(slice::from_ref(&arguments.level), built_in)?;
    let level = levels.choose_for::<G>(arguments.name.as_deref())?;
    let mut inputs = ReplayFile::read(&arguments.inputs)?;
    if let Some(png) = &arguments.png {
        check_output(png, levels.files.iter().chain([&arguments.inputs]))?;
    }
    if arguments.rehash {
        inputs = inputs.rehashed::<G>(level)?;
        write_atomically(&arguments.inputs, inputs.text().as_bytes())?;
    }

    let mut play = Play::<G>::new(level);
    let mut out = io::stdout().lock();
    headless::run(&mut play, &inputs, arguments.trace.then_some(&mut out))?;
    if let Some(png) = &arguments.png {
        let picture = match arguments.overlay {
            true => headless::screenshot_with_overlay(&play)?,
            false => headless::screenshot(&play)?,
        };
        write_atomically(png, &picture)?;
    }
    if arguments.trace {
        return Ok(());
    }
    match writeln!(out, "{}", result_line(&play)?) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

fn result_line<G: Game>(play: &Play<'_, G>) -> Result<String, Error> {
    let rect = play.game().player().rect();
    Ok(format!(
        "{} at tick {}, x {}, y {}, hash {:08x}",
        play.status().name(),
        play.tick(),
        rect.left,
        rect.top,
        play.hash().map_err(Error::new)?,
    ))
}
