//! `check`, and the rules file on the command line.

use crate::desk::{Desk, yard};

#[test]
fn findings_are_warnings_on_standard_error_and_the_exit_is_0() {
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("my rules.toml", "start = [40, 44]");
    let arguments = [
        "check",
        "yard.tmx",
        "--rules",
        "my rules.toml",
        "--json",
        "--png",
        "a.png",
    ];
    let output = desk.surefoot(&arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("is inside a wall"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("\"####################\""));
    assert!(desk.path("a.png").is_file());
}

#[test]
fn every_command_stops_with_rules_that_then_work() {
    let desk = Desk::new()
        .with("yard.tmx", yard(0).replace("solid", "Rocks"))
        .with("wait.replay", "10");
    let commands: [&[&str]; 3] = [
        &["check", "yard.tmx"],
        &["run", "yard.tmx", "--inputs", "wait.replay"],
        &["pack", "yard.tmx", "--out", "yard.pack"],
    ];
    for command in commands {
        desk.assert_refuses(command, &["surefoot.toml", "[layers]\nRocks = \"solid\""]);
    }
    let desk = desk.with("surefoot.toml", "[layers]\nRocks = \"solid\"");
    for command in commands {
        desk.output(command);
    }
    assert!(desk.output(&["check", "yard.pack"]).contains("20 solid"));
    desk.assert_refuses(
        &["check", "yard.tmx", "--rules", "absent.toml"],
        &["absent.toml"],
    );
    desk.assert_refuses(
        &["check", "yard.pack", "--rules", "surefoot.toml"],
        &["packed"],
    );
    desk.assert_refuses(&["check", "yard.tmx", "--level", "moon"], &["moon", "yard"]);
}

#[test]
fn a_built_in_level_is_checked() {
    assert!(Desk::new().output(&["check", "meadow"]).contains("1 goal"));
}
