//! The game that `surefoot new` writes, outside the checkout: as it comes, and after the tutorial.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use surefoot_emulator::{Board, Flash, Handheld, Key, Picture};

use crate::support::elf;
use crate::support::firmware::{quiet_cargo, succeed, surefoot};
use crate::support::screen::{assert_says, assert_shows};

const TUTORIAL: &str = include_str!("../../../../docs/tutorial.md");
/// The aim is 40 KB, which is not met: see docs/emulator.md.
const MOST_PHYSICS: u64 = 56 * 1024;

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn it_passes_its_tests_and_plays_on_a_handheld_before_and_after_the_tutorial() {
    let home = tempfile::tempdir().unwrap();
    let game = Game(home.path().join("Café's \"Hop\""));
    surefoot(&["new", game.0.to_str().unwrap()]);

    succeed(&mut game.cargo("test"));
    succeed(&mut game.cargo("run -- flash --board picosystem --out game.uf2"));
    game.assert_plays_on_a_handheld();
    game.assert_physics_fits_its_share_of_flash();
    let lock = fs::read_to_string(game.0.join("Cargo.lock")).unwrap();
    assert!(!lock.contains("surefoot-demo"));

    fs::remove_file(game.0.join("game.uf2")).unwrap();
    for block in TUTORIAL.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("diff", change) => game.edit(change),
            ("sh", commands) => commands.lines().for_each(|line| game.follow(line)),
            (language, _) => assert_eq!(language, "text", "this block is not followed"),
        }
    }
    game.assert_plays_on_a_handheld();

    // No other build sees the template, so these stand for the workspace's lints.
    succeed(&mut game.cargo("fmt --check"));
    succeed(&mut game.cargo("clippy --all-targets -- -D warnings"));
}

struct Game(PathBuf);

impl Game {
    fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = quiet_cargo();
        cargo.args(arguments.split(' ')).current_dir(&self.0);
        // It reuses the crates that the checkout has built, but keeps its programs to itself.
        let built = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        cargo.env("CARGO_BUILD_BUILD_DIR", built);
        cargo.env("CARGO_TARGET_DIR", self.0.join("target"));
        cargo
    }

    /// Runs a line of the tutorial, unless it installs something or opens a window.
    fn follow(&self, line: &str) {
        let (command, remark) = line.split_once('#').unwrap_or((line, ""));
        let is_the_games =
            command.starts_with("cargo test") || command.starts_with("cargo run -- ");
        if is_the_games && !remark.contains("window") {
            let mut cargo = self.cargo(command["cargo".len()..].trim());
            if remark.contains("fails") {
                let output = cargo.output().unwrap();
                let text = String::from_utf8_lossy(&output.stdout);
                assert!(
                    !output.status.success() && text.contains("closest"),
                    "{output:?}"
                );
            } else {
                succeed(&mut cargo);
            }
        }
    }

    /// Applies a diff, whose first line is `--- FILE`.
    fn edit(&self, diff: &str) {
        let (heading, lines) = diff.split_once('\n').unwrap();
        let path = self.0.join(heading.strip_prefix("--- ").unwrap());
        let without = |sign| -> String {
            let kept = lines.lines().filter(|line| !line.starts_with(sign));
            kept.flat_map(|line| [line.get(1..).unwrap_or(""), "\n"])
                .collect()
        };
        let (text, old) = (fs::read_to_string(&path).unwrap(), without('+'));
        assert_eq!(text.matches(&old).count(), 1, "the place of:\n{diff}");
        fs::write(path, text.replace(&old, &without('-'))).unwrap();
    }

    /// The hero starts, and is walked to the left edge. Nothing moves in either picture.
    fn assert_plays_on_a_handheld(&self) {
        let mut flash = Flash::erased(Board::PICOSYSTEM);
        let uf2 = fs::read(self.0.join("game.uf2")).unwrap();
        flash.copy_uf2(&uf2).unwrap();
        let mut handheld = Handheld::boot(&flash, None).unwrap();
        handheld.run_frames(2).unwrap();
        assert_says(&mut handheld, &["cafe-s-hop", "first"]);

        let (at_start, at_edge) = (self.picture_after("10"), self.picture_after("40 left"));
        assert!(at_start != at_edge);
        handheld.press(Key::A).unwrap();
        handheld.run_ticks(10).unwrap();
        assert_shows(&mut handheld, &[at_start]);
        handheld.hold(&[Key::Left]).unwrap();
        handheld.run_ticks(40).unwrap();
        assert_shows(&mut handheld, &[at_edge]);
    }

    fn assert_physics_fits_its_share_of_flash(&self) {
        let firmware = self.0.join("target/thumbv6m-none-eabi/release/picosystem");
        let bytes = elf::physics_bytes(&fs::read(firmware).unwrap(), &[]);
        println!("physics {bytes} bytes in a new game");
        assert!(bytes <= MOST_PHYSICS, "{bytes} bytes of physics");
    }

    fn picture_after(&self, inputs: &str) -> Picture {
        fs::write(self.0.join("inputs.txt"), inputs).unwrap();
        succeed(&mut self.cargo("run -- run first --inputs inputs.txt --png screen.png"));
        Picture::load(&self.0.join("screen.png")).unwrap()
    }
}
