//! Giving a replay the hashes that a game has today.

use core::fmt::Write;

use super::line::Line;
use super::{RecordError, Recorder, Replay, checks};
use crate::{Game, Level, Play, Status};

/// Plays `replay` on `level`, and writes it to `out` as a recording in the game `G`.
///
/// Its inputs and comments are kept word for word. Its own hashes are dropped unchecked.
///
/// # Errors
/// If `out` fails, a property cannot be set, or the state cannot be hashed.
pub fn rehash<G: Game>(
    replay: Replay<'_>,
    level: Level<'_>,
    out: &mut impl Write,
) -> Result<(), RecordError> {
    let mut play = Play::<G>::new(level);
    Recorder::start(&play, &mut *out)?;
    let mut cut_short = false;
    for raw in replay.raw_lines() {
        match Line::read(raw) {
            Ok(Line::Blank) => writeln!(out, "{raw}")?,
            Ok(Line::Event(event)) => {
                writeln!(out, "{raw}")?;
                event.apply(&mut play).map_err(RecordError::Set)?;
                cut_short &= play.status() == Status::Won;
            }
            Ok(Line::Run { ticks, buttons }) => {
                writeln!(out, "{raw}")?;
                let played = (0..ticks).map_while(|_| {
                    cut_short = play.status() == Status::Won;
                    play.step(buttons);
                    (!cut_short).then(|| play.hash().map(checks::of))
                });
                checks::write(out, played.fuse())?;
            }
            _ => {
                if let Some((_, comment)) = raw.split_once('#') {
                    writeln!(out, "#{comment}")?;
                }
            }
        }
    }
    // A hash after ticks that a win leaves unplayed would say that the win came too early.
    if !cut_short {
        writeln!(out, "{}", Line::Hash(play.hash()?))?;
    }
    Ok(())
}
