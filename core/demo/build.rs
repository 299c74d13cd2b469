//! Turns the levels into a pack, and the art into sprites.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use surefoot_tools::{Levels, Severity, Sprites};

const LEVELS: &[&str] = &["meadow", "caves", "works", "swarm"];

/// Each image in `art`, with the names of its frames from left to right.
const STRIPS: &[(&str, &str)] = &[
    (
        "goat",
        "STAND NOD BLINK BOUND REACH GATHER PUSH JUMP FALL CHEER",
    ),
    (
        "goat-moves",
        "CROUCH CLIMB_1 CLIMB_2 SWIM_1 SWIM_2 WALL_SLIDE DASH SHOVE SPIT HURT",
    ),
    ("monster", "BEETLE_1 BEETLE_2 BEETLE_3 BEETLE_4 SQUASHED"),
    ("mite", "MITE_1 MITE_2 MITE_3 MITE_4"),
    ("boss", "BOSS_1 BOSS_2 BOSS_3 BOSS_4 BOSS_HURT"),
    ("coin", "COIN_1 COIN_2 COIN_3 COIN_4"),
    (
        "checkpoint",
        "FURLED PENNANT_1 PENNANT_2 PENNANT_3 PENNANT_4",
    ),
    ("goal", "FLAG_1 FLAG_2 FLAG_3 FLAG_4"),
    ("seed", "SEED_1 SEED_2"),
    ("puff", "PUFF_1 PUFF_2 PUFF_3 PUFF_4"),
    ("debris", "DEBRIS_1 DEBRIS_2 DEBRIS_3 DEBRIS_4"),
    ("crate", "CRATE"),
    ("lift-solid", "LIFT_LEFT LIFT_MIDDLE LIFT_RIGHT"),
    ("lift-one-way", "PLANK_LEFT PLANK_MIDDLE PLANK_RIGHT"),
    ("lift-crusher", "CRUSHER_LEFT CRUSHER_MIDDLE CRUSHER_RIGHT"),
    ("icons", "COIN_ICON SKULL_ICON BOSS_ICON"),
    (
        "digits",
        "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE SLASH",
    ),
    ("banner", "BANNER"),
    ("ending", "ENDING"),
];

fn main() {
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    fs::write(out.join("levels.pack"), levels()?)?;
    fs::write(out.join("sprites.rs"), sprites()?)?;
    Ok(())
}

fn levels() -> Result<Vec<u8>, Box<dyn Error>> {
    let mut levels = Levels::default();
    for name in LEVELS {
        levels.add_file(format!("levels/{name}.tmx").as_ref())?;
    }
    levels.files.iter().for_each(watch);
    for finding in &levels.findings {
        if finding.severity == Severity::Warning {
            println!("cargo::warning={finding}");
        }
    }
    // The game is not built yet, so replays go in as they are. A test keeps their hashes fresh.
    Ok(levels.to_pack()?)
}

fn sprites() -> Result<String, Box<dyn Error>> {
    let mut sprites = Sprites::default();
    for (name, frames) in STRIPS {
        let path = format!("art/{name}.png");
        watch(&path);
        sprites.add_strip(path, &Vec::from_iter(frames.split(' ')))?;
    }
    Ok(sprites.to_rust())
}

fn watch(file: impl AsRef<Path>) {
    println!("cargo::rerun-if-changed={}", file.as_ref().display());
}
