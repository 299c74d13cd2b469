//! `new`: a game of your own, copied from the folder `template`.

mod folder;
mod manifest;

use std::path::PathBuf;

use clap::Args;
use surefoot_tools::Error;

use crate::{origin, report};
use folder::Folder;

macro_rules! template {
    ($($path:literal $(from $source:literal)?,)*) => {
        &[$(($path, template!(@ $($source)? $path))),*]
    };
    (@ $source:literal $($_path:literal)?) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/template/", $source))
    };
}

/// Every file but the manifest, with its place in the game.
const FILES: &[(&str, &[u8])] = template![
    ".gitignore" from "gitignore",
    "README.md",
    "art/hero.png",
    "art/lift.png",
    "art/objects.png",
    "art/tiles.png",
    "build.rs",
    "game.tiled-project",
    "levels/first.tmx",
    "levels/objects.tsx",
    "levels/tiles.tsx",
    "src/bin/desktop.rs",
    "src/bin/pico-lcd-1-3.rs",
    "src/bin/picosystem.rs",
    "src/coins.rs",
    "src/draw.rs",
    "src/lib.rs",
    "src/lifts.rs",
    "src/objects.rs",
    "src/tick.rs",
    "src/world.rs",
    "tests/levels.rs",
];

#[derive(Debug, Args)]
pub(crate) struct NewArguments {
    /// A folder that is new or empty. The game is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn new(arguments: &NewArguments) -> Result<(), Error> {
    let folder = Folder::vacant(&arguments.folder)?;
    let name = manifest::package_name(&folder.path());
    let manifest = manifest::write(&name, &folder.path(), origin::of_this_program())?;
    folder.fill(&[FILES, &[("Cargo.toml", manifest.as_bytes())]].concat())?;
    report(format_args!(
        "made the game {name} in {}; go there, and play it with `cargo run`",
        arguments.folder.display()
    ));
    Ok(())
}
