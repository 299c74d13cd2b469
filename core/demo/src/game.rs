//! The rules: run and jump to a goal, and start again after a fall or a hazard.

use serde::{Deserialize, Serialize};
use surefoot::{Body, Controls, Material, Player, Point, Rect, Size, Terrain, Tile};
use surefoot_kit::{Buttons, Camera, Frame, Game, Level, Role, Status, View};

use crate::{goat, sprites, sweep};

/// How far below the top of the screen the banner hangs.
const BANNER_TOP: i32 = 40;

/// The whole state of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demo {
    player: Player,
    camera: Camera,
    /// Ticks since the player last changed what it is doing. It wraps, as the animations do.
    animation: u8,
    won: bool,
}

impl Game for Demo {
    const ID: &'static str = "surefoot-demo";
    const SCREEN: Size = Size::new(240, 240);

    fn start(level: &Level<'_>) -> Self {
        let player = Player::new(level.start(), &level.tuning());
        let camera = Camera::new(level, Self::SCREEN, player.body.feet());
        Self {
            player,
            camera,
            animation: 0,
            won: false,
        }
    }

    fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
        let doing = self.player.state();
        let met = sweep::step(
            &mut self.player,
            level,
            &level.tuning(),
            controls(buttons),
            |area| outcome(level, area),
        );
        let fell = self.player.body.rect().top >= level.bounds().bottom;
        let status = met.unwrap_or(if fell { Status::Dead } else { Status::Playing });

        self.camera.follow(level, self.player.body.feet());
        self.animation = if self.player.state() == doing {
            self.animation.wrapping_add(1)
        } else {
            0
        };
        match status {
            Status::Playing => {}
            Status::Won => self.won = true,
            Status::Dead => *self = Self::start(level),
        }
        status
    }

    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        let view = self.view(level);
        let pose = if self.won {
            sprites::CHEER
        } else {
            goat::pose(&self.player, self.animation)
        };
        frame.palette_mut().set_game_colours(&sprites::COLOURS);
        level.draw_behind(&view, frame);
        goat::draw(pose, &self.player, level, &view, frame);
        level.draw_in_front(&view, frame);
        if self.won {
            let spare = i32::from(Self::SCREEN.width) - i32::from(sprites::BANNER.size().width);
            frame.blit(sprites::BANNER, Point::new(spare / 2, BANNER_TOP));
        }
    }

    fn player(&self) -> &Body {
        &self.player.body
    }

    fn view(&self, level: &Level<'_>) -> View {
        self.camera.view(level)
    }
}

fn controls(buttons: Buttons) -> Controls {
    Controls {
        left: buttons.contains(Buttons::LEFT),
        right: buttons.contains(Buttons::RIGHT),
        down: buttons.contains(Buttons::DOWN),
        jump: buttons.contains(Buttons::JUMP),
        up: buttons.contains(Buttons::UP),
        dash: buttons.contains(Buttons::DASH),
    }
}

/// How passing through `area` ends the run, if it does. A tie goes to the player.
fn outcome(level: &Level<'_>, area: Rect) -> Option<Status> {
    let mut goals = level.objects().filter(|object| object.class == "goal");
    if goals.any(|goal| with_area(goal.rect).overlaps(area)) {
        return Some(Status::Won);
    }
    // A hazard that blocks is never entered, so it hurts from a pixel away.
    let hurts = |(cell, tile): (Point, Tile<'_>)| {
        Role::from_tag(tile.tag) == Role::Hazard
            && (tile.material != Material::Empty
                || level.tiles_in(area).any(|(entered, _)| entered == cell))
    };
    level
        .tiles_in(grown(area, 1, 1))
        .any(hurts)
        .then_some(Status::Dead)
}

/// A point or a line lies between pixels, so it stands for those on both sides of it. That puts a
/// point on the ground within reach.
fn with_area(rect: Rect) -> Rect {
    grown(
        rect,
        (rect.width() == 0).into(),
        (rect.height() == 0).into(),
    )
}

fn grown(rect: Rect, x: i32, y: i32) -> Rect {
    Rect {
        left: rect.left - x,
        top: rect.top - y,
        right: rect.right + x,
        bottom: rect.bottom + y,
    }
}
