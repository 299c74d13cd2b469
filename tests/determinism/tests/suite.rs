//! The host's half of the suite, and proof that the suite can fail.

use std::process::Command;
use std::sync::LazyLock;

use surefoot::PHYSICS_VERSION;
use surefoot_determinism::{Golden, Transcript, resume_snapshots};
use surefoot_kit::{Level, Pack};

static HOST: LazyLock<Transcript> = LazyLock::new(Transcript::record);

#[test]
fn the_host_gives_the_golden_hashes() {
    if let Err(change) = Golden::committed().unwrap().check(&Golden::of(&HOST)) {
        panic!("the host {change}");
    }
}

#[test]
fn the_scenarios_are_long_and_meet_every_case_that_they_look_for() {
    assert!(HOST.without_replays().ticks() >= 100_000);
    assert!(HOST.frames() > 0);
    assert_eq!(HOST.unmet_cases(), [""; 0]);
}

#[test]
fn a_wrong_missing_or_extra_report_is_named_by_its_scenario_and_tick() {
    let output = HOST.to_string();
    let lines: Vec<_> = output.lines().collect();
    let difference = |lines: &[&str]| HOST.compare(&lines.join("\n")).unwrap_err().to_string();
    let wrong_at = |index| {
        let mut lines = lines.clone();
        lines[index] = "wrong";
        difference(&lines)
    };
    let first = |start| {
        lines
            .iter()
            .position(|line| line.starts_with(start))
            .unwrap()
    };

    HOST.compare(&output).unwrap();
    assert!(wrong_at(first("scenario player") + 42).contains("in player at tick 42:"));
    assert!(wrong_at(first("frame")).contains("/1 at tick 31: expected `frame "));
    assert!(difference(&lines[..100]).contains("in bodies at tick 100:"));
    assert!(difference(&[]).contains("in bodies at tick 0:"));
    assert!(difference(&[output.trim_end(), "more"]).contains("after the last tick"));
}

#[test]
fn a_snapshot_resumes_in_each_level_and_some_have_monsters_and_lifts() {
    let levels = Pack::open(surefoot_demo::PACK).unwrap().levels();
    let replays = levels.clone().flat_map(|level| level.replays()).count();
    assert_eq!(resume_snapshots(&HOST.to_string()).unwrap(), replays);
    let has = |level: Level<'_>, class| level.objects().any(|object| object.class == class);
    assert!(
        levels
            .into_iter()
            .any(|it| has(it, "monster") && has(it, "lift"))
    );
}

#[test]
fn a_snapshot_that_is_changed_or_missing_does_not_resume() {
    let output = HOST.to_string();
    let fault = |output: &str| resume_snapshots(output).unwrap_err().to_string();
    let (saved, rest): (Vec<_>, Vec<_>) = output.lines().partition(|it| it.starts_with("snapshot"));
    assert!(fault(&rest.join("\n")).contains("no snapshot"));

    // The low bit of a byte changes a value, and leaves the lengths of the others alone.
    let word = u64::from_str_radix(&saved[0]["snapshot ".len()..], 16).unwrap();
    let changed = output.replacen(saved[0], &format!("snapshot {:016x}", word ^ 1 << 56), 1);
    assert!(fault(&changed).contains("resumed, differs at tick 301"));
}

/// The host's hashes, as if the stretch on the line that holds `marker` had given another.
fn changed(marker: &str, version: u16) -> Golden {
    let text = Golden::of(&HOST).to_string();
    let line = text.lines().find(|line| line.contains(marker)).unwrap();
    let [old, new] = [PHYSICS_VERSION, version].map(|version| format!("VERSION {version}"));
    let text = text.replace(line, &format!("{line}0")).replace(&old, &new);
    text.parse().unwrap()
}

#[test]
fn a_change_is_named_by_its_first_stretch() {
    let change = Golden::of(&HOST).check(&changed("4001-6000", PHYSICS_VERSION));
    assert!(
        change
            .unwrap_err()
            .to_string()
            .contains("bodies, ticks 4001-6000")
    );
}

#[test]
fn physics_hashes_are_renewed_only_with_a_higher_version_or_an_edited_scenario() {
    let old = Golden::of(&HOST);
    let new = changed("player", PHYSICS_VERSION);
    let refusal = old.permit(&new, &[]).unwrap_err().to_string();
    assert!(refusal.contains("player, ticks 1-2000, and PHYSICS_VERSION is still"));
    assert!(old.permit(&new, &["bodies".into()]).is_err());

    old.permit(&new, &["player".into()]).unwrap();
    old.permit(&changed("player", PHYSICS_VERSION + 1), &[])
        .unwrap();
    old.permit(&changed("frames", PHYSICS_VERSION), &[])
        .unwrap();
}

#[test]
#[ignore = "needs QEMU and two of Rust's targets; tests/run installs them"]
fn planted_faults_of_byte_order_and_pointer_width_fail_at_their_ticks() {
    let output = Command::new(env!("CARGO_BIN_EXE_determinism"))
        .args(["planted", "thumbv6m-none-eabi", "powerpc-unknown-linux-gnu"])
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let says = |target, words| {
        let mut lines = text.lines();
        lines.any(|line| line.starts_with(target) && line.contains(words))
    };
    assert!(says("powerpc", "differs in bodies at tick 1234:"), "{text}");
    assert!(
        says("thumbv6m", "differs in bodies at tick 4321:"),
        "{text}"
    );
    assert!(!output.status.success());
}
