//! Saving, crashing and reloading.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};
use std::{fs, thread};

use surefoot::{Point, fx};

use super::rig::{Jetpack, Rig, hash_after, load, map};
use crate::workbench::{Destination, Key, Watcher, Workbench};

#[test]
fn saving_never_replaces_a_file() {
    let mut rig = Rig::new(None);
    fs::write(rig.path("yard-1.replay"), "mine").unwrap();
    rig.hold(&[Key::Right], 9);
    assert!(
        rig.save_replay()
            .contains("yard-2.replay: its 9 ticks repeat")
    );
    rig.tap(&[Key::F12, Key::F12]);
    assert_eq!(fs::read(rig.path("yard-1.replay")).unwrap(), b"mine");
    assert!(
        fs::read(rig.path("yard-2.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn a_replay_that_does_not_repeat_is_named_as_it_is_saved() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 70);
    let live = fs::read_to_string(rig.path("live.replay")).unwrap();
    fs::write(rig.path("live.replay"), live.replacen("right", "left ", 1)).unwrap();
    assert!(rig.save_replay().contains("does not repeat"));
}

#[test]
fn a_recording_that_is_replaced_in_mid_play_is_written_again_beside_it() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 30);
    fs::write(rig.path("mine"), "mine").unwrap();
    fs::rename(rig.path("mine"), rig.path("live.replay")).unwrap();
    rig.hold(&[Key::Right], 30);
    let end = rig.hash();
    let [level, other, kept] =
        ["yard.tmx", "live.replay", "live-1.replay"].map(|name| rig.path(name));
    rig.bench.finish().unwrap();
    assert_eq!(
        (hash_after(&level, &kept), fs::read(other).unwrap()),
        (end, b"mine".to_vec())
    );
}

#[test]
fn a_crash_leaves_a_replay_that_ends_on_the_fatal_tick() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 7);
    assert!(catch_unwind(AssertUnwindSafe(|| rig.hold(&[Key::Enter], 1))).is_err());
    let (level, replay) = (rig.path("yard.tmx"), rig.path("live.replay"));
    let crash = catch_unwind(|| hash_after(&level, &replay)).unwrap_err();
    assert_eq!(crash.downcast_ref(), Some(&"there is no menu"));
}

#[test]
fn kept_tuning_comes_back_from_the_files_and_spoils_no_saved_replay() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::X], 20);
    rig.tap(&[Key::T, Key::L, Key::K, Key::K, Key::L]);
    rig.hold(&[Key::X], 20);
    rig.save_replay();
    let end = rig.hash();
    rig.tap(&[Key::F6]);
    rig.reload();
    assert!(
        rig.notice().starts_with("Kept thrust, gravity in"),
        "{}",
        rig.notice()
    );
    assert!(rig.bench.sliders().iter().all(|it| !it.is_changed()));
    let level = rig.bench.session.edition().level();
    assert_eq!(level.property("thrust"), Some(fx!(0.51)));
    assert_eq!(level.tuning().gravity, fx!(0.26));
    assert_eq!(
        hash_after(&rig.path("yard.tmx"), &rig.path("yard-1.replay")),
        end
    );
}

#[test]
fn a_half_saved_level_leaves_the_old_one_running() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 60);
    rig.save_level(&map(8)[..300]);
    rig.hold(&[], 1000);
    assert!(
        rig.notice().starts_with("Not reloaded: "),
        "{}",
        rig.notice()
    );
    let (x, ticks) = (rig.feet().x, rig.game().ticks);
    rig.save_level(&map(10));
    assert_eq!(
        (rig.game().ticks, rig.notice().as_str()),
        (ticks, "Reloaded.")
    );
    rig.save_level(&map(8));
    assert_eq!(rig.feet(), Point::new(x, 128));
    rig.hold(&[Key::Left], 1);
    assert!(rig.save_replay().contains("live-1.replay"));
}

#[test]
fn saving_just_after_a_reload_keeps_the_play_from_before_it() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 60);
    let end = rig.hash();
    rig.save_level(&map(8));
    rig.hold(&[], 30);
    assert!(rig.save_replay().contains("its 60 ticks repeat"));
    assert_eq!(
        hash_after(&rig.path("yard-1.pack"), &rig.path("yard-1.replay")),
        end
    );
}

#[test]
fn the_watcher_sees_a_file_that_is_emptied_replaced_or_new() {
    let rig = Rig::new(None);
    let level = rig.path("yard.tmx");
    thread::scope(|scope| {
        let watcher = Watcher::start(scope, &load(&level).unwrap().files, || load(&level));
        let next = || {
            let start = Instant::now();
            loop {
                assert!(
                    start.elapsed() < Duration::from_secs(30),
                    "nothing was read"
                );
                match watcher.reading() {
                    Some(reading) => return reading,
                    None => thread::sleep(Duration::from_millis(5)),
                }
            }
        };
        fs::write(&level, "").unwrap();
        assert!(next().is_err());
        fs::write(rig.path("new"), map(8)).unwrap();
        fs::rename(rig.path("new"), &level).unwrap();
        assert!(next().is_ok());
        fs::write(rig.path("surefoot.toml"), "[").unwrap();
        assert!(next().is_err());
    });
}

#[test]
fn automatic_recordings_are_bounded_and_an_idle_one_is_not_kept() {
    let (rig, archive) = (Rig::new(None), tempfile::tempdir().unwrap());
    let levels = load(&rig.path("yard.tmx")).unwrap();
    let play = |key| {
        let recording = Destination::Archive(archive.path().to_owned());
        let bench = Workbench::<Jetpack>::open(levels.clone(), None, None, recording, "".into());
        let mut bench = bench.unwrap();
        bench.key(key, true).unwrap();
        bench.advance(Duration::from_millis(50)).unwrap();
        bench.finish().unwrap();
        fs::read_dir(&archive).unwrap().count()
    };
    assert_eq!([Key::Tab, Key::Right].map(play), [0, 1]);
    assert_eq!([Key::Right; 220].map(play).last(), Some(&200));
}
