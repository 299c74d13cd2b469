//! The game's state, and how Surefoot drives it.

use core::fmt::Display;

use serde::Serialize;
use surefoot::{Body, Player, Point, Size, Terrain};
use surefoot_kit::{Buttons, Camera, Frame, Game, Inspector, Level, Provable, Status, View};

use crate::coins::{self, Coins};
use crate::lifts::{self, Lifts};
use crate::{draw, objects, tick};

/// All that changes in play. Rewinding, replays and proofs work because nothing is kept elsewhere.
#[derive(Clone, Serialize)]
pub struct World {
    pub(crate) hero: Player,
    pub(crate) coins: Coins,
    pub(crate) lifts: Lifts,
    pub(crate) camera: Camera,
    /// Ticks so far, for animation.
    pub(crate) clock: u32,
}

/// Lets `prove` search for a way through each level. The defaults suit this game.
impl Provable for World {}

impl Game for World {
    const ID: &'static str = env!("CARGO_PKG_NAME");
    const SCREEN: Size = surefoot_handheld::SCREEN;

    fn why_unplayable(level: &Level) -> Option<impl Display> {
        let count = |class| objects::of_class(level, class).count();
        let is_crowded = count("coin") > coins::MOST || count("lift") > lifts::MOST;
        is_crowded.then_some("it has more coins or lifts than `coins::MOST` or `lifts::MOST`")
    }

    fn start(level: &Level) -> Self {
        Self {
            hero: Player::new(level.start(), &level.tuning()),
            coins: Coins::default(),
            lifts: Lifts::new(level),
            camera: Camera::new(level, Self::SCREEN, level.start()),
            clock: 0,
        }
    }

    fn step(&mut self, level: &Level, buttons: Buttons) -> Status {
        tick::tick(self, level, buttons)
    }

    fn draw(&self, level: &Level, frame: &mut Frame) {
        draw::draw(self, level, frame);
    }

    fn player(&self) -> &Body {
        &self.hero.body
    }

    fn place_player(&mut self, level: &Level, feet: Point) {
        self.hero = Player::new(feet, &level.tuning());
        self.camera = Camera::new(level, Self::SCREEN, feet);
    }

    fn view(&self, level: &Level) -> View {
        self.camera.view(level)
    }

    fn inspect(&self, level: &Level, inspector: &mut dyn Inspector) {
        inspector.terrain(&level.with_solids(self.lifts.solids()));
        inspector.value("state", &self.hero.state());
    }
}
