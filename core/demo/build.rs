//! Turns the levels into a pack, and the art into sprites.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use surefoot_tools::{Levels, Severity, Sprites};

const LEVELS: &[&str] = &["levels/meadow.tmx"];

/// Each image, with the names of its frames from left to right.
const STRIPS: &[(&str, &[&str])] = &[
    (
        "art/goat.png",
        &[
            "STAND", "NOD", "BLINK", "BOUND", "REACH", "GATHER", "PUSH", "JUMP", "FALL", "CHEER",
        ],
    ),
    ("art/banner.png", &["BANNER"]),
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
    for path in LEVELS {
        levels.add_file(path.as_ref())?;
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
    for (path, frames) in STRIPS {
        watch(path);
        sprites.add_strip(path, frames)?;
    }
    Ok(sprites.to_rust())
}

fn watch(file: impl AsRef<Path>) {
    println!("cargo::rerun-if-changed={}", file.as_ref().display());
}
