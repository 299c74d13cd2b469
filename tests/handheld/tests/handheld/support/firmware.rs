//! Firmware, made with the commands that a user types.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use surefoot_emulator::{Board, Flash, Handheld};

const TARGET: &str = "thumbv6m-none-eabi";

/// Builds replace their output files, so they take turns with whatever reads those.
static BUILT: Mutex<Vec<(String, Firmware)>> = Mutex::new(Vec::new());

/// A board's flash after a UF2 file was copied to it, and the ELF file behind that.
#[derive(Clone)]
pub(crate) struct Firmware {
    pub(crate) flash: Flash,
    pub(crate) elf: Vec<u8>,
}

impl Firmware {
    pub(crate) fn demo(board: Board) -> Self {
        Self::once(board, &binary(board), || uf2(board, &[]))
    }

    pub(crate) fn faulty(board: Board) -> Self {
        let binary = format!("faulty-{}", binary(board));
        Self::once(board, &binary, || {
            let build = ["build", "--release", "--package", "surefoot-faulty"];
            succeed(cargo(&build).args(["--target", TARGET]));
            uf2(board, &["--firmware", elf_path(&binary).to_str().unwrap()])
        })
    }

    pub(crate) fn crowd() -> Self {
        let (board, binary) = (Board::PICOSYSTEM, "crowd-picosystem");
        Self::once(board, binary, || {
            let build = ["build", "--release", "--package", "surefoot-crowd"];
            succeed(cargo(&build).args(["--target", TARGET]));
            uf2(board, &["--firmware", elf_path(binary).to_str().unwrap()])
        })
    }

    /// Switches the board on, with a probe, and waits for its first screen.
    pub(crate) fn boot(&self) -> Handheld {
        let mut handheld = Handheld::boot(&self.flash, Some(&self.elf)).unwrap();
        handheld.run_frames(2).unwrap();
        handheld
    }

    fn once(board: Board, binary: &str, build: impl FnOnce() -> Vec<u8>) -> Self {
        let mut built = BUILT.lock().expect("an earlier build failed");
        if let Some((_, firmware)) = built.iter().find(|(name, _)| name == binary) {
            return firmware.clone();
        }
        let mut flash = Flash::erased(board);
        flash.copy_uf2(&build()).unwrap();
        let elf = fs::read(elf_path(binary)).unwrap();
        built.push((binary.into(), Self { flash, elf }));
        built.last().unwrap().1.clone()
    }
}

/// The file that `surefoot flash` writes, given these arguments too.
pub(crate) fn uf2(board: Board, arguments: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("game.uf2");
    let flash = [
        "flash",
        "--board",
        board.name,
        "--out",
        out.to_str().unwrap(),
    ];
    surefoot(&[&flash, arguments].concat());
    fs::read(out).unwrap()
}

/// What the `surefoot` command prints when it succeeds.
pub(crate) fn surefoot(arguments: &[&str]) -> String {
    succeed(cargo(&["run", "--package", "surefoot-desktop", "--"]).args(arguments))
}

/// Cargo allows no dot in a binary's name.
fn binary(board: Board) -> String {
    board.name.replace('.', "-")
}

fn elf_path(binary: &str) -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(TARGET);
    target.join("release").join(binary)
}

fn cargo(arguments: &[&str]) -> Command {
    let mut command = quiet_cargo();
    command.arg("--locked").args(arguments);
    command
}

pub(crate) fn quiet_cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    // Line tables say which code is the physics. They are not written to flash.
    command.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
    command.arg("--quiet");
    command
}

#[track_caller]
pub(crate) fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success(),
        "{command:?} failed:\n{text}{errors}"
    );
    text
}
