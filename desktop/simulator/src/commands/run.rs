//! `run`: a file of inputs, with no window.

use std::io;
use std::path::PathBuf;
use std::slice;

use clap::{ArgGroup, Args};
use surefoot_kit::{Game, Pack, Play};
use surefoot_tools::{Error, ReplayFile, headless, write_atomically};

use super::{LevelOptions, check_output, print};

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("pictures").multiple(true))]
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
    #[arg(long, value_name = "FILE", group = "pictures")]
    png: Option<PathBuf>,
    /// Save the whole play as an animated picture
    #[arg(long, value_name = "FILE", group = "pictures")]
    gif: Option<PathBuf>,
    /// Draw the collision overlay on those pictures
    #[arg(long, requires = "pictures")]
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
    for picture in [&arguments.png, &arguments.gif].into_iter().flatten() {
        check_output(picture, levels.files.iter().chain([&arguments.inputs]))?;
    }
    if arguments.png.is_some() && arguments.png == arguments.gif {
        return Err(Error::new("`--png` and `--gif` name the same file"));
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
    if let Some(gif) = &arguments.gif {
        write_atomically(gif, &headless::gif::<G>(level, &inputs, arguments.overlay)?)?;
    }
    if arguments.trace {
        return Ok(());
    }
    print(&result_line(&play)?)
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
