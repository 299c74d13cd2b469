//! The files in `version-1` were written by the first release, and every later one must open them.
//! When a test here fails, mend the reader. Never change the files.

mod pack;
mod replay;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use surefoot_kit::format::crc;
use surefoot_kit::{Level, Pack};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("version-1")
        .join(name)
}

const PACK: &[u8] = include_bytes!("../../version-1/levels.pack");
const REPLAY: &str = include_str!("../../version-1/yard.replay");

fn level(name: &str) -> Level<'static> {
    Pack::open(PACK).unwrap().level(name).unwrap()
}

#[test]
fn the_files_are_as_they_were_released() {
    for (name, checksum) in [
        ("cave.ldtk", 0xf49c_746a),
        ("levels.pack", 0x5745_8c1b),
        ("surefoot.toml", 0x6679_b73a),
        ("tiles.png", 0xd544_db39),
        ("yard.replay", 0x54eb_148f),
        ("yard.tmx", 0xacfd_d5eb),
    ] {
        assert_eq!(crc(&fs::read(path(name)).unwrap()), checksum, "{name}");
    }
}
