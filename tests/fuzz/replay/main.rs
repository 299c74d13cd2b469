//! A replay is refused with its line, or else plays, and is recorded and rehashed without loss.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use surefoot_demo::Demo;
use surefoot_fuzz::mutate;
use surefoot_kit::replay::{Event, Playback, PlaybackError, Recorder, Replay, rehash};
use surefoot_kit::{Level, Pack, Play};

/// A longer replay is read, and only its start is played.
const MOST_EVENTS: usize = 400;

static LEVEL: LazyLock<Level<'_>> = LazyLock::new(|| {
    let pack = Pack::open(include_bytes!("../../formats/version-1/levels.pack"));
    pack.unwrap().first()
});

fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    let replay = match Replay::read(&text) {
        Ok(replay) => replay,
        Err(error) => {
            assert!((1..=text.split(['\r', '\n']).count()).contains(&error.line));
            return assert!(!error.to_string().contains(char::is_control));
        }
    };
    let first = Outcome::of(replay);
    assert!(first.ticks <= replay.ticks());
    first.assert_repeats_from(&first.recording);

    if first.events.len() < MOST_EVENTS
        && let Some(fresh) = rehashed(&text)
    {
        first.assert_repeats_from(&fresh);
        assert_eq!(rehashed(&fresh), Some(fresh));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

struct Outcome<'a> {
    events: Vec<Event<'a>>,
    errors: Vec<PlaybackError>,
    recording: String,
    ticks: u32,
    hash: u32,
}

impl<'a> Outcome<'a> {
    /// Plays on through every error.
    fn of(replay: Replay<'a>) -> Self {
        let (mut play, mut playback) = (Play::<Demo>::new(*LEVEL), Playback::new(replay));
        let (mut events, mut errors, mut recording) = (Vec::new(), Vec::new(), String::new());
        let mut recorder = Recorder::start(&play, &mut recording).unwrap();
        while events.len() < MOST_EVENTS {
            match playback.advance(&mut play) {
                Ok(Some(event)) => {
                    recorder.record(event, &play).unwrap();
                    events.push(event);
                }
                Ok(None) => break,
                Err(error) => errors.push(error),
            }
        }
        recorder.flush(&play).unwrap();
        std::hint::black_box(errors.first().map(PlaybackError::to_string));
        Self {
            events,
            errors,
            recording,
            ticks: play.tick(),
            hash: play.hash().unwrap(),
        }
    }

    fn assert_repeats_from(&self, text: &str) {
        let again = Outcome::of(Replay::read(text).expect(text));
        assert_eq!(again.errors, [], "{text}");
        assert_eq!((&again.events, again.hash), (&self.events, self.hash));
    }
}

/// There is none if it sets too many values.
fn rehashed(text: &str) -> Option<String> {
    let mut fresh = String::new();
    rehash::<Demo>(Replay::read(text).unwrap(), *LEVEL, &mut fresh).ok()?;
    Some(fresh)
}
