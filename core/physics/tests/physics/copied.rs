//! The controllers' own source, compiled outside the crate, as a game that copies one compiles it.
#![expect(
    dead_code,
    unreachable_pub,
    reason = "the copies are private, and not all of them is called"
)]

#[path = "../../src/control/patrol.rs"]
mod patrol;
#[path = "../../src/control/player/mod.rs"]
mod player;
#[path = "../../src/control/runner/mod.rs"]
mod runner;

use fastrand::Rng;
use surefoot::{Controls, Momentum, Patrol, Player, Runner, Tuning};

use crate::support::{random, tidy};

#[test]
fn a_copied_controller_plays_as_the_original_does() {
    let (tuning, momentum) = (Tuning::default(), Momentum::default());
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let (map, world) = tidy::level(rng);
        let (body, mut controls) = (tidy::walker(rng, &world), Controls::default());
        let feet = body.feet();
        let mut players = (
            Player::new(feet, &tuning),
            player::Player::new(feet, &tuning),
        );
        let mut runners = (
            Runner::new(feet, &momentum),
            runner::Runner::new(feet, &momentum),
        );
        let mut monsters = (body, body);
        for _ in 0..200 {
            random::press(rng, &mut controls);
            let originals = [
                (players.0.step(map, &tuning, controls), players.0.body),
                (runners.0.step(map, &momentum, controls), runners.0.body),
                (Patrol::DEFAULT.step(&mut monsters.0, map), monsters.0),
            ];
            let copies = [
                (players.1.step(map, &tuning, controls), players.1.body),
                (runners.1.step(map, &momentum, controls), runners.1.body),
                (
                    patrol::Patrol::DEFAULT.step(&mut monsters.1, map),
                    monsters.1,
                ),
            ];
            assert_eq!(copies, originals, "seed {seed}");
        }
    }
}
