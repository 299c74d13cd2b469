//! Building the program for a target, and running it there.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use surefoot_emulator::decode_defmt;
use wait_timeout::ChildExt;

use crate::{Transcript, resume_snapshots};

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
/// A program that has gone astray may spin for ever.
const PATIENCE: Duration = Duration::from_secs(120);
const SEMIHOSTING: &str =
    "-nographic -monitor none -serial none -semihosting-config enable=on,target=native -kernel";

/// A release build of the program, and the way to run it.
pub struct Target {
    /// Rust's name for it, or a name that starts with `host`.
    pub name: &'static str,
    triple: Option<&'static str>,
    emulator: Vec<&'static str>,
    uses_defmt: bool,
    has_levels: bool,
}

impl Target {
    /// The host with and without features, and every line of `targets.txt`.
    pub fn all() -> Vec<Self> {
        let host = |name, has_levels| Self {
            name,
            triple: None,
            emulator: Vec::new(),
            uses_defmt: false,
            has_levels,
        };
        let emulated = include_str!("../targets.txt").lines().filter_map(|line| {
            let mut words = line.split_whitespace();
            let name = words.next().filter(|&word| word != "#")?;
            Some(Self {
                name,
                triple: Some(name),
                uses_defmt: words.next() == Some("defmt"),
                emulator: words.collect(),
                has_levels: true,
            })
        });
        let hosts = [host("host-release", true), host("host-no-features", false)];
        hosts.into_iter().chain(emulated).collect()
    }

    /// Whether the toolchain has `core` for it, counting a sysroot that is named in its flags.
    pub fn is_installed(&self) -> bool {
        let Some(triple) = self.triple else {
            return true;
        };
        let variable = format!("CARGO_TARGET_{triple}_RUSTFLAGS")
            .to_uppercase()
            .replace('-', "_");
        let answer = Command::new("rustc")
            .args(env::var(variable).unwrap_or_default().split_whitespace())
            .args(["--print", "target-libdir", "--target", triple])
            .output();
        answer
            .is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    }

    /// The part of the host's transcript that this build must repeat.
    pub fn expected(&self, host: &Transcript) -> Transcript {
        if self.has_levels {
            host.clone()
        } else {
            host.without_replays()
        }
    }

    /// Builds the program with these extra `features`, runs it, compares its reports, and resumes
    /// its snapshots. Gives the number of those.
    ///
    /// # Errors
    /// If it does not build or run, or with the first tick that differs.
    pub fn check(&self, expected: &Transcript, features: &str) -> Result<usize> {
        let program = self.build(features)?;
        let log = program.with_extension("log");
        let mut child = self
            .command(&program)
            .current_dir(FOLDER)
            .stdin(Stdio::null())
            .stdout(File::create(&log)?)
            .spawn()
            .with_context(|| format!("cannot start {}", self.emulator.first().unwrap_or(&"it")))?;
        if child.wait_timeout(PATIENCE)?.is_none() {
            child.kill()?;
        }
        let status = child.wait()?;

        let output = fs::read(log)?;
        let output = if self.uses_defmt {
            decode_defmt(&fs::read(program)?, &output)?.join("\n")
        } else {
            String::from_utf8_lossy(&output).into()
        };
        expected.compare(&output)?;
        ensure!(status.success(), "ended with {status}");
        resume_snapshots(&output)
    }

    fn build(&self, features: &str) -> Result<PathBuf> {
        // The folder that this program was built in already holds most of what is needed.
        let this = env::current_exe()?;
        let folder = this.ancestors().nth(2).context("run this through cargo")?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(Path::new(FOLDER).join("program"))
            .args([
                "rustc",
                "--quiet",
                "--locked",
                "--release",
                "--bin",
                "determinism-program",
            ])
            .args(["--features", features, "--target-dir"])
            .arg(folder)
            .args((!self.has_levels).then_some("--no-default-features"));
        if let Some(triple) = self.triple {
            cargo.args(["--target", triple]);
            if triple.contains("-linux-") {
                // It links as the bare targets do, with no cross compiler.
                cargo.args([
                    "--",
                    "-Clinker=rust-lld",
                    "-Crelocation-model=static",
                    "-Cpanic=abort",
                ]);
            }
        }
        ensure!(cargo.status()?.success(), "does not build");

        let extension = match self.triple {
            Some(triple) if triple.starts_with("wasm") => "wasm",
            Some(_) => "",
            None => env::consts::EXE_EXTENSION,
        };
        let release = folder.join(self.triple.unwrap_or_default()).join("release");
        Ok(release
            .join("determinism-program")
            .with_extension(extension))
    }

    fn command(&self, program: &Path) -> Command {
        let Some((emulator, arguments)) = self.emulator.split_first() else {
            return Command::new(program);
        };
        let mut command = Command::new(emulator);
        command.args(arguments);
        if emulator.starts_with("qemu-system") {
            command.args(SEMIHOSTING.split(' '));
        }
        command.arg(program);
        command
    }
}
