//! Every built-in level can be won.

use surefoot_demo::{Demo, PACK};
use surefoot_kit::replay::{Playback, Replay, rehash};
use surefoot_kit::{Level, Pack, Play, Status};

/// Each built-in level, with the replay that was packed beside it.
fn replays() -> impl Iterator<Item = (Level<'static>, &'static str)> {
    Pack::open(PACK).unwrap().levels().map(|level| {
        let replay = level.replays().next();
        let replay = replay.unwrap_or_else(|| panic!("{} has no replay", level.name()));
        (level, replay)
    })
}

#[test]
fn every_level_has_a_replay_that_wins_without_dying() {
    for (level, replay) in replays() {
        let name = level.name();
        let mut play = Play::<Demo>::new(level);
        let mut playback = Playback::new(Replay::read(replay).unwrap());
        while playback.advance(&mut play).expect(name).is_some() {
            assert_ne!(play.status(), Status::Dead, "{name}");
        }
        assert_eq!(play.status(), Status::Won, "{name}");
    }
}

#[test]
fn every_packed_replay_has_the_hash_of_every_tick() {
    for (level, replay) in replays() {
        let name = level.name();
        let mut fresh = String::new();
        rehash::<Demo>(Replay::read(replay).unwrap(), level, &mut fresh).unwrap();
        assert!(
            replay.lines().eq(fresh.lines()),
            "refresh it: cargo run -- run {name} --inputs core/demo/levels/{name}.replay --rehash"
        );
    }
}

#[test]
fn rehashing_keeps_the_comments_of_the_lines_that_it_replaces() {
    let (level, mut fresh) = (Pack::open(PACK).unwrap().first(), String::new());
    let stale = Replay::read("1 right # go\nhash 00000000 # by the gate").unwrap();
    rehash::<Demo>(stale, level, &mut fresh).unwrap();
    assert!(fresh.contains("1 right # go\n") && fresh.contains("\n# by the gate\n"));
    assert!(!fresh.contains("00000000"));
}
