//! Playing a replay with no window, as fast as it goes.

use std::io::{self, BufWriter, ErrorKind, Write};

use surefoot_kit::replay::{Event, Playback};
use surefoot_kit::{Frame, Game, Level, Play, TICKS_PER_SECOND};

use crate::animation::Animation;
use crate::{Error, ReplayFile, frame_to_png};

const LONGEST_GIF_MINUTES: u32 = 20;
/// Browsers slow down a GIF of over 50 frames a second.
const TICKS_IN_A_GIF_FRAME: u32 = 2;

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
    let mut playback = Playback::new(inputs.replay_for::<G>(play.level())?);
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

/// The bytes of a looping GIF of `inputs` played on `level`, in real time at 30 frames a second.
///
/// # Errors
/// As [`run`] and [`screenshot`] fail, or if the play lasts over 20 minutes.
pub fn gif<G: Game>(
    level: Level<'_>,
    inputs: &ReplayFile,
    overlay: bool,
) -> Result<Vec<u8>, Error> {
    // Playing is far quicker than drawing, so what would fail is found first.
    let mut play = Play::<G>::new(level);
    run(&mut play, inputs, None)?;
    let last = play.tick();
    if last > LONGEST_GIF_MINUTES * 60 * TICKS_PER_SECOND {
        let cause = format_args!("a GIF can show at most {LONGEST_GIF_MINUTES} minutes of play");
        return Err(Error::in_file(inputs.path(), cause));
    }

    let (mut play, mut pixels) = (Play::<G>::new(level), Vec::new());
    let mut playback = Playback::new(inputs.replay()?);
    let mut animation = Animation::new(&draw(&play, overlay, &mut pixels)?).map_err(Error::new)?;
    while let Some(event) = playback.advance(&mut play).map_err(Error::new)? {
        let tick = play.tick();
        let is_shown = tick.is_multiple_of(TICKS_IN_A_GIF_FRAME) || tick == last;
        if is_shown && matches!(event, Event::Stepped(_)) {
            let frame = draw(&play, overlay, &mut pixels)?;
            animation.add(&frame, tick).map_err(Error::new)?;
        }
    }
    let end = last + TICKS_IN_A_GIF_FRAME;
    animation.finish(end).map_err(Error::new)
}

fn picture<G: Game>(play: &Play<'_, G>, overlay: bool) -> Result<Vec<u8>, Error> {
    Ok(frame_to_png(&draw(play, overlay, &mut Vec::new())?))
}

fn draw<'a, G: Game>(
    play: &Play<'_, G>,
    overlay: bool,
    pixels: &'a mut Vec<u8>,
) -> Result<Frame<'a>, Error> {
    pixels.resize(
        usize::from(G::SCREEN.width) * usize::from(G::SCREEN.height),
        0,
    );
    let mut frame =
        Frame::new(pixels, G::SCREEN).ok_or(Error::new("the game's screen is empty"))?;
    play.game().draw(play.level(), &mut frame);
    if overlay {
        play.game().draw_overlay(play.level(), &mut frame);
    }
    Ok(frame)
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
