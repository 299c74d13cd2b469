//! The commands behind `tests/run determinism` and `tests/run golden`.

use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Result, anyhow, bail, ensure};
use surefoot_determinism::{Golden, Target, Transcript, resume_snapshots};

const USAGE: &str = "\
usage: determinism compare [TARGET...]   compare every tick with the host's
       determinism planted [TARGET...]   the same, with faults that it must find
       determinism golden [SCENARIO...]  renew the golden hashes; name the scenarios you edited";

/// Rustup ships no `core` for it, so outside CI the suite passes without it.
const OPTIONAL: &str = "thumbv4t-none-eabi";

fn main() -> ExitCode {
    let mut arguments = env::args().skip(1);
    let (command, names) = (arguments.next(), arguments.collect::<Vec<_>>());
    let result = match command.as_deref() {
        Some("compare") => compare(&names, ""),
        Some("planted") => compare(&names, "planted-faults"),
        Some("golden") => renew(&names),
        _ => Err(anyhow!(USAGE)),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}

fn compare(names: &[String], features: &str) -> Result<()> {
    let targets = choose(names)?;
    let host = Transcript::record();
    let name = if cfg!(debug_assertions) {
        "host-debug"
    } else {
        "host"
    };
    let golden = Golden::committed().and_then(|golden| golden.check(&Golden::of(&host)));
    let resumed = golden.and_then(|()| resume_snapshots(&host.to_string()));
    let mut passed = conclude(name, &host, resumed);

    for target in targets {
        let expected = target.expected(&host);
        if target.is_installed() {
            passed &= conclude(target.name, &expected, target.check(&expected, features));
        } else {
            println!(
                "{:<29} NOT RUN: this toolchain has no `core` for it",
                target.name
            );
            passed &= target.name == OPTIONAL && env::var_os("CI").is_none();
        }
    }
    ensure!(passed, "the determinism suite failed");
    Ok(())
}

fn choose(names: &[String]) -> Result<Vec<Target>> {
    let mut targets = Target::all();
    let known: Vec<_> = targets.iter().map(|target| target.name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        bail!("{name} is not one of the targets: {}", known.join(", "));
    }
    targets.retain(|target| names.is_empty() || names.iter().any(|name| name == target.name));
    Ok(targets)
}

/// Prints a target's line, and tells whether it passed.
fn conclude(name: &str, expected: &Transcript, result: Result<usize>) -> bool {
    let (ticks, frames) = (expected.ticks(), expected.frames());
    match &result {
        Ok(resumed) => {
            println!("{name:<29} {ticks} ticks, {frames:>3} frames, {resumed} snapshots: same");
        }
        Err(error) => println!("{name:<29} {error:#}"),
    }
    result.is_ok()
}

fn renew(edited: &[String]) -> Result<()> {
    let (old, new) = (Golden::committed()?, Golden::of(&Transcript::record()));
    old.permit(&new, edited)?;
    fs::write(Golden::PATH, new.to_string())?;
    println!(
        "{} {}",
        if old == new {
            "no change to"
        } else {
            "renewed"
        },
        Golden::PATH
    );
    Ok(())
}
