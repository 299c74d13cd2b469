//! The program that every target runs. It knows nothing of any of them: the glue in `targets/`
//! starts it and carries its reports out.

#![no_std]

use surefoot_demo::{Demo, MEADOW_REPLAY, PACK};
use surefoot_kit::replay::{Playback, Replay};
use surefoot_kit::{Pack, Play, Status};

/// Plays meadow to its goal, and calls `report` with each tick and the state hash after it.
///
/// # Errors
/// With the step that failed.
pub fn play(mut report: impl FnMut(u32, u32)) -> Result<(), &'static str> {
    let pack = Pack::open(PACK).map_err(|_| "the pack does not open")?;
    let level = pack.level("meadow").ok_or("the pack has no meadow")?;
    let replay = Replay::read(MEADOW_REPLAY).map_err(|_| "the replay cannot be read")?;

    let mut play = Play::<Demo>::new(level);
    let mut playback = Playback::new(replay);
    while playback
        .advance(&mut play)
        .map_err(|_| "the replay does not repeat")?
        .is_some()
    {
        let hash = play.hash().map_err(|_| "the state cannot be hashed")?;
        report(play.tick(), hash);
    }
    match play.status() {
        Status::Won => Ok(()),
        _ => Err("the replay does not win"),
    }
}
