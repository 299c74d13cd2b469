//! Builds the determinism program for each target, runs it, and compares it with the host.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use defmt_decoder::{DecodeError, Table};
use wait_timeout::ChildExt;

#[test]
#[ignore = "needs qemu-system-arm and the thumbv6m-none-eabi target; tests/run installs them"]
fn an_emulated_cortex_m0_matches_the_host_on_every_tick() {
    let program = build("thumbv6m-none-eabi");
    let mut qemu = Command::new("qemu-system-arm");
    qemu.args([
        "-M",
        "microbit",
        "-nographic",
        "-monitor",
        "none",
        "-serial",
        "none",
    ])
    .args(["-semihosting-config", "enable=on,target=native", "-kernel"]);
    let (output, succeeded) = emulate(qemu, &program);

    let host = host();
    if let Some(difference) = first_difference(&host, &decode_defmt(&program, &output)) {
        panic!("thumbv6m-none-eabi: {difference}");
    }
    assert!(succeeded, "the program did not end cleanly");
    println!("thumbv6m-none-eabi: {} ticks, same", host.len());
}

#[test]
fn a_wrong_missing_or_extra_report_is_named_by_its_tick() {
    let host = host();
    let named = |target: &[String]| first_difference(&host, target).unwrap();
    assert_eq!(first_difference(&host, &host), None);

    let mut wrong = host.clone();
    wrong[41..].fill("42 00000000".into());
    assert!(named(&wrong).starts_with("tick 42 "));
    assert!(named(&host[..99]).starts_with("tick 100 "));
    assert!(named(&[]).starts_with("tick 1 "));
    let extra = [&host[..], &["failed".into()]].concat();
    assert!(named(&extra).starts_with(&format!("tick {} ", extra.len())));
}

fn host() -> Vec<String> {
    let output = Command::new(env!("CARGO_BIN_EXE_determinism"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let reports = String::from_utf8(output.stdout).unwrap();
    reports.lines().map(String::from).collect()
}

fn first_difference(host: &[String], target: &[String]) -> Option<String> {
    let index = (0..host.len().max(target.len())).find(|&at| host.get(at) != target.get(at))?;
    let [host, target] =
        [host, target].map(|lines| lines.get(index).map_or("nothing", |line| line));
    let tick = index + 1;
    Some(format!(
        "tick {tick} differs: the host reports `{host}`, the target `{target}`"
    ))
}

fn build(target: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("determinism");
    let status = Command::new(env!("CARGO"))
        .args([
            "build",
            "--quiet",
            "--locked",
            "--release",
            "--target",
            target,
            "--target-dir",
        ])
        .arg(&folder)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status()
        .unwrap();
    assert!(status.success(), "the program does not build for {target}");
    folder.join(target).join("release/determinism")
}

/// Gives what the program wrote, and whether it succeeded. A hard fault spins for ever, so the
/// emulator is stopped in the end; the reports then show how far it got.
fn emulate(mut emulator: Command, program: &Path) -> (Vec<u8>, bool) {
    let log = program.with_extension("log");
    emulator
        .arg(program)
        .stdin(Stdio::null())
        .stdout(File::create(&log).unwrap());
    let mut child = emulator.spawn().expect("the emulator is not installed");
    if child
        .wait_timeout(Duration::from_secs(120))
        .unwrap()
        .is_none()
    {
        child.kill().unwrap();
    }
    let succeeded = child.wait().unwrap().success();
    (fs::read(log).unwrap(), succeeded)
}

fn decode_defmt(program: &Path, output: &[u8]) -> Vec<String> {
    let table = Table::parse(&fs::read(program).unwrap()).unwrap();
    let table = table.expect("the program has no defmt table");
    let mut decoder = table.new_stream_decoder();
    decoder.received(output);
    let mut lines = Vec::new();
    loop {
        match decoder.decode() {
            Ok(frame) => lines.push(frame.display_message().to_string()),
            Err(DecodeError::UnexpectedEof) => return lines,
            Err(error) => panic!("report {} cannot be decoded: {error}", lines.len() + 1),
        }
    }
}
