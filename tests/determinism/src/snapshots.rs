//! Going on, here, from the snapshots that a target saved.

use anyhow::{Context, Result, ensure};
use surefoot_demo::{Demo, PACK};
use surefoot_determinism_program::Report;
use surefoot_kit::replay::{Event, Playback, Replay};
use surefoot_kit::{Buttons, Game, Level, Pack, Play, state_hash};

/// Restores the snapshot of each replay in a target's `output`, plays the rest of the replay from
/// it, and compares each tick with the hash that the target reported. Gives how many there were.
///
/// # Errors
/// With the replay whose snapshot is missing or unreadable, or the first tick that differs.
pub fn resume_snapshots(output: &str) -> Result<usize> {
    let pack = Pack::open(PACK)?;
    let lines: Vec<_> = output.lines().collect();
    let mut resumed = 0;
    for part in lines.chunk_by(|_, line| !line.starts_with("replay ")) {
        for level in pack.levels() {
            for (replay, number) in level.replays().zip(1..) {
                if part[0] == Report::Replay(level.name(), number).to_string() {
                    resume(level, replay, part)?;
                    resumed += 1;
                }
            }
        }
    }
    Ok(resumed)
}

fn resume(level: Level<'_>, replay: &str, lines: &[&str]) -> Result<()> {
    let name = lines[0];
    let (mut bytes, mut hashes, mut saved_at) = (Vec::new(), Vec::new(), None);
    for (kind, value) in lines.iter().filter_map(|line| line.split_once(' ')) {
        if kind == "state" {
            hashes.push(u32::from_str_radix(value, 16)?);
        } else if kind == "snapshot" {
            bytes.extend(u64::from_str_radix(value, 16)?.to_be_bytes());
            saved_at = Some(hashes.len());
        }
    }
    let saved_at = saved_at.with_context(|| format!("{name} has no snapshot"))?;
    let mut game: Demo = postcard::from_bytes(&bytes)
        .with_context(|| format!("the snapshot of {name} cannot be read"))?;

    let ticks = (1..).zip(buttons(level, replay)).zip(hashes);
    for ((tick, buttons), hash) in ticks.skip(saved_at) {
        game.step(&level, buttons);
        let is_same = state_hash(&game)? == hash;
        ensure!(is_same, "{name}, resumed, differs at tick {tick}");
    }
    Ok(())
}

/// What a replay holds on each tick. Only its playback can say, and that needs a play of its own.
fn buttons(level: Level<'_>, replay: &str) -> Vec<Buttons> {
    let mut play = Play::<Demo>::new(level);
    let mut playback = Playback::new(Replay::read(replay).expect("the target played it"));
    let events = std::iter::from_fn(|| playback.advance(&mut play).transpose());
    let held = events.filter_map(|event| match event {
        Ok(Event::Stepped(buttons)) => Some(buttons),
        _ => None,
    });
    held.collect()
}
