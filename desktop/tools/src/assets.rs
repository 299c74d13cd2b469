//! A game's whole build script.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::sprites::Sprites;
use crate::{Error, Levels, Severity};

/// Builds `levels` and `sprites` into the game whose build script calls it, and has cargo call it
/// again when one of their files changes. A fault in a file fails the build, with its place.
///
/// `levels` are in the order of play. Each of `sprites` is an image of equally wide frames side by
/// side, with their names from left to right. Paths start at the package's folder.
///
/// ```no_run
/// surefoot_tools::build_assets(&["levels/first.tmx"], &[("art/hero.png", "STAND JUMP")]);
/// ```
///
/// The game then has `include!(concat!(env!("OUT_DIR"), "/assets.rs"));`, which defines:
///
/// | Name | What it is |
/// |---|---|
/// | `PACK` | The levels with their replays, for [`Pack::open`](surefoot_kit::Pack::open) |
/// | `LEVEL_FILES` | Each level's name and file, so that the simulator can reload it |
/// | `sprites::STAND` and so on | A [`Sprite`](surefoot_kit::Sprite) for each name |
/// | `sprites::COLOURS` | What to give [`set_game_colours`](surefoot_kit::Palette::set_game_colours) |
pub fn build_assets(levels: &[&str], sprites: &[(&str, &str)]) {
    if let Err(error) = build(levels, sprites) {
        tell_cargo("error", error);
    }
}

fn build(level_files: &[&str], strips: &[(&str, &str)]) -> Result<(), Error> {
    let out = env::var_os("OUT_DIR").ok_or(Error::new("call this from a build script"))?;
    let write = |name: &str, contents: &[u8]| {
        let path = Path::new(&out).join(name);
        fs::write(&path, contents).map_err(|error| Error::in_file(&path, error))
    };
    let (pack, sources) = levels(level_files)?;
    let sprites = sprites(strips)?;
    let source = format!(
        r#"/// The built-in levels, for [`Pack::open`](surefoot_kit::Pack::open).
pub static PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/levels.pack"));

/// The name of each built-in level, and the file that it was built from.
pub static LEVEL_FILES: &[(&str, &str)] = &[{sources}];

// A frame may be drawn before any code shows it.
#[allow(dead_code)]
mod sprites {{
{sprites}}}
"#
    );
    write("levels.pack", &pack)?;
    write("assets.rs", source.as_bytes())
}

/// The pack, and the entries of `LEVEL_FILES`.
fn levels(files: &[&str]) -> Result<(Vec<u8>, String), Error> {
    let (mut levels, mut sources) = (Levels::default(), String::new());
    for file in files {
        let known = levels.all_names().count();
        levels.add_file(file.as_ref())?;
        // The folder is left for the compiler to fill in, since a package can be moved.
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?})"#);
        for name in levels.all_names().skip(known) {
            sources += &format!("({name:?}, {path}), ");
        }
    }
    // Cargo would run for ever on a file that is absent, so its folder is watched for it. That
    // also sees a replay that is put beside a level. The package's own folder holds the build.
    let (present, absent): (Vec<_>, Vec<_>) = levels.files.iter().partition(|file| file.exists());
    let beside = files
        .iter()
        .map(Path::new)
        .chain(absent.into_iter().map(PathBuf::as_path));
    let folders = beside.filter_map(Path::parent);
    let folders = folders.filter(|folder| folder.file_name().is_some() && folder.exists());
    folders
        .chain(present.into_iter().map(PathBuf::as_path))
        .for_each(watch);
    for finding in &levels.findings {
        if finding.severity == Severity::Warning {
            tell_cargo("warning", finding);
        }
    }
    // The game is not built yet, so replays go in as they are, and `flash` checks their hashes.
    Ok((levels.to_pack()?, sources))
}

fn sprites(strips: &[(&str, &str)]) -> Result<String, Error> {
    let mut sprites = Sprites::default();
    for (file, names) in strips {
        watch(file.as_ref());
        let names = Vec::from_iter(names.split_whitespace());
        sprites.add_file(file.as_ref(), &names)?;
    }
    Ok(sprites.to_rust())
}

fn watch(file: &Path) {
    tell_cargo("rerun-if-changed", file.display());
}

/// Line by line, so that no line of a message is taken for an instruction.
fn tell_cargo(key: &str, value: impl ToString) {
    for line in value.to_string().lines() {
        println!("cargo::{key}={line}");
    }
}
