//! Playing a replay with no window, as fast as it goes, and taking pictures of it.
//!
//! ```no_run
//! # use surefoot_kit::{Game, Play, Status};
//! # use surefoot_tools::{Error, Levels, ReplayFile, headless};
//! # fn test<MyGame: Game>() -> Result<(), Error> {
//! let mut levels = Levels::default();
//! levels.add_file("levels/cave.tmx".as_ref())?;
//! let mut play = Play::<MyGame>::new(levels.choose(None)?);
//! headless::run(&mut play, &ReplayFile::read("tests/short-cut.replay".as_ref())?)?;
//! assert_eq!(play.status(), Status::Won);
//! # Ok(())
//! # }
//! ```

use std::io::{self, BufWriter, ErrorKind, Write};

use surefoot_kit::replay::{Event, Playback};
use surefoot_kit::{Frame, Game, Level, Play, TICKS_PER_SECOND};

use crate::animation::Animation;
use crate::{Error, ReplayFile, frame_to_png};

const LONGEST_GIF_MINUTES: u32 = 20;
/// Browsers slow down a GIF of over 50 frames a second, and this is the next that divides 60.
const FASTEST_GIF: u32 = 30;

/// How a [`screenshot`] or a [`gif()`] is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureOptions {
    /// Whether to draw the game's [overlay](Game::draw_overlay) too.
    pub overlay: bool,
    /// A GIF's rate, from 1 to the default of 30. Its size is about in proportion.
    pub frames_per_second: u32,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self {
            overlay: false,
            frames_per_second: FASTEST_GIF,
        }
    }
}

/// Plays `inputs` until they end or the level is won.
///
/// # Errors
/// If the replay cannot be read or does not repeat.
pub fn run<G: Game>(play: &mut Play<'_, G>, inputs: &ReplayFile) -> Result<(), Error> {
    each_tick(play, inputs, |_| Ok(()))
}

/// A [`run`] that writes one line of JSON to `out` after each tick. If the reader goes away, as
/// `head` does, the play goes on without it.
///
/// # Errors
/// As `run` fails, or if the trace cannot be written.
pub fn trace<G: Game>(
    play: &mut Play<'_, G>,
    inputs: &ReplayFile,
    out: impl Write,
) -> Result<(), Error> {
    let (mut out, mut is_read) = (BufWriter::with_capacity(1 << 16, out), true);
    each_tick(play, inputs, |play| {
        if is_read {
            let hash = play.hash().map_err(Error::new)?;
            is_read = is_still_read(write_tick(&mut out, play, hash))?;
        }
        Ok(())
    })?;
    is_still_read(out.flush()).map(drop)
}

/// The bytes of a PNG file that shows the game as it stands.
///
/// # Errors
/// If the game's screen has no pixels.
pub fn screenshot<G: Game>(play: &Play<'_, G>, options: PictureOptions) -> Result<Vec<u8>, Error> {
    Ok(frame_to_png(&draw(play, options, &mut Vec::new())?))
}

/// The bytes of a looping GIF of `inputs` played on `level`, in real time.
///
/// # Errors
/// As [`run`] and [`screenshot`] fail, or if the play lasts over 20 minutes.
pub fn gif<G: Game>(
    level: Level<'_>,
    inputs: &ReplayFile,
    options: PictureOptions,
) -> Result<Vec<u8>, Error> {
    let last = length_of_gif::<G>(level, inputs)?;
    let rate = options.frames_per_second.clamp(1, FASTEST_GIF);
    let (mut play, mut pixels) = (Play::<G>::new(level), Vec::new());
    let mut animation = Animation::new(&draw(&play, options, &mut pixels)?).map_err(Error::new)?;
    each_tick(&mut play, inputs, |play| {
        let tick = play.tick();
        if tick * rate % TICKS_PER_SECOND < rate || tick == last {
            let frame = draw(play, options, &mut pixels)?;
            animation.add(&frame, tick).map_err(Error::new)?;
        }
        Ok(())
    })?;
    let end = last + TICKS_PER_SECOND / rate;
    animation.finish(end).map_err(Error::new)
}

/// Playing is far quicker than drawing, so what would fail is found first.
fn length_of_gif<G: Game>(level: Level<'_>, inputs: &ReplayFile) -> Result<u32, Error> {
    let mut play = Play::<G>::new(level);
    each_tick(&mut play, inputs, |play| {
        if play.tick() <= LONGEST_GIF_MINUTES * 60 * TICKS_PER_SECOND {
            return Ok(());
        }
        let cause = format_args!("a GIF can show at most {LONGEST_GIF_MINUTES} minutes of play");
        Err(Error::in_file(inputs.path(), cause))
    })?;
    Ok(play.tick())
}

fn each_tick<G: Game>(
    play: &mut Play<'_, G>,
    inputs: &ReplayFile,
    mut then: impl FnMut(&Play<'_, G>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut playback = Playback::new(inputs.replay_for::<G>(play.level())?);
    while let Some(event) = playback.advance(play).map_err(|it| inputs.failure(it))? {
        if let Event::Stepped(_) = event {
            then(play)?;
        }
    }
    Ok(())
}

fn draw<'a, G: Game>(
    play: &Play<'_, G>,
    options: PictureOptions,
    pixels: &'a mut Vec<u8>,
) -> Result<Frame<'a>, Error> {
    let area = usize::from(G::SCREEN.width) * usize::from(G::SCREEN.height);
    pixels.resize(area, 0);
    let frame = Frame::new(pixels, G::SCREEN);
    let mut frame = frame.ok_or_else(|| Error::new("the game's screen is empty"))?;
    play.game().draw(play.level(), &mut frame);
    if options.overlay {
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
