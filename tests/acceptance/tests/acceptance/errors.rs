//! Mistakes get exit code 2 and a message that names the place, and cost no file.

use crate::desk::Desk;

#[test]
fn a_misspelt_button_names_the_file_the_line_and_the_likely_word() {
    let desk = Desk::new()
        .with("in.txt", "5 left\n\n10 Rihgt")
        .with("odd", "1 fly");
    let parts = ["in.txt:3:", "`Rihgt`", "did you mean `right`"];
    desk.assert_refuses(&["run", "meadow", "--inputs", "in.txt"], &parts);
    desk.assert_refuses(&["--replay", "in.txt"], &parts);
    desk.assert_refuses(
        &["run", "meadow", "--inputs", "odd"],
        &["odd:1:", "left, right, up"],
    );
}

#[test]
fn missing_files_are_named_and_the_built_in_levels_listed() {
    let desk = Desk::new().with("in", "1");
    desk.assert_refuses(&["run", "medow", "--inputs", "in"], &["medow:", "meadow"]);
    desk.assert_refuses(&["play", "lost.tmx"], &["lost.tmx:", "no such file\n"]);
    desk.assert_refuses(
        &["run", "meadow", "--inputs", "lost"],
        &["lost: cannot read"],
    );
}

#[test]
fn outputs_that_cannot_be_written_are_named() {
    let desk = Desk::new().with("in", "1");
    let parts = ["no/out: cannot write"];
    desk.assert_refuses(
        &["run", "meadow", "--inputs", "in", "--png", "no/out"],
        &parts,
    );
    desk.assert_refuses(&["--record", "no/out"], &parts);
}

#[test]
fn a_recording_never_replaces_a_file() {
    let desk = Desk::new().with("best", "60 right");
    desk.assert_refuses(&["--record", "best"], &["best:", "new name"]);
    assert_eq!(desk.read("best"), "60 right");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_run_and_leaves_no_recording() {
    let desk = Desk::new();
    for arguments in [&[][..], &["meadow"], &["play", "meadow", "--record", "out"]] {
        desk.assert_refuses(arguments, &["no display", "surefoot run"]);
    }
    assert_eq!(desk.file_count(), 0);
}
