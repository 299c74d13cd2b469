//! The controllers, with their default tunings, and with buttons that move them as the bodies move.

use core::hint::black_box;

use surefoot::{
    Body, Controls, Effect, Momentum, Moved, Player, Point, Rect, Runner, Side, Size, Terrain,
    TileMap, Tuning,
};

use super::{Engine, Lifts, Pose, Surefoot};
use crate::play::LIVELY_ODDS;
use crate::scene::{BODY, List, M0PLUS_CONTROLLERS, Scene, TILE};

/// Long enough for nearly a full jump.
const HOLD_TICKS: u8 = 20;
const GOAL: Rect = Rect::new(Point::new(128 * TILE, 33 * TILE), Size::new(16, 32));

type Steered<T> = List<(T, Pad), M0PLUS_CONTROLLERS>;

/// Holds left or right until it meets a wall.
struct Pad {
    is_left: bool,
    /// Ticks for which jump is still held.
    hold: u8,
}

impl Pad {
    #[inline(always)]
    fn play(&mut self, jumps: bool, step: impl FnOnce(Controls) -> Moved) {
        self.hold = match self.hold {
            0 if jumps => HOLD_TICKS,
            hold => hold.saturating_sub(1),
        };
        let moved = step(Controls {
            left: self.is_left,
            right: !self.is_left,
            jump: self.hold > 0,
            ..Controls::default()
        });
        if let Some(wall) = moved.wall {
            self.is_left = wall.side == Side::Right;
        }
    }
}

/// `make` is given the place of the feet.
fn steered<T>(scene: &Scene, make: impl Fn(Point) -> T) -> Steered<T> {
    let one = |&(corner, speed): &(Point, f32)| {
        let pad = Pad {
            is_left: speed < 0.0,
            hold: 0,
        };
        (make(Body::new(corner, BODY).feet()), pad)
    };
    scene.starts.iter().map(one).collect()
}

pub struct Players<'a> {
    map: TileMap<'a>,
    tuning: Tuning,
    players: Steered<Player>,
}

impl<'a> Engine<'a> for Players<'a> {
    const NAME: &'static str = Surefoot::NAME;

    fn new(scene: &'a Scene) -> Self {
        let tuning = Tuning::default();
        Self {
            map: scene.map(),
            players: steered(scene, |feet| Player::new(feet, &tuning)),
            tuning,
        }
    }

    fn jump_odds(&self) -> u32 {
        LIVELY_ODDS
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        for (player, pad) in &mut self.players {
            pad.play(jumps() && player.body.is_grounded(), |controls| {
                player.step(&self.map, &self.tuning, controls)
            });
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.players.iter().map(|(player, _)| (&player.body).into())
    }
}

/// Players as a new game steps them, except that nothing comes of winning or of being hurt.
pub struct WithTriggers<'a> {
    game: Players<'a>,
    lifts: Lifts,
    goal: Rect,
}

impl<'a> Engine<'a> for WithTriggers<'a> {
    const NAME: &'static str = Surefoot::NAME;

    fn new(scene: &'a Scene) -> Self {
        Self {
            game: Players::new(scene),
            lifts: Lifts::new(scene),
            goal: GOAL,
        }
    }

    fn jump_odds(&self) -> u32 {
        LIVELY_ODDS
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        let terrain = self.game.map.with_solids(self.lifts.step());
        for (player, pad) in &mut self.game.players {
            let (mut has_won, mut is_hurt) = (false, false);
            pad.play(jumps() && player.body.is_grounded(), |controls| {
                player.step_through(&terrain, &self.game.tuning, controls, |area| {
                    has_won |= !is_hurt && self.goal.overlaps(area);
                    is_hurt |= terrain.has_effect(area, Effect::Hazard);
                })
            });
            black_box((has_won, is_hurt));
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.game.poses()
    }
}

pub struct Runners<'a> {
    map: TileMap<'a>,
    tuning: Momentum,
    runners: Steered<Runner>,
}

impl<'a> Engine<'a> for Runners<'a> {
    const NAME: &'static str = Surefoot::NAME;

    fn new(scene: &'a Scene) -> Self {
        let tuning = Momentum::default();
        Self {
            map: scene.map(),
            runners: steered(scene, |feet| Runner::new(feet, &tuning)),
            tuning,
        }
    }

    fn jump_odds(&self) -> u32 {
        LIVELY_ODDS
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        for (runner, pad) in &mut self.runners {
            pad.play(jumps() && runner.body.is_grounded(), |controls| {
                runner.step(&self.map, &self.tuning, controls)
            });
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.runners.iter().map(|(runner, _)| (&runner.body).into())
    }
}
