//! What the prover needs to know of this game.

use serde::Serialize;
use surefoot::{Fx, Layers, Rect, Size, Terrain};
use surefoot_kit::{BodyLimits, Buttons, Bypass, Game, Level, Provable};

use crate::blocks;
use crate::course::Course;
use crate::game::Demo;
use crate::goat::Life;
use crate::objects::{centre, feet, objects};
use crate::rules::Rules;

/// How far off a lift or a broken block still makes a difference to the next move.
const NEAR: i32 = 96;

/// Facts about solids start with the solid's index, and the rest with these.
const BROKEN: i32 = -1;
const RESPAWN: i32 = -2;
const PATH_AND_POSE: i32 = -3;

impl Provable for Demo {
    fn goals(level: &Level<'_>) -> impl Iterator<Item = Rect> {
        Course::new(level).goals.into_areas(level)
    }

    /// The wounds of the bosses.
    fn progress(&self) -> u32 {
        let health = self
            .bosses
            .standing
            .iter()
            .map(|boss| u32::from(boss.health));
        u32::MAX - health.sum::<u32>()
    }

    fn facts(&self, level: &Level<'_>, mut note: impl FnMut([i32; 3])) {
        let (grid, reach) = (level.grid(), self.rules.scale.length(NEAR));
        let near = self.player().rect().grown(reach, reach);
        for (index, solid) in (0..).zip(self.machines.solids()) {
            if solid.rect().overlaps(near) {
                let cell = grid.cell_at(centre(solid.rect()));
                note([index, cell.x, cell.y]);
            }
        }
        for (cell, _) in self.blocks.edits().iter() {
            if grid.cell_rect(cell).overlaps(near) {
                note([BROKEN, cell.x, cell.y]);
            }
        }
        if self.player().layers != Layers::DEFAULT {
            note([PATH_AND_POSE, self.player().layers.to_bits().into(), 0]);
        }
        if near.contains(self.course.respawn) {
            note([RESPAWN, self.course.respawn.x, self.course.respawn.y]);
        }
    }

    fn has_taken(&self, level: &Level<'_>, coin: Rect) -> bool {
        let middle = Rect::new(centre(coin), Size::new(1, 1));
        let mut left = self.course.coins.within(level, middle);
        !left.any(|(_, area)| centre(area) == centre(coin))
    }

    /// Opposite directions cancel, and a seed is only for show unless there is something to hit.
    fn inputs(level: &Level<'_>) -> impl Iterator<Item = Buttons> {
        let mut targets = objects(level, "monster").chain(objects(level, "boss"));
        let mut buttons = moving_buttons(&Rules::of(level));
        if targets.next().is_some() || blocks::count(level) > 0 {
            buttons |= Buttons::FIRE;
        }
        buttons.combinations().filter(|held| !held.has_opposites())
    }

    /// Every field is named, so that a new one cannot be left out by accident.
    fn state_key(&self) -> impl Serialize {
        let Self {
            goat,
            blocks,
            machines,
            monsters,
            bosses,
            seeds,
            has_begun,
            course:
                Course {
                    respawn,
                    // The same all through a level.
                    checkpoints: _,
                    goals: _,
                    // Only counted.
                    coins: _,
                    coins_taken: _,
                    deaths: _,
                },
            // The same all through a level.
            rules: _,
            excess: _,
            // The same too, but for what is only drawn.
            devices: _,
            // Only drawn.
            particles: _,
            camera: _,
            clock: _,
        } = self;
        let mut goat = goat.clone();
        if goat.life == Life::Alive {
            goat.ticks = 0;
        }
        let world = (blocks, machines, monsters, bosses, seeds);
        (goat, respawn, has_begun, world)
    }

    fn body_limits(level: &Level<'_>, mut bypass: impl FnMut(Bypass)) -> Option<BodyLimits> {
        blocks::vanishing(level).for_each(|cell| bypass(Bypass::Opening(cell)));
        for from in Course::new(level).checkpoints.into_areas(level) {
            let to = feet(from);
            bypass(Bypass::Warp { from, to });
        }
        // A runner's box neither turns nor shrinks.
        Some(BodyLimits::of(&Rules::of(level).tuning))
    }
}

/// The buttons that can change how the goat moves.
fn moving_buttons(rules: &Rules) -> Buttons {
    let always = Buttons::LEFT | Buttons::RIGHT | Buttons::DOWN | Buttons::JUMP;
    match rules.momentum {
        Some(_) => always,
        None if rules.tuning.dash_speed > Fx::ZERO => always | Buttons::UP | Buttons::DASH,
        None => always | Buttons::UP,
    }
}
