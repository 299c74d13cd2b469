//! The solids: lifts, crushers and crates.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{Crates, Fx, Moved, Point, Rect, Size, Solid, Track, fx};
use surefoot_kit::{Level, Object};

use crate::limits::{MACHINES, largest_body};
use crate::objects::{centre, feet, is_on, objects};
use crate::particles::{Particles, Shape};
use crate::rules::Rules;
use crate::scale::Scale;
use crate::world::{CRATES, Tiles};

/// The tag of a lift that is drawn as a crusher. Any lift can crush.
pub(crate) const CRUSHER: u8 = 1;

/// For an object that has no size of its own.
const LIFT: Size = Size::new(48, 8);
const CRATE: Size = Size::new(16, 16);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Machines {
    /// In one slice, as a terrain wants them.
    solids: Vec<Solid, MACHINES>,
    /// Beside each solid.
    drives: Vec<Drive, MACHINES>,
}

/// Where a solid came from, and how it goes. A crate or a still block has no speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Drive {
    object: u16,
    travel: (i16, i16),
    speed: Fx,
    track: Track,
}

impl Machines {
    /// Puts each where the level has it.
    pub(crate) fn reset(&mut self, level: &Level<'_>) {
        self.solids.clear();
        self.drives.clear();
        let scale = Scale::of(level);
        let lifts = objects(level, "lift")
            .map(|(index, lift)| (new_lift(&lift, scale), Drive::of(index, &lift)));
        let crates = objects(level, "crate")
            .map(|(index, object)| (new_crate(&object, level), Drive::none(index)));
        for (solid, drive) in lifts.chain(crates) {
            self.solids.push(solid).ok();
            self.drives.push(drive).ok();
        }
    }

    pub(crate) fn solids(&self) -> &[Solid] {
        &self.solids
    }

    /// Moves the lifts, and then the crates.
    pub(crate) fn step(
        &mut self,
        level: &Level<'_>,
        tiles: &Tiles<'_>,
        rules: &Rules,
        particles: &mut Particles,
    ) {
        for (solid, drive) in self.solids.iter_mut().zip(&mut self.drives) {
            drive.step(level, solid);
        }
        const { assert!(MACHINES <= u64::BITS as usize) };
        let mut crushed = 0_u64;
        crates(rules).step(tiles, &mut self.solids, |index, moved| {
            crushed |= u64::from(moved.crushed) << index;
        });

        // A level may need a crate, so one that is lost comes back.
        let bottom = level.bounds().bottom;
        for (index, (solid, drive)) in self.solids.iter_mut().zip(&self.drives).enumerate() {
            if solid.is_crate()
                && (crushed >> index & 1 != 0 || solid.rect().top >= bottom)
                && let Some(object) = level.object(drive.object.into())
            {
                particles.add(Shape::Debris, centre(solid.rect()));
                *solid = new_crate(&object, level);
                particles.add(Shape::Puff, centre(solid.rect()));
            }
        }
    }

    /// Sets sliding any crate that the player walked into.
    pub(crate) fn push(&mut self, rules: &Rules, moved: &Moved) {
        crates(rules).push(&mut self.solids, moved);
    }
}

impl Drive {
    const fn none(object: u16) -> Self {
        Self {
            object,
            travel: (0, 0),
            speed: Fx::ZERO,
            track: Track::START,
        }
    }

    fn of(index: u16, lift: &Object<'_>) -> Self {
        let distance = |name| lift.property(name).map_or(0, Fx::trunc) as i16;
        let travel = (distance("dx"), distance("dy"));
        if travel == (0, 0) && lift.point(1).is_none() {
            return Self::none(index);
        }
        Self {
            travel,
            speed: lift.property("speed").unwrap_or(Fx::ONE).abs(),
            ..Self::none(index)
        }
    }

    fn step(&mut self, level: &Level<'_>, solid: &mut Solid) {
        if self.speed > Fx::ZERO
            && let Some(lift) = level.object(self.object.into())
        {
            let size = size_of(solid.rect());
            let travel = Point::new(self.travel.0.into(), self.travel.1.into());
            let stop = |index| stop(&lift, size, travel, index);
            self.track.step(solid, self.speed, stop);
        }
    }
}

/// Where a lift's top left corner is at each point of its polyline, or at each end of its travel.
fn stop(lift: &Object<'_>, size: Size, travel: Point, index: usize) -> Option<Point> {
    if lift.point(0).is_some() {
        return Some(lift.point(index)? - Point::new((size.width / 2).into(), 0));
    }
    Some(lift.rect.corner() + *[Point::ZERO, travel].get(index)?)
}

fn new_lift(lift: &Object<'_>, scale: Scale) -> Solid {
    let usual = scale.size(LIFT);
    let side = |name, usual| {
        lift.property(name)
            .map_or(usual, |side| side.trunc().max(1) as u16)
    };
    let size = if lift.point(0).is_some() || lift.rect.is_empty() {
        Size::new(side("width", usual.width), side("height", usual.height))
    } else {
        size_of(lift.rect)
    };
    let mut solid = Solid::new(stop(lift, size, Point::ZERO, 0).unwrap_or_default(), size);
    if is_on(lift.property("crusher")) {
        solid.tag = CRUSHER;
    }
    if is_on(lift.property("one_way")) {
        solid = solid.one_way();
    }
    solid
}

fn new_crate(object: &Object<'_>, level: &Level<'_>) -> Solid {
    let size = if object.rect.is_empty() {
        Scale::of(level).size(CRATE)
    } else {
        let most = Rect::new(object.rect.corner(), largest_body(level));
        size_of(object.rect.intersection(most))
    };
    let to_feet = Point::new((size.width / 2).into(), size.height.into());
    Solid::new_crate(feet(object.rect) - to_feet, size).on_layers(CRATES)
}

fn size_of(rect: Rect) -> Size {
    let side = |side: i32| side.try_into().unwrap_or(u16::MAX);
    Size::new(side(rect.width()), side(rect.height()))
}

fn crates(rules: &Rules) -> Crates {
    Crates {
        gravity: rules.tuning.gravity,
        max_fall: rules.tuning.max_fall,
        push_speed: rules.scale.speed(fx!(1)),
        friction: rules.scale.speed(fx!(0.5)),
        water: rules.tuning.water,
    }
}
