//! The first level asks something of the player.

use surefoot_demo::{Demo, MEADOW_REPLAY, PACK};
use surefoot_kit::replay::{Playback, Replay};
use surefoot_kit::{Pack, Play, Status};

/// The status after each tick of a replay.
fn play(replay: &str) -> Vec<Status> {
    let mut play = Play::<Demo>::new(Pack::open(PACK).unwrap().level("meadow").unwrap());
    let mut playback = Playback::new(Replay::read(replay).unwrap());
    std::iter::from_fn(|| playback.advance(&mut play).unwrap().map(|_| play.status())).collect()
}

#[test]
fn holding_right_does_not_reach_the_goal() {
    assert!(!play("3600 right").contains(&Status::Won));
}

#[test]
fn the_goal_cannot_be_reached_without_dropping_through_a_platform() {
    let inputs = MEADOW_REPLAY
        .lines()
        .filter(|line| line.starts_with(char::is_numeric));
    let never_down: String = inputs
        .map(|line| line.replace(" down", "") + "\n")
        .collect();
    let never_down = never_down + &"30 right jump\n5 right\n".repeat(100);
    assert!(!play(&never_down).contains(&Status::Won));
}
