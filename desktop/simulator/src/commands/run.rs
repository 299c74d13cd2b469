//! `run`: a replay, with no window.

use std::io;
use std::path::PathBuf;
use std::slice;

use clap::{ArgGroup, Args};
use surefoot_kit::{Game, Pack, Play};
use surefoot_tools::headless::{self, PictureOptions};
use surefoot_tools::{Error, ReplayFile, write_atomically};

use super::output::{is_same_file, is_standard_output};
use super::{LevelOptions, check_output, print_beside};

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("pictures").multiple(true))]
pub(crate) struct RunArguments {
    /// The level to play
    level: PathBuf,
    /// Which of the file's levels to play [default: its first]
    #[arg(long = "level", value_name = "NAME")]
    name: Option<String>,
    /// The replay, with lines such as `60 right jump`. Buttons: left right up down jump fire dash menu
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
    /// Rewrite the replay with the state hashes that it gives now, keeping its inputs and comments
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
    /// The GIF's frames a second, from 1 to 30: fewer make it smaller
    #[arg(long, value_name = "N", default_value_t = 30, requires = "gif")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=30))]
    fps: u32,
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
    arguments.check_outputs(&levels.files)?;
    if arguments.rehash {
        if inputs.text().contains(char::REPLACEMENT_CHARACTER) {
            let cause = "`--rehash` would spoil what is not UTF-8 in it; save it as UTF-8 first";
            return Err(Error::in_file(&arguments.inputs, cause));
        }
        inputs = inputs.rehashed::<G>(level)?;
    }
    let options = PictureOptions {
        overlay: arguments.overlay,
        frames_per_second: arguments.fps,
    };
    // This comes first, since it may be refused for its length.
    if let Some(gif) = &arguments.gif {
        write_atomically(gif, &headless::gif::<G>(level, &inputs, options)?)?;
    }
    if arguments.rehash {
        write_atomically(&arguments.inputs, inputs.text().as_bytes())?;
    }

    let mut play = Play::<G>::new(level);
    match arguments.trace {
        true => headless::trace(&mut play, &inputs, io::stdout().lock())?,
        false => headless::run(&mut play, &inputs)?,
    }
    if let Some(png) = &arguments.png {
        write_atomically(png, &headless::screenshot(&play, options)?)?;
    }
    match arguments.trace {
        true => Ok(()),
        false => print_beside(&[&arguments.png, &arguments.gif], &result_line(&play)?),
    }
}

impl RunArguments {
    fn check_outputs(&self, level_files: &[PathBuf]) -> Result<(), Error> {
        let pictures = Vec::from_iter([&self.png, &self.gif].into_iter().flatten());
        for picture in &pictures {
            check_output(picture, level_files.iter().chain([&self.inputs]))?;
        }
        if let [png, gif] = pictures[..]
            && is_same_file(png, gif)
        {
            return Err(Error::in_file(png, "`--png` and `--gif` need a file each"));
        }
        let printed = pictures.iter().filter(|it| is_standard_output(it)).count();
        if printed + usize::from(self.trace) > 1 {
            return Err(Error::new(
                "only one of `--trace`, `--png` and `--gif` can go to standard output",
            ));
        }
        if self.rehash && !self.inputs.is_file() {
            return Err(Error::in_file(
                &self.inputs,
                "`--rehash` needs a file that it can rewrite",
            ));
        }
        Ok(())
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
