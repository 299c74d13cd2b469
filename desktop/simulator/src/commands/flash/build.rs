//! Building a game's firmware with cargo.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, io};

use etcetera::BaseStrategy;
use serde_json::Value;
use surefoot_tools::Error;
use surefoot_tools::flash::Board;

use crate::origin::{self, Origin};
use crate::{Project, report};

const TARGET: &str = "thumbv6m-none-eabi";
/// The handheld needs code inlined across crates. Only a workspace's root can ask for that, and a
/// published package has left its root behind.
const PROFILE: [&str; 2] = [
    "--config=profile.release.lto='fat'",
    "--config=profile.release.codegen-units=1",
];

/// Builds the board's binary, from where this program came from, and gives its ELF file.
pub(super) fn build_firmware(project: Project, board: Board) -> Result<PathBuf, Error> {
    match origin::of_this_program() {
        Some(origin) => install(project.firmware_package, &origin, board),
        None => build_in(project.firmware_folder.as_ref(), board),
    }
}

fn build_in(folder: &Path, board: Board) -> Result<PathBuf, Error> {
    origin::check_source(folder).map_err(with_other_ways)?;
    check_target(folder)?;
    // The folder picks the package, whose name may be a dependency's too.
    let messages = compile(
        cargo(folder, "build").args(["--release", "--message-format=json-render-diagnostics"]),
        board,
    )?;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<Value>();
    let executable = |message: Value| message["executable"].as_str().map(PathBuf::from);
    let elf = messages.map_while(Result::ok).filter_map(executable).last();
    elf.ok_or(Error::new("cargo did not say where it put the firmware"))
}

/// An origin never changes, so its firmware is built once and kept in the user's cache.
fn install(package: &str, origin: &Origin, board: Board) -> Result<PathBuf, Error> {
    let folders = etcetera::choose_base_strategy().map_err(Error::new)?;
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((package, origin, board.binary));
    let root = folders
        .cache_dir()
        .join("surefoot")
        .join(format!("{key:x}"));
    let (bin, build) = (root.join("bin"), root.join("build"));
    let elf = bin.join(board.binary);
    if elf.is_file() {
        return Ok(elf);
    }

    fs::create_dir_all(&root).map_err(|error| Error::in_file(&root, error))?;
    check_target(&root)?;
    let mut cargo = cargo(&root, "install");
    cargo
        .args([package, "--locked", "--no-track", "--root"])
        .arg(&root)
        .args(origin.iter().map(|(option, it)| format!("--{option}={it}")))
        // In folders that the user shares, cargo would reuse another revision's crates.
        .env("CARGO_TARGET_DIR", &build)
        .env("CARGO_BUILD_BUILD_DIR", &build);
    // Otherwise cargo tells the user to put the firmware on the PATH.
    let path = env::var_os("PATH").unwrap_or_default();
    if let Ok(path) = env::join_paths(env::split_paths(&path).chain([bin])) {
        cargo.env("PATH", path);
    }
    compile(&mut cargo, board)?;
    // It only takes up room now. A build that was interrupted has left it, to go on from.
    let _ = fs::remove_dir_all(build);
    Ok(elf)
}

/// Has cargo check an empty crate, so that the answer heeds all of the user's configuration.
fn check_target(folder: &Path) -> Result<(), Error> {
    let cannot = |error| Error::new(format_args!("cannot make a temporary folder: {error}"));
    let empty = empty_crate().map_err(cannot)?;
    let output = run(cargo(folder, "check")
        .arg("--manifest-path")
        .arg(empty.path().join("Cargo.toml"))
        .arg("--target-dir")
        .arg(empty.path()))?;
    // Any other failure will come again in the real build, where cargo explains it.
    if String::from_utf8_lossy(&output.stderr).contains("E0463") {
        return Err(with_other_ways(format_args!(
            "Rust's target for the RP2040 is not installed; run `rustup target add {TARGET}`"
        )));
    }
    Ok(())
}

fn empty_crate() -> io::Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    let manifest = "package.name = 'empty'\nlib.path = 'lib.rs'\n[workspace]";
    fs::write(folder.path().join("Cargo.toml"), manifest)?;
    fs::write(folder.path().join("lib.rs"), "#![no_std]")?;
    Ok(folder)
}

fn cargo(folder: &Path, verb: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder).args([verb, "--target", TARGET]);
    command
}

/// Runs a build with its progress on show, and gives its standard output.
fn compile(command: &mut Command, board: Board) -> Result<Vec<u8>, Error> {
    report(format_args!("building the firmware for the {}", board.name));
    let command = command.args(["--bin", board.binary]).args(PROFILE);
    let output = run(command.stderr(Stdio::inherit()))?;
    let built = output.status.success().then_some(output.stdout);
    built.ok_or_else(|| with_other_ways("the firmware did not build; cargo says why above"))
}

fn run(command: &mut Command) -> Result<Output, Error> {
    command.output().map_err(|error| {
        with_other_ways(format_args!(
            "cannot run cargo to build the firmware: {error}; install Rust"
        ))
    })
}

fn with_other_ways(cause: impl std::fmt::Display) -> Error {
    Error::new(format_args!(
        "{cause} (`--levels-only` and `--firmware ELF` need no build)"
    ))
}
