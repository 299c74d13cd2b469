//! A replay always opens and plays. Its hashes hold until the game or the physics has a new version.

use serde::Serialize;
use surefoot::{Body, PHYSICS_VERSION, Point, Size};
use surefoot_demo::Demo;
use surefoot_kit::replay::{Cause, Mismatch, Playback, PlaybackError, Replay, rehash};
use surefoot_kit::{Buttons, Frame, Game, Level, Play, Status, View};

use crate::{REPLAY, level};

/// Plays to the end, whatever differs on the way. It gives each event as a line, too.
fn play<G: Game>(
    text: &str,
    level: Level<'static>,
) -> (Play<'static, G>, Vec<Mismatch>, Vec<String>) {
    let (mut play, mut playback) = (Play::new(level), Playback::new(Replay::read(text).unwrap()));
    let (mut mismatches, mut events) = (Vec::new(), Vec::new());
    loop {
        match playback.advance(&mut play) {
            Ok(Some(event)) => events.push(event.to_string()),
            Ok(None) => return (play, mismatches, events),
            Err(PlaybackError::Mismatch(mismatch)) => mismatches.push(mismatch),
            Err(error) => panic!("{error}"),
        }
    }
}

fn first_cause<G: Game>(text: &str, level: Level<'static>) -> Cause {
    play::<G>(text, level).1[0].cause
}

#[test]
fn every_line_and_button_plays_as_it_was_recorded() {
    let replay = Replay::read(REPLAY).unwrap();
    assert_eq!((replay.game(), replay.ticks()), (Some(Demo::ID), 169));
    let (_, _, events) = play::<Later>(REPLAY, level("yard"));
    let runs = events.chunk_by(String::eq).map(|run| (run.len(), &*run[0]));
    assert_eq!(
        Vec::from_iter(runs),
        [
            (1, "set gravity 0.3"),
            (10, "1 left"),
            (20, "1 right"),
            (5, "1 up fire"),
            (1, "restart"),
            (30, "1 right dash"),
            (20, "1 right jump"),
            (1, "set lives -1.5"),
            (1, "place 136 112"),
            (20, "1 up"),
            (5, "1 down menu"),
            (3, "1"),
            (40, "1 right"),
            (1, "place 378 60"),
            (16, "1"),
        ]
    );
}

#[test]
fn it_reaches_its_recorded_hashes_unless_a_version_has_risen() {
    let (play, mismatches, _) = play::<Demo>(REPLAY, level("yard"));
    let excuse = match (Demo::VERSION, PHYSICS_VERSION) {
        (1, 1) => None,
        (1, _) => Some(Cause::OtherPhysics(1)),
        _ => Some(Cause::OtherGameVersion(1)),
    };
    assert_eq!(
        mismatches.iter().find(|it| Some(it.cause) != excuse),
        None,
        "if this change is meant, raise the demo's `VERSION` or `PHYSICS_VERSION`"
    );
    assert!(play.status() == Status::Won || !mismatches.is_empty());
}

#[test]
fn a_later_game_names_its_version_as_the_cause_and_can_rehash_it() {
    for text in [REPLAY, &REPLAY.replace("game-version 1\n", "")] {
        assert_eq!(
            play::<Later>(text, level("yard")).1[0].to_string(),
            "the play differs from the recording at tick 1: it was recorded in version 1 of the game"
        );
    }
    let mut fresh = String::new();
    rehash::<Later>(Replay::read(REPLAY).unwrap(), level("yard"), &mut fresh).unwrap();
    assert_eq!(play::<Later>(&fresh, level("yard")).1, []);
    assert_eq!(
        first_cause::<Demo>(&fresh, level("yard")),
        Cause::OtherGameVersion(Later::VERSION)
    );
}

#[test]
fn its_other_lines_name_the_other_causes() {
    let current = REPLAY.replace(
        "game-version 1",
        &format!("game-version {}", Later::VERSION),
    );
    let cause = |old, new| first_cause::<Later>(&current.replace(old, new), level("yard"));
    assert_eq!(cause("physics 1", "physics 0"), Cause::OtherPhysics(0));
    assert_eq!(cause("game surefoot-demo", "game chess"), Cause::OtherGame);
    // This holds only while the layout's checksum is worked out as it was.
    assert_eq!(
        cause("level 69ea394d", "level 00000000"),
        Cause::OtherTuning
    );
    assert_eq!(
        first_cause::<Later>(REPLAY, level("parts")),
        Cause::OtherLevel
    );
}

/// The demo as a later release might have it, with nothing of today's state. It is never won.
#[derive(Clone, Serialize)]
struct Later(Body);

impl Game for Later {
    const ID: &'static str = Demo::ID;
    const VERSION: u32 = Demo::VERSION + 1;
    const SCREEN: Size = Demo::SCREEN;

    fn start(level: &Level<'_>) -> Self {
        Self(Body::standing_at(level.start(), Size::new(8, 8)))
    }

    fn step(&mut self, _level: &Level<'_>, _buttons: Buttons) -> Status {
        Status::Playing
    }

    fn draw(&self, _level: &Level<'_>, _frame: &mut Frame<'_>) {}

    fn player(&self) -> &Body {
        &self.0
    }

    fn place_player(&mut self, _level: &Level<'_>, feet: Point) {
        self.0 = Body::standing_at(feet, self.0.size());
    }

    fn view(&self, _level: &Level<'_>) -> View {
        unreachable!("nothing is drawn")
    }
}
