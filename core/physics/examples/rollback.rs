//! Two players and two lifts under GGRS, the rollback library.
//!
//! `cargo run -p surefoot --features serde --example rollback`
//!
//! A sync test rolls back on every frame, plays those frames again, and compares checksums. To play
//! over a network, start a `P2PSession` instead: it makes the same three requests.

use std::error::Error;

use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use serde::Serialize;
use surefoot::{Controls, Grid, Player, Point, Size, Solid, Terrain, TileMap, Track, Tuning, fx};

const FRAMES: u32 = 10_000;
const FRAMES_ROLLED_BACK: usize = 7;

const MAP: &str = "############
                   #..........#
                   #..........#
                   #..........#
                   #........./#
                   #......../##
                   ############";
const STARTS: [Point; 2] = [Point::new(32, 96), Point::new(128, 96)];
/// A ferry, and a lift that comes down to the floor and crushes whoever stands there.
const ROUTES: [[Point; 2]; 2] = [
    [Point::new(16, 72), Point::new(112, 56)],
    [Point::new(64, 40), Point::new(64, 88)],
];

/// A player's buttons for one frame, a bit each.
type Input = u8;

/// All that changes. The physics keeps nothing of its own, so a copy of this is a snapshot.
#[derive(Clone, Copy, Serialize)]
struct World {
    players: [Player; 2],
    lifts: [Solid; 2],
    tracks: [Track; 2],
    /// For each player, the frames on which a lift carried it, and the times that one crushed it.
    rides: [u32; 2],
    crushes: [u32; 2],
}

impl World {
    fn new() -> Self {
        let [ferry, crusher] = ROUTES.map(|route| Solid::new(route[0], Size::new(32, 8)));
        Self {
            players: STARTS.map(|feet| Player::new(feet, &Tuning::default())),
            lifts: [ferry.one_way(), crusher],
            tracks: [Track::START; 2],
            rides: [0; 2],
            crushes: [0; 2],
        }
    }

    fn step(&mut self, map: &impl Terrain, inputs: [Input; 2]) {
        for ((lift, track), route) in self.lifts.iter_mut().zip(&mut self.tracks).zip(ROUTES) {
            track.step(lift, fx!(0.75), |index| route.get(index).copied());
        }
        let (terrain, tuning) = (map.with_solids(&self.lifts), Tuning::default());
        for (index, player) in self.players.iter_mut().enumerate() {
            let moved = player.step(&terrain, &tuning, controls(inputs[index]));
            self.rides[index] += u32::from(moved.carried != Point::ZERO);
            if moved.crushed {
                self.crushes[index] += 1;
                *player = Player::new(STARTS[index], &tuning);
            }
        }
    }

    /// Postcard writes the same bytes on every machine, which `derive(Hash)` does not.
    fn checksum(&self) -> u128 {
        let mut buffer = [0; 1024];
        let bytes = postcard::to_slice(self, &mut buffer).expect("a world fits in 1 KB");
        let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        crc.checksum(bytes).into()
    }
}

fn controls(input: Input) -> Controls {
    Controls {
        left: input & 1 != 0,
        right: input & 2 != 0,
        down: input & 4 != 0,
        jump: input & 8 != 0,
        ..Controls::default()
    }
}

struct Game;

impl Config for Game {
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = World;
    type Address = ();
}

/// Plays random inputs, with `step` as the game's frame.
fn sync_test(mut step: impl FnMut(&mut World, [Input; 2])) -> Result<World, GgrsError> {
    let mut session = SessionBuilder::<Game>::new()
        .with_check_distance(FRAMES_ROLLED_BACK)
        .start_synctest_session()?;
    let (mut world, mut held) = (World::new(), [0; 2]);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..FRAMES {
        for (player, input) in held.iter_mut().enumerate() {
            if random.u8(..12) == 0 {
                *input = random.u8(..16);
            }
            session.add_local_input(player, *input)?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(world), Some(world.checksum()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    world = cell.load().expect("GGRS loads only what was saved");
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    step(&mut world, [inputs[0].0, inputs[1].0])
                }
            }
        }
    }
    Ok(world)
}

fn main() -> Result<(), Box<dyn Error>> {
    let map = TileMap::from_ascii(Grid::DEFAULT, MAP)?;
    let World { rides, crushes, .. } = sync_test(|world, inputs| world.step(&map, inputs))?;
    println!("{FRAMES} frames in sync: carried on {rides:?} of them, crushed {crushes:?} times");
    Ok(())
}

#[test]
fn ten_thousand_frames_stay_in_sync_while_both_players_ride_and_are_crushed() {
    let map = TileMap::from_ascii(Grid::DEFAULT, MAP).unwrap();
    let world = sync_test(|world, inputs| world.step(&map, inputs)).unwrap();
    assert!(world.rides.iter().all(|&frames| frames > 100));
    assert!(world.crushes.iter().all(|&times| times > 0));
}

#[test]
fn state_that_is_kept_outside_the_world_breaks_the_sync() {
    let map = TileMap::from_ascii(Grid::DEFAULT, MAP).unwrap();
    let mut hidden_tracks = [Track::START; 2];
    let result = sync_test(|world, inputs| {
        world.tracks = hidden_tracks;
        world.step(&map, inputs);
        hidden_tracks = std::mem::replace(&mut world.tracks, [Track::START; 2]);
    });
    assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })));
}
