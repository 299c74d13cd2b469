//! What a built-in level promises of the game's private state.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use surefoot_kit::replay::{Playback, Replay};
use surefoot_kit::{Pack, Play, Status};

use crate::{Demo, PACK};

#[test]
fn all_400_monsters_of_swarm_move_in_every_tick_of_its_replay() {
    let swarm = Pack::open(PACK).unwrap().level("swarm").unwrap();
    let mut play = Play::<Demo>::new(swarm);
    let mut playback = Playback::new(Replay::read(swarm.replays().next().unwrap()).unwrap());

    // They arrive with the first tick.
    playback.advance(&mut play).unwrap();
    let mut before = play.game().monsters.clone();
    while play.status() != Status::Won {
        playback.advance(&mut play).unwrap().unwrap();
        let after = &play.game().monsters;
        let pairs = before.all().iter().zip(after.all());
        assert_eq!(pairs.filter(|(was, is)| was != is).count(), 400);
        before = after.clone();
    }
}
