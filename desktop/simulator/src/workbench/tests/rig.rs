//! A small game with a mechanic of its own, on a workbench in an empty folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use surefoot::{Body, Fx, Player, Point, Size, fx};
use surefoot_kit::{Buttons, Camera, Frame, Game, Level, Play, Status, Tunable, View};
use surefoot_tools::{Error, Levels, ReplayFile, headless};
use tempfile::TempDir;

use crate::workbench::{Canvas, Destination, Key, Pointer, Workbench};

/// It reads the player's tuning on every tick, and its own `thrust` only at the start.
#[derive(Clone, Serialize)]
pub(super) struct Jetpack {
    player: Player,
    pub(super) thrust: Fx,
    pub(super) ticks: u32,
}

impl Game for Jetpack {
    const ID: &'static str = "jetpack";
    const SCREEN: Size = Size::new(320, 180);

    fn start(level: &Level<'_>) -> Self {
        Self {
            player: Player::new(level.start(), &level.tuning()),
            thrust: level.property("thrust").unwrap_or(fx!(0.5)),
            ticks: 0,
        }
    }

    fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
        assert!(!buttons.contains(Buttons::MENU), "there is no menu");
        if buttons.contains(Buttons::FIRE) {
            self.player.body.velocity.y -= self.thrust;
        }
        self.ticks += 1;
        self.player.step(level, &level.tuning(), buttons.into());
        match self.player().feet().x {
            ..600 => Status::Playing,
            _ => Status::Won,
        }
    }

    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        level.draw_behind(&self.view(level), frame);
    }

    fn player(&self) -> &Body {
        &self.player.body
    }

    fn place_player(&mut self, level: &Level<'_>, feet: Point) {
        self.player = Player::new(feet, &level.tuning());
    }

    fn view(&self, level: &Level<'_>) -> View {
        Camera::new(level, Self::SCREEN, self.player().feet()).view(level)
    }

    fn tunables(level: &Level<'_>) -> impl Iterator<Item = Tunable> {
        let thrust = Tunable::fraction("thrust", Self::start(level).thrust, fx!(2));
        [thrust].into_iter().chain(Tunable::of_player(level))
    }
}

/// A map of 40 by 12 cells, whose ground starts at the row `floor`.
pub(super) fn map(floor: usize) -> String {
    let cells = (0..40 * 12).map(|cell| if cell / 40 < floor { "0" } else { "1" });
    let cells = cells.collect::<Vec<_>>().join(",");
    format!(
        r#"<map orientation="orthogonal" width="40" height="12" tilewidth="16" tileheight="16">
          <tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
          <layer name="solid" width="40" height="12"><data encoding="csv">{cells}</data></layer>
          <objectgroup><object type="start" x="40" y="96"><point/></object></objectgroup>
        </map>"#
    )
}

pub(super) fn load(path: &Path) -> Result<Levels, Error> {
    let mut levels = Levels::default();
    levels.add_file(path).map(|()| levels)
}

/// The state hash at the end of a replay, which must repeat.
pub(super) fn hash_after(level: &Path, replay: &Path) -> u32 {
    let levels = load(level).unwrap();
    let mut play = Play::<Jetpack>::new(levels.choose(None).unwrap());
    headless::run(&mut play, &ReplayFile::read(replay).unwrap()).unwrap();
    play.hash().unwrap()
}

pub(super) struct Rig<'a> {
    pub(super) bench: Workbench<'a, Jetpack>,
    pub(super) folder: TempDir,
}

impl<'a> Rig<'a> {
    /// It plays `yard.tmx`, and records to `live.replay`.
    pub(super) fn new(replay: Option<&'a ReplayFile>) -> Self {
        let folder = TempDir::new().unwrap();
        let (here, level) = (folder.path().to_owned(), folder.path().join("yard.tmx"));
        fs::write(&level, map(10)).unwrap();
        let recording = Destination::File(here.join("live.replay"));
        let bench = Workbench::open(load(&level).unwrap(), None, replay, recording, here).unwrap();
        Self { bench, folder }
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.hold(&[key], 0);
        }
    }

    /// Holds keys for some sixtieths of a second.
    pub(super) fn hold(&mut self, keys: &[Key], beats: u32) {
        keys.iter()
            .for_each(|&key| self.bench.key(key, true).unwrap());
        for _ in 0..beats {
            self.bench.advance(self.bench.until_next_beat()).unwrap();
        }
        keys.iter()
            .for_each(|&key| self.bench.key(key, false).unwrap());
    }

    pub(super) fn draw(&mut self) {
        let size = Workbench::<Jetpack>::first_size();
        self.bench.draw(&mut Canvas::default(), size);
    }

    pub(super) fn click(&mut self, at: Point) {
        self.draw();
        for left in [true, false] {
            let pointer = Pointer {
                at,
                left,
                ..Pointer::default()
            };
            self.bench.point(pointer).unwrap();
        }
    }

    pub(super) fn save_level(&mut self, text: &str) {
        fs::write(self.path("yard.tmx"), text).unwrap();
        self.reload();
    }

    pub(super) fn reload(&mut self) {
        self.bench.reload(load(&self.path("yard.tmx"))).unwrap();
    }

    /// Presses the key that saves the replay, and waits for the verdict on it.
    pub(super) fn save_replay(&mut self) -> String {
        self.tap(&[Key::F5]);
        while !self.bench.checks.is_empty() {
            self.bench.advance(Duration::ZERO).unwrap();
            std::thread::yield_now();
        }
        self.notice()
    }

    pub(super) fn notice(&self) -> String {
        self.bench
            .current_notice()
            .map(|it| it.text)
            .unwrap_or_default()
    }

    pub(super) fn game(&self) -> Jetpack {
        self.bench.session.play().game().clone()
    }

    pub(super) fn feet(&self) -> Point {
        self.game().player().feet()
    }

    pub(super) fn hash(&self) -> u32 {
        self.bench.session.play().hash().unwrap()
    }

    pub(super) fn time(&self) -> u64 {
        self.bench.session.time()
    }
}
