//! Any pack that opens is safe for the demo to play and draw, and can be packed again.

#![no_main]

mod extreme;
mod mutate;

use std::hint::black_box;

use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use surefoot_demo::Demo;
use surefoot_kit::format::{HEADER_LENGTH, crc};
use surefoot_kit::replay::{Recorder, Replay};
use surefoot_kit::{Buttons, Frame, Game, Level, Pack, Play};
use surefoot_tools::Levels;

/// Long enough to die and come back.
const TICKS: usize = 72;

fuzz_target!(|input: &[u8]| {
    let mut bytes = input.to_vec();
    let mut random = Rng::with_seed(repair(&mut bytes).unwrap_or(0).into());
    let pack = match Pack::open(&bytes) {
        Ok(pack) => pack,
        Err(error) => return drop(black_box(error.to_string())),
    };
    for level in pack.levels() {
        let rooms = Vec::from_iter(level.entrances().chain([level]));
        play(random.choice(rooms).unwrap(), &mut random);
    }
    if let Ok(again) = Levels::built_in(pack).to_pack() {
        Pack::open(&again).expect("what is packed is valid");
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    match mutate::pack(&data[..size], &mut Rng::with_seed(seed.into())) {
        Some(pack) if pack.len() <= max_size => {
            data[..pack.len()].copy_from_slice(&pack);
            pack.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
});

/// Makes the header's length and CRC agree with the rest, and gives the CRC.
fn repair(pack: &mut [u8]) -> Option<u32> {
    let (length, crc) = (pack.len() as u32, crc(pack.get(HEADER_LENGTH..)?));
    pack[12..16].copy_from_slice(&length.to_le_bytes());
    pack[16..20].copy_from_slice(&crc.to_le_bytes());
    Some(crc)
}

/// Does what the handheld does with a level, which is played even if the game objects to it.
fn play(level: Level<'_>, random: &mut Rng) {
    black_box(Vec::from_iter(level.replays().map(Replay::read)));
    let mut play = Play::<Demo>::new(level);
    Recorder::start(&play, String::new()).unwrap();

    let mut pixels = [0; 240 * 240];
    let mut frame = Frame::new(&mut pixels, Demo::SCREEN).unwrap();
    let (mut buttons, drawn_at) = (Buttons::NONE, random.usize(..TICKS));
    for tick in 0..TICKS {
        if tick == drawn_at {
            play.game().draw(&level, &mut frame);
            play.game().draw_overlay(&level, &mut frame);
        }
        if tick % 6 == 0 {
            let held = Buttons::NAMED.into_iter().filter(|_| random.u8(..5) < 2);
            buttons = held.fold(Buttons::NONE, |all, (_, button)| all | button);
        }
        play.step(buttons);
    }
    play.game().draw(&level, &mut frame);
    play.hash().unwrap();
}
