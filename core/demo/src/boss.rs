//! The giant that guards the doors.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{Activation, Body, Fx, HitBox, HitBoxes, Patrol, Point, Rect, Size, Strike, fx};
use surefoot_kit::Level;

use crate::goat::Goat;
use crate::limits;
use crate::objects::{centre, feet, objects};
use crate::particles::{Particles, Shape};
use crate::rules::Rules;
use crate::scale::Scale;
use crate::world::{MONSTERS, World};

const SIZE: Size = Size::new(40, 62);
const HEALTH: i32 = 60;
const FLINCH_TICKS: u8 = 8;

/// From the top left of its body: the glowing orb, the head, and the armour.
const PARTS: [HitBox; 3] = [
    part(Point::new(10, -2), Size::new(20, 17), fx!(3)),
    part(Point::new(4, 15), Size::new(32, 15), fx!(1)),
    part(Point::new(0, 30), Size::new(40, 32), fx!(0)),
];
const OUTER: Rect = Rect::new(Point::new(0, -2), Size::new(40, 64));

const fn part(corner: Point, size: Size, damage_ratio: Fx) -> HitBox {
    HitBox {
        rect: Rect::new(corner, size),
        damage_ratio,
    }
}

/// Lends a boss's hit boxes, at the level's scale.
pub(crate) fn with_hit_boxes<T>(scale: Scale, borrower: impl FnOnce(HitBoxes<'_>) -> T) -> T {
    let inner = PARTS.map(|part| HitBox {
        rect: scale.rect(part.rect),
        ..part
    });
    borrower(HitBoxes {
        outer: scale.rect(OUTER),
        inner: &inner,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Boss {
    pub(crate) body: Body,
    pub(crate) health: u16,
    pub(crate) full_health: u16,
    /// Ticks left in which it stands and reels from a blow.
    pub(crate) flinch: u8,
    home: Point,
    speed: Fx,
}

impl Boss {
    pub(crate) fn take(&mut self, strike: Strike) {
        let damage = strike.damage_ratio.trunc() as u16;
        if damage > 0 {
            self.health = self.health.saturating_sub(damage);
            self.flinch = FLINCH_TICKS;
        }
    }

    fn go_home(&mut self) {
        self.body = Body::standing_at(self.home, self.body.size());
        self.body.layers = MONSTERS;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bosses {
    pub(crate) standing: Vec<Boss, { limits::BOSSES }>,
    /// There was at least one, and the last has fallen.
    pub(crate) are_beaten: bool,
}

impl Bosses {
    pub(crate) fn new(level: &Level<'_>, rules: &Rules) -> Self {
        let bosses = objects(level, "boss").map(|(_, object)| {
            let health = object.property("health").map_or(HEALTH, Fx::trunc).max(1) as u16;
            let mut boss = Boss {
                body: Body::new(Point::ZERO, rules.scale.size(SIZE)),
                health,
                full_health: health,
                flinch: 0,
                home: feet(object.rect),
                speed: rules.walking_speed(&object),
            };
            boss.go_home();
            boss
        });
        Self {
            standing: bosses.take(limits::BOSSES).collect(),
            are_beaten: false,
        }
    }

    /// Puts each where the level has it. It keeps its wounds.
    pub(crate) fn reset(&mut self) {
        self.standing.iter_mut().for_each(Boss::go_home);
    }

    /// Walks those that are awake. Being crushed, or falling below `bottom`, is the end of one.
    pub(crate) fn step(
        &mut self,
        world: &World<'_>,
        rules: &Rules,
        awake: Activation,
        bottom: i32,
    ) {
        for boss in &mut self.standing {
            boss.flinch = boss.flinch.saturating_sub(1);
            if boss.flinch > 0 || !awake.is_awake(&boss.body) {
                continue;
            }
            let patrol = Patrol {
                speed: boss.speed,
                turns_at_ledges: true,
                ..rules.patrol()
            };
            if patrol.step(&mut boss.body, world).crushed || boss.body.rect().top >= bottom {
                boss.health = 0;
            }
        }
    }

    /// The goat bounces off any part that it lands on. Gives whether one touches it otherwise.
    pub(crate) fn meet(&mut self, goat: &mut Goat, rules: &Rules) -> bool {
        let mut is_touched = false;
        for boss in &mut self.standing {
            with_hit_boxes(rules.scale, |boxes| {
                let facing = Patrol::facing(&boss.body);
                if let Some(strike) = boxes.touch(&boss.body, facing, goat.body().rect())
                    && let Some(part) = boxes.inner.get(strike.part)
                {
                    if goat.stomps(HitBoxes::place(part.rect, &boss.body, facing), rules) {
                        boss.take(strike);
                    } else {
                        is_touched = true;
                    }
                }
            });
        }
        is_touched
    }

    /// Removes those with no health. Gives whether that was the last of them.
    pub(crate) fn topple(&mut self, particles: &mut Particles) -> bool {
        let had_any = !self.standing.is_empty();
        self.standing.retain(|boss| {
            if boss.health == 0 {
                let rect = boss.body.rect();
                let (middle, aside) = (centre(rect), rect.width() / 4);
                for (x, y) in [(0, -2), (-1, -1), (1, 0), (-1, 1), (1, 2)] {
                    let at = middle + Point::new(x * aside, y * aside);
                    particles.add(if x < 0 { Shape::Debris } else { Shape::Puff }, at);
                }
            }
            boss.health > 0
        });
        let was_last = had_any && self.standing.is_empty();
        self.are_beaten |= was_last;
        was_last
    }
}
