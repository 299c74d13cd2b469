//! An empty folder to run the command in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub(crate) const MEADOW_MAP: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../core/demo/levels/meadow.tmx"
);

pub(crate) const MEADOW_FILES: [&str; 3] = ["meadow.tmx", "meadow.tsx", "meadow.png"];
const PROGRAM: &str = env!("CARGO_BIN_EXE_surefoot-under-test");

pub(crate) fn meadow_file(name: &str) -> Vec<u8> {
    fs::read(Path::new(MEADOW_MAP).with_file_name(name)).unwrap()
}

/// The Tiled map of another project, with its own art and slopes.
pub(crate) fn foreign_level() -> String {
    let levels = std::env::var("SUREFOOT_LEVELS").expect("SUREFOOT_LEVELS is not set");
    format!("{levels}/phaser-tilemap-posts/post-5/assets/tilemaps/level.tmx")
}

/// An infinite map of a floor and a start, whose top left cell has this column and row.
pub(crate) fn yard(corner: i32) -> String {
    let (floor, x, y) = (corner + 2, corner * 16 + 40, corner * 16 + 32);
    let cells = ["1"; 20].join(",");
    format!(
        r#"<map orientation="orthogonal" infinite="1" width="1" height="1" tilewidth="16" tileheight="16">
          <tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
          <layer name="solid"><data encoding="csv">
            <chunk x="{corner}" y="{floor}" width="20" height="1">{cells}</chunk>
          </data></layer>
          <objectgroup><object type="start" x="{x}" y="{y}"><point/></object></objectgroup>
        </map>"#
    )
}

/// The working folder, and the user's data folder.
pub(crate) struct Desk(TempDir, TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap(), TempDir::new().unwrap())
    }

    pub(crate) fn with_meadow() -> Self {
        let add = |desk: Self, name| desk.with(name, meadow_file(name));
        MEADOW_FILES.into_iter().fold(Self::new(), add)
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Where the demo's automatic recording of this name goes.
    pub(crate) fn recording(&self, name: &str) -> PathBuf {
        self.1
            .path()
            .join("surefoot/recordings/surefoot-demo")
            .join(name)
    }

    pub(crate) fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// The command, with no display, and no drives but the folders in `mounts`.
    pub(crate) fn surefoot(&self, arguments: &[&str]) -> Command {
        self.command(PROGRAM, arguments)
    }

    /// The command, with its arguments as they are typed at a shell.
    pub(crate) fn shell(&self, arguments: &str) -> Command {
        self.limited("-c 0", arguments)
    }

    /// The same, under a `ulimit`.
    pub(crate) fn limited(&self, limit: &str, arguments: &str) -> Command {
        let script = format!(r#"ulimit {limit} && exec "$0" {arguments}"#);
        self.command("sh", &["-c", &script, PROGRAM])
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(&self.0)
            .env("SUREFOOT_MOUNTS", self.path("mounts"))
            .env("XDG_DATA_HOME", self.1.path())
            .env_remove("DISPLAY");
        command
    }

    /// What the command prints when it succeeds.
    #[track_caller]
    pub(crate) fn output(&self, arguments: &[&str]) -> String {
        let output = self.surefoot(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// Asserts that the command exits with 2, and a message that has all these parts.
    #[track_caller]
    pub(crate) fn assert_refuses(&self, arguments: &[&str], parts: &[&str]) {
        let output = self.surefoot(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{message}");
        for part in parts {
            assert!(message.contains(part), "`{part}` is not in: {message}");
        }
    }
}
