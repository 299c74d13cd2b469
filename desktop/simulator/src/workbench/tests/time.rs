//! Pausing, rewinding, tuning and moving the player.

use std::fs;

use surefoot::{Point, Size, fx};
use surefoot_tools::ReplayFile;

use super::rig::{Jetpack, Rig, hash_after, map};
use crate::workbench::view::Target;
use crate::workbench::{Canvas, Key, Workbench};

#[test]
fn time_pauses_steps_slows_and_rewinds() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 30);
    let at_thirty = rig.hash();
    rig.hold(&[Key::Space], 10);
    let at_forty = rig.hash();
    rig.hold(&[Key::P], 50);
    assert_eq!(rig.time(), 40);
    rig.tap(&[Key::Comma; 10]);
    assert_eq!(rig.hash(), at_thirty);
    rig.tap(&[Key::Period; 10]);
    assert_eq!(rig.hash(), at_forty);
    rig.tap(&[Key::Period, Key::P]);
    rig.hold(&[Key::M], 40);
    assert_eq!(rig.time(), 51);
    rig.hold(&[Key::Backspace], 21);
    assert_eq!(rig.hash(), at_thirty);
    rig.hold(&[Key::Backspace], 4000);
    assert_eq!(rig.time(), 0);
}

#[test]
fn whatever_is_done_the_past_is_exact_and_every_recording_repeats() {
    use Key::*;
    for seed in 0..12 {
        let (mut rig, mut random) = (Rig::new(None), fastrand::Rng::with_seed(seed));
        let mut hashes = vec![rig.hash()];
        for _ in 0..150 {
            let (time, before) = (rig.time() as usize, rig.hash());
            match random.u8(..16) {
                0 => rig.save_level(&map(random.usize(7..11))),
                1 => rig.click(Point::new(random.i32(20..640), random.i32(100..440))),
                2 => rig.tap(&[R]),
                3..=5 => rig.tap(&[
                    T,
                    [I, K, K, U][random.usize(..4)],
                    [J, L][random.usize(..2)],
                    T,
                ]),
                6..=8 => {
                    rig.hold(&[Backspace], random.u32(..90));
                    assert_eq!(rig.hash(), hashes[rig.time() as usize], "seed {seed}");
                    continue;
                }
                _ => {
                    let key = [Left, Right, Space, X][random.usize(..4)];
                    for _ in 0..random.u32(1..50) {
                        let time = rig.time();
                        rig.hold(&[key], 1);
                        let end = rig.time();
                        // Sliders and a newer level come in just before the tick.
                        rig.bench.session.seek(time);
                        hashes.truncate(time as usize);
                        hashes.push(rig.hash());
                        rig.bench.session.seek(end);
                        hashes.resize(end as usize + 1, rig.hash());
                    }
                    continue;
                }
            }
            if rig.hash() != before {
                hashes[time] = rig.hash();
            }
        }
        rig.hold(&[Right], 9);
        assert!(rig.save_replay().contains("ticks repeat"), "seed {seed}");
        rig.bench.session.seek(u64::MAX);
        let (end, level) = (rig.hash(), rig.path("yard.tmx"));
        for replay in ["yard-1.replay", "live.replay"] {
            assert_eq!(hash_after(&level, &rig.path(replay)), end, "seed {seed}");
        }
        let earlier = (1..).map(|number| rig.path(&format!("live-{number}.replay")));
        let earlier = earlier.take_while(|path| path.exists());
        let checked = earlier.map(|path| hash_after(&path.with_extension("pack"), &path));
        assert!(checked.count() > 0, "seed {seed}");
    }
}

#[test]
fn rewinding_shows_the_old_level_and_tuning_and_playing_on_brings_back_the_new() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 60);
    let old = rig.hash();
    rig.hold(&[Key::Left], 5);
    rig.tap(&[Key::T, Key::L]);
    rig.save_level(&map(8));
    rig.hold(&[Key::Left], 15);
    rig.hold(&[Key::Backspace], 20);
    assert_eq!((rig.hash(), rig.feet().y), (old, 160));
    let x = rig.feet().x;
    rig.hold(&[], 5);
    assert_eq!(rig.feet(), Point::new(x, 128));
    assert_eq!(rig.game().thrust, fx!(0.51));
}

#[test]
fn a_value_read_on_every_tick_is_tuned_without_disturbing_the_game() {
    let mut rig = Rig::new(None);
    rig.hold(&[Key::Right], 40);
    rig.tap(&[Key::T, Key::K, Key::L]);
    rig.hold(&[], 1);
    assert_eq!(rig.game().ticks, 41);
    assert_eq!(
        rig.bench.session.play().level().tuning().jump_speed,
        fx!(5.6)
    );
}

#[test]
fn the_arc_is_the_jump_that_the_game_then_makes() {
    let mut rig = Rig::new(None);
    rig.hold(&[], 60);
    rig.tap(&[Key::P, Key::T, Key::K, Key::L, Key::L]);
    rig.draw();
    let (_, arc) = rig.bench.arc.clone().unwrap();
    assert!(arc.reach().y > 48 && arc.reach().x > 48, "{arc:?}");
    for &feet in &arc.path[1..] {
        rig.bench.key(Key::Right, true).unwrap();
        rig.bench.key(Key::Space, true).unwrap();
        rig.tap(&[Key::Period]);
        assert_eq!(rig.feet(), feet);
    }
}

#[test]
fn a_click_puts_the_feet_on_that_pixel_or_on_the_ground_above_it() {
    let mut rig = Rig::new(None);
    for (screen, feet) in [((100, 50), (100, 50)), ((31, 170), (31, 160))] {
        rig.draw();
        let mut targets = rig.bench.targets.0.iter();
        let (picture, _) = targets.find(|(_, it)| *it == Target::Picture).unwrap();
        rig.click(picture.corner() + Point::new(screen.0 * 2, screen.1 * 2));
        assert_eq!(rig.feet(), Point::new(feet.0, feet.1));
    }
}

#[test]
fn a_replay_goes_on_after_a_rewind_until_a_button_takes_over() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "40 right\nset thrust 1\nplace 99 60\n60 fire").unwrap();
    let replay = ReplayFile::read(file.path()).unwrap();
    let mut rig = Rig::new(Some(&replay));
    let end = hash_after(&rig.path("yard.tmx"), file.path());
    for _ in 0..2 {
        rig.hold(&[], 70);
        rig.hold(&[Key::Backspace], 50);
        rig.hold(&[], 80);
        assert_eq!(rig.hash(), end);
        rig.tap(&[Key::R]);
    }
    rig.hold(&[Key::Left], 1);
    rig.hold(&[], 99);
    assert!(rig.feet().x <= 40);
}

#[test]
fn it_draws_in_a_window_of_any_size_and_opens_in_one_that_fits_a_laptop() {
    let first = Workbench::<Jetpack>::first_size();
    assert!(first.width <= 1340 && first.height <= 700, "{first:?}");
    let (mut rig, mut canvas) = (Rig::new(None), Canvas::default());
    for (width, height) in [(1, 1), (700, 300), (641, 2000), (2560, 1440)] {
        for key in [Key::T, Key::Minus, Key::T, Key::Equal] {
            rig.tap(&[key; 11]);
            rig.bench.draw(&mut canvas, Size::new(width, height));
            assert_eq!(
                canvas.extent(),
                (width.max(640).into(), height.max(480).into())
            );
        }
    }
}
