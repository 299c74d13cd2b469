//! Pictures of what moves by itself: monsters, bosses, seeds and particles.

use surefoot::{Patrol, Point, Side, fx};

use super::stage::{Stage, cycle, tossed};
use crate::Demo;
use crate::objects::centre;
use crate::particles::{Particle, Shape};
use crate::sprites::*;
use crate::world::World;

pub(super) fn monsters(game: &Demo, world: &World<'_>, stage: &mut Stage<'_, '_>) {
    let awake = game.rules.activation(game.goat.body());
    for monster in game.monsters.all() {
        let body = &monster.body;
        if !body.overlaps(stage.visible) || !awake.is_awake(body) {
            continue;
        }
        // Legs go by distance, so a crowd is not in step and a fast monster scurries.
        let stride = body.corner().x as usize;
        let (sprite, feet) = if monster.is_tiny {
            (
                cycle(&[&MITE_1, &MITE_2, &MITE_3, &MITE_4], stride, 1),
                body.feet(),
            )
        } else {
            let seat = body.ground_under_centre(world).unwrap_or(body.feet());
            let stride = stage.view.point(seat).x + stage.view.scroll().x;
            (
                cycle(
                    &[&BEETLE_1, &BEETLE_2, &BEETLE_3, &BEETLE_4],
                    stride as usize,
                    2,
                ),
                seat,
            )
        };
        stage.stand(sprite.mirrored(Patrol::facing(body) == Side::Left), feet);
    }
}

pub(super) fn bosses(game: &Demo, stage: &mut Stage<'_, '_>) {
    for boss in &game.bosses.standing {
        let sprite = match boss.flinch {
            0 => cycle(
                &[&BOSS_1, &BOSS_2, &BOSS_3, &BOSS_4],
                game.clock as usize,
                3,
            ),
            _ => BOSS_HURT,
        };
        let faces_left = Patrol::facing(&boss.body) == Side::Left;
        let shudder = Point::new((boss.flinch & 2).into(), 0);
        stage.place(sprite.mirrored(faces_left), boss.body.feet(), shudder);
    }
}

pub(super) fn seeds(game: &Demo, stage: &mut Stage<'_, '_>) {
    let sprite = cycle(&[&SEED_1, &SEED_2], game.clock as usize, 2);
    for seed in game.seeds.bodies() {
        stage.float(sprite, centre(seed.rect()), Point::ZERO);
    }
}

pub(super) fn particles(game: &Demo, stage: &mut Stage<'_, '_>) {
    for &Particle { shape, at, age } in game.particles.all() {
        let ticks = usize::from(age);
        match shape {
            Shape::Puff => stage.float(
                cycle(&[&PUFF_1, &PUFF_2, &PUFF_3, &PUFF_4], ticks, 2),
                at,
                Point::ZERO,
            ),
            Shape::Dust => stage.float(cycle(&[&PUFF_3, &PUFF_4], ticks, 2), at, Point::ZERO),
            Shape::Squashed => stage.stand(SQUASHED, at),
            Shape::Coin => {
                let sprite = cycle(&[&COIN_1, &COIN_2, &COIN_3, &COIN_4], ticks, 1);
                stage.float(sprite, at, Point::new(0, tossed(fx!(3.25), age)));
            }
            Shape::Debris => {
                let sprite = cycle(&[&DEBRIS_1, &DEBRIS_2, &DEBRIS_3, &DEBRIS_4], ticks, 2);
                let aside = 4 + i32::from(age);
                for (x, speed) in [(aside, fx!(1.5)), (aside / 2, fx!(3))] {
                    let y = tossed(speed, age);
                    stage.float(sprite, at, Point::new(x, y));
                    stage.float(sprite.mirrored(true), at, Point::new(-x, y));
                }
            }
        }
    }
}
