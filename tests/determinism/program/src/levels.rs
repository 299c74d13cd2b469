//! Every replay of every built-in level, with some of its frames and a snapshot.

use surefoot_demo::{Demo, PACK};
use surefoot_kit::replay::{Event, Playback, Replay};
use surefoot_kit::{Frame, Game, Level, Pack, Play, draw_overlay, format};

use crate::Report;

/// A prime, so that frames catch every phase of an animation.
const TICKS_PER_FRAME: u32 = 31;
/// Well into every level, with its monsters and lifts under way.
const SNAPSHOT_TICK: u32 = 300;

pub(crate) fn play(report: &mut dyn FnMut(Report)) {
    for level in Pack::open(PACK).unwrap().levels() {
        let name = level.name();
        assert!(level.replays().next().is_some(), "{name} has no replay");
        for (text, number) in level.replays().zip(1..) {
            report(Report::Replay(name, number));
            replay(level, Replay::read(text).unwrap(), report);
        }
    }
}

fn replay(level: Level<'_>, replay: Replay<'_>, report: &mut dyn FnMut(Report)) {
    let mut play = Play::<Demo>::new(level);
    let mut playback = Playback::new(replay);
    loop {
        match playback.advance(&mut play) {
            Ok(None) => break,
            Ok(Some(Event::Stepped(_))) => {
                report(Report::State(play.hash().unwrap()));
                if play.tick().is_multiple_of(TICKS_PER_FRAME) {
                    draw(&play, report);
                }
                if play.tick() == SNAPSHOT_TICK {
                    save(play.game(), report);
                }
            }
            // The suite compares every tick itself. Stopping at a replay's own hashes would keep it
            // from naming an earlier change in the physics.
            Ok(Some(_)) | Err(_) => {}
        }
    }
    draw(&play, report);
}

// Out of line, so that its buffer and a frame are not on the stack together.
#[inline(never)]
fn save(game: &Demo, report: &mut dyn FnMut(Report)) {
    let mut buffer = [0; size_of::<Demo>()];
    let length = postcard::to_slice(game, &mut buffer).unwrap().len();
    for &bytes in buffer[..length.next_multiple_of(8)].as_chunks().0 {
        report(Report::Snapshot(u64::from_be_bytes(bytes)));
    }
}

/// Reports the game's own frame, and then the same under the overlay.
fn draw(play: &Play<'_, Demo>, report: &mut dyn FnMut(Report)) {
    let (game, level) = (play.game(), play.level());
    let mut pixels = [0; Demo::SCREEN.width as usize * Demo::SCREEN.height as usize];
    let mut frame = Frame::new(&mut pixels, Demo::SCREEN).unwrap();
    game.draw(level, &mut frame);
    report(hash(&frame));
    draw_overlay(level, &game.view(level), game.player(), &mut frame);
    report(hash(&frame));
}

fn hash(frame: &Frame<'_>) -> Report {
    let colours = frame.palette().colours().as_flattened();
    Report::Frame(format::crc(frame.pixels()) ^ format::crc(colours))
}
