//! Seeded random worlds, with one file for each feature of the physics.
//!
//! A file's `round` makes a world and plays some ticks in it. Each scenario has its own seed, so
//! adding one changes no other's hashes.

use crate::log::Log;
use crate::random::Random;

macro_rules! scenarios {
    ($($name:ident: $ticks:literal,)*) => {
        $(mod $name;)*

        pub(crate) fn play(log: &mut Log<'_>) {
            $(repeat(stringify!($name), $ticks, $name::round, log);)*
        }
    };
}

// Each scenario, and the least number of ticks that it plays.
scenarios! {
    bodies: 40_000,
    speed: 6_000,
    assists: 20_000,
    player: 24_000,
    queries: 10_000,
    tile_map: 6_000,
    numbers: 6_000,
    geometry: 4_000,
    solids: 6_000,
    crates: 4_000,
    layers: 4_000,
    effects: 4_000,
    edits: 3_000,
    casts: 2_000,
    triggers: 2_000,
    sensors: 2_000,
    patrols: 4_000,
    combat: 2_000,
    stores: 2_000,
    moves: 10_000,
    downs: 6_000,
    runner: 6_000,
}

fn repeat(name: &'static str, ticks: u32, round: fn(&mut Random, &mut Log<'_>), log: &mut Log<'_>) {
    log.start(name);
    let mut random = Random::new(name);
    while log.ticks() < ticks {
        round(&mut random, log);
    }
}
