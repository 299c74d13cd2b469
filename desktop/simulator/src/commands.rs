//! What each command does.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::slice;

use surefoot_kit::{Game, Pack, Play};
use surefoot_tools::{Error, Levels, ReplayFile, headless, write_atomically};

use crate::arguments::{PackArguments, PlayArguments, RunArguments};
use crate::recording::Recording;
use crate::session::Session;
use crate::{report, window};

pub(crate) fn play<G: Game>(arguments: &PlayArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let levels = load(arguments.level.as_slice(), built_in)?;
    let play = Play::<G>::new(levels.choose_for::<G>(arguments.name.as_deref())?);
    let replay = arguments.replay.as_deref().map(ReplayFile::read);
    let replay = replay.transpose()?;

    let mut session = Session::new(play, replay.as_ref())?;
    if let Some(path) = &arguments.record {
        session.record(Recording::create(path, session.play())?);
    }
    let shown = window::show(&mut session);
    shown.and(session.finish())
}

pub(crate) fn run<G: Game>(arguments: &RunArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let levels = load(slice::from_ref(&arguments.level), built_in)?;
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

pub(crate) fn pack<G: Game>(arguments: &PackArguments, built_in: Pack<'_>) -> Result<(), Error> {
    let mut levels = load(&arguments.levels, built_in)?;
    check_output(&arguments.out, levels.files.iter())?;
    levels.record_replays::<G>()?;
    write_atomically(&arguments.out, &levels.to_pack()?)?;
    report(format_args!(
        "wrote {}, with {}",
        arguments.out.display(),
        levels.names()
    ));
    Ok(())
}

/// The levels that a command names or, if it names none, those built in.
pub(crate) fn load(names: &[PathBuf], built_in: Pack<'_>) -> Result<Levels, Error> {
    if names.is_empty() {
        return Ok(Levels::built_in(built_in));
    }
    let mut levels = Levels::default();
    for name in names {
        levels.add(name, built_in)?;
    }
    levels.findings.iter().for_each(report);
    Ok(levels)
}

/// Refuses an output that has no place to go, or that the command reads: `--png meadow.png` is an
/// easy thing to type beside a tileset of that name.
pub(crate) fn check_output<'a>(
    output: &Path,
    inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Error> {
    let folder = output.parent().filter(|it| !it.as_os_str().is_empty());
    if output.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        let cause = "cannot write it: name a file in a folder that exists";
        return Err(Error::in_file(output, cause));
    }
    let mut inputs = inputs.flat_map(fs::canonicalize);
    if fs::canonicalize(output).is_ok_and(|output| inputs.any(|input| input == output)) {
        let cause = "this command reads that file, so it will not write over it";
        return Err(Error::in_file(output, cause));
    }
    Ok(())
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
