//! Playing a replay with no window, as fast as it goes.

use std::io::{self, BufWriter, ErrorKind, Write};

use surefoot_kit::replay::{Event, Playback};
use surefoot_kit::{Frame, Game, Play};

use crate::{Error, ReplayFile, frame_to_png};

/// Plays `inputs` until they end or the level is won, and writes one line of JSON after each tick
/// to `trace`. If the trace's reader goes away, as `head` does, the play goes on without it.
///
/// # Errors
/// If the replay cannot be read or does not repeat, or the trace cannot be written.
pub fn run<G: Game>(
    play: &mut Play<'_, G>,
    inputs: &ReplayFile,
    trace: Option<&mut dyn Write>,
) -> Result<(), Error> {
    let mut playback = Playback::new(inputs.replay()?);
    let mut trace = trace.map(|out| BufWriter::with_capacity(1 << 16, out));
    let in_inputs = |error| Error::in_file(inputs.path(), error);

    while let Some(event) = playback.advance(play).map_err(in_inputs)? {
        if let (Event::Stepped(_), Some(out)) = (event, &mut trace) {
            let hash = play.hash().map_err(Error::new)?;
            if !is_still_read(write_tick(out, play, hash))? {
                trace = None;
            }
        }
    }
    if let Some(out) = &mut trace {
        is_still_read(out.flush())?;
    }
    Ok(())
}

/// The bytes of a PNG file that shows the game as it stands.
///
/// # Errors
/// If the game's screen has no pixels.
pub fn screenshot<G: Game>(play: &Play<'_, G>) -> Result<Vec<u8>, Error> {
    picture(play, false)
}

/// A [`screenshot`] with the game's [overlay](Game::draw_overlay).
///
/// # Errors
/// If the game's screen has no pixels.
pub fn screenshot_with_overlay<G: Game>(play: &Play<'_, G>) -> Result<Vec<u8>, Error> {
    picture(play, true)
}

fn picture<G: Game>(play: &Play<'_, G>, overlay: bool) -> Result<Vec<u8>, Error> {
    let mut pixels = vec![0; usize::from(G::SCREEN.width) * usize::from(G::SCREEN.height)];
    let mut frame =
        Frame::new(&mut pixels, G::SCREEN).ok_or(Error::new("the game's screen is empty"))?;
    play.game().draw(play.level(), &mut frame);
    if overlay {
        play.game().draw_overlay(play.level(), &mut frame);
    }
    Ok(frame_to_png(&frame))
}

fn write_tick<G: Game>(out: &mut impl Write, play: &Play<'_, G>, hash: u32) -> io::Result<()> {
    let player = play.game().player();
    let rect = player.rect();
    writeln!(
        out,
        r#"{{"tick":{},"x":{},"y":{},"w":{},"h":{},"grounded":{},"status":"{}","hash":"{hash:08x}"}}"#,
        play.tick(),
        rect.left,
        rect.top,
        rect.width(),
        rect.height(),
        player.is_grounded(),
        play.status().name(),
    )
}

fn is_still_read(written: io::Result<()>) -> Result<bool, Error> {
    match written {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Error::new(format_args!("cannot write the trace: {error}"))),
    }
}
