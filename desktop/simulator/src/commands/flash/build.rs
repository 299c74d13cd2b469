//! Building a game's firmware with cargo.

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
const OTHER_WAYS: &str = "`--levels-only` and `--firmware ELF` need no build";

impl Project {
    /// Builds the board's binary, and gives its ELF file.
    pub(super) fn build_firmware(&self, board: Board) -> Result<PathBuf, Error> {
        match origin::of_this_program() {
            Some(origin) => self.install(board, &origin),
            None => self.build_in_checkout(board),
        }
    }

    fn build_in_checkout(&self, board: Board) -> Result<PathBuf, Error> {
        let folder = Path::new(self.firmware_folder);
        if !folder.join("Cargo.toml").is_file() {
            let cause = "the source that this program was built from is gone, so it cannot build \
                         the firmware; install the program again";
            return Err(Error::in_file(folder, format!("{cause} ({OTHER_WAYS})")));
        }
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

    fn install(&self, board: Board, origin: &Origin) -> Result<PathBuf, Error> {
        let folders = etcetera::choose_base_strategy().map_err(Error::new)?;
        let root = folders
            .cache_dir()
            .join("surefoot")
            .join(self.firmware_package);
        fs::create_dir_all(&root).map_err(|error| Error::in_file(&root, error))?;
        check_target(&root)?;
        // In a target folder that the user shares, cargo would reuse another revision's crates.
        let target = tempfile::tempdir_in(&root).map_err(|error| Error::in_file(&root, error))?;
        compile(
            cargo(&root, "install")
                .args([self.firmware_package, "--locked"])
                .args(origin.iter().map(|(option, it)| format!("--{option}={it}")))
                .arg("--target-dir")
                .arg(target.path())
                .arg("--root")
                .arg(&root),
            board,
        )?;
        Ok(root.join("bin").join(board.binary))
    }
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
        return Err(Error::new(format_args!(
            "Rust's target for the RP2040 is not installed; run `rustup target add {TARGET}` \
             ({OTHER_WAYS})"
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
    let output = run(command
        .args(["--bin", board.binary])
        .stderr(Stdio::inherit()))?;
    let built = output.status.success().then_some(output.stdout);
    built.ok_or(Error::new(
        "the firmware did not build; cargo says why above",
    ))
}

fn run(command: &mut Command) -> Result<Output, Error> {
    command.output().map_err(|error| {
        Error::new(format_args!(
            "cannot run cargo to build the firmware: {error}; install Rust ({OTHER_WAYS})"
        ))
    })
}
