//! Whatever the command writes, it costs no file, and a closed pipe is no fault.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::desk::Desk;

/// Every command that writes a file, with `OUT` for its name.
const WRITERS: [&str; 7] = [
    "pack meadow.tmx --out OUT",
    "flash meadow.tmx --board picosystem --levels-only --out OUT",
    "run meadow.tmx --inputs in --png OUT",
    "run meadow.tmx --inputs in --gif OUT",
    "check meadow.tmx --png OUT",
    "prove meadow.tmx --seconds 0.001 --out /dev/null --png OUT",
    "prove near.tmx --rules near.toml --out OUT",
];

fn desk() -> Desk {
    Desk::with_meadow()
        .with("in", "9 right")
        .with("near.tmx", crate::desk::yard(0))
        .with("near.toml", "goal = [90, 24]")
}

/// What it prints. A search that runs out of time exits with 3.
#[track_caller]
fn succeed(desk: &Desk, command: &str) -> Vec<u8> {
    let output = desk.shell(command).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(0 | 3)),
        "{command}: {message}"
    );
    output.stdout
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    for command in WRITERS
        .into_iter()
        .chain(["run meadow --inputs OUT --rehash"])
    {
        let desk = desk().with("OUT", if command.contains("rehash") { "9" } else { "" });
        succeed(&desk, command);
        let (old, files) = (fs::read(desk.path("OUT")).unwrap(), desk.file_count());
        let output = desk.limited("-f 0", command).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(fs::read(desk.path("OUT")).unwrap() == old, "{command}");
        assert!(
            message.contains("OUT: cannot write it"),
            "{command}: {message}"
        );
        assert_eq!((output.status.code(), desk.file_count()), (Some(2), files));
    }
}

#[test]
fn a_link_is_written_through_and_permissions_are_kept() {
    for command in WRITERS {
        let desk = desk();
        let (link, file) = (desk.path("OUT"), desk.path("far/file"));
        fs::create_dir(desk.path("far")).unwrap();
        symlink("far/file", &link).unwrap();
        succeed(&desk, command);
        fs::write(&file, "").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        succeed(&desk, command);
        let written = fs::metadata(&file).unwrap();
        assert!(link.is_symlink() && written.len() > 0, "{command}");
        assert_eq!(written.permissions().mode() & 0o777, 0o640, "{command}");
    }
}

#[test]
fn standard_output_gets_the_file_and_nothing_else() {
    // A picture of a search differs with the time that it had.
    for command in WRITERS.into_iter().filter(|it| !it.contains("--seconds")) {
        let (desk, printing) = (
            desk().with("log", "old"),
            command.replace("OUT", "/dev/stdout"),
        );
        succeed(&desk, command);
        let file = fs::read(desk.path("OUT")).unwrap();
        assert!(succeed(&desk, &printing) == file, "{command}");
        succeed(&desk, &format!("{printing} >> log"));
        assert!(
            fs::read(desk.path("log")).unwrap() == [b"old", &*file].concat(),
            "{command}"
        );
    }
}

#[test]
fn an_output_never_replaces_an_input() {
    let desk = desk();
    symlink("meadow.png", desk.path("link")).unwrap();
    let commands = WRITERS.map(|it| it.replace("near.tmx", "meadow.tmx"));
    for command in commands
        .iter()
        .map(String::as_str)
        .chain(["meadow.tmx --record OUT"])
    {
        for input in ["./meadow.tmx", "meadow.tsx", "link"] {
            let (before, command) = (
                fs::read(desk.path(input)).unwrap(),
                command.replace("OUT", input),
            );
            desk.assert_refuses(&Vec::from_iter(command.split(' ')), &[input, "it will not"]);
            assert!(fs::read(desk.path(input)).unwrap() == before, "{command}");
        }
    }
    desk.assert_refuses(
        &["run", "meadow", "--inputs", "in", "--png", "./in"],
        &["./in:"],
    );
    let twice = [
        "run", "meadow", "--inputs", "in", "--png", "a", "--gif", "./a",
    ];
    desk.assert_refuses(&twice, &["a file each"]);
}

#[test]
fn closed_pipes_change_no_exit_code() {
    let desk = desk();
    for (command, code) in [
        ("--help", 0),
        ("--version", 0),
        ("--wrong", 2),
        ("play", 2),
        ("check absent", 2),
        ("check meadow.tmx", 0),
        ("check meadow.tmx --json", 0),
        ("run meadow --inputs in", 0),
        ("run meadow --inputs in --trace", 0),
        ("run meadow --inputs in --gif /dev/stdout", 0),
        ("prove near.tmx --rules near.toml", 0),
        ("prove near.tmx --rules near.toml --json", 0),
        ("pack meadow --out out", 0),
        ("flash --board picosystem --levels-only --out out", 0),
        ("new game", 0),
    ] {
        let closed = || Stdio::from(io::pipe().unwrap().1);
        let status = desk
            .shell(command)
            .stdout(closed())
            .stderr(closed())
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{command}");
    }
}
