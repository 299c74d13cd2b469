//! Lifts, which go `dx` and `dy` pixels from where the level has them, and back.

use serde::Serialize;
use surefoot::{Fx, Point, Size, Solid, Store, Track};
use surefoot_kit::Level;

use crate::objects;

pub const MOST: usize = 16;

#[derive(Clone, Default, Serialize)]
pub struct Lifts {
    solids: Store<Solid, MOST>,
    tracks: Store<Track, MOST>,
}

impl Lifts {
    pub fn new(level: &Level) -> Self {
        let mut lifts = Self::default();
        for lift in objects::of_class(level, "lift") {
            let area = objects::area(&lift);
            let size = Size::new(area.width() as u16, area.height() as u16);
            let mut solid = Solid::new(area.corner(), size);
            if lift.property("one_way") == Some(Fx::ONE) {
                solid = solid.one_way();
            }
            // `World::why_unplayable` refuses a level with more than fit.
            lifts.solids.insert(solid).ok();
            lifts.tracks.insert(Track::START).ok();
        }
        lifts
    }

    pub fn step(&mut self, level: &Level) {
        let (solids, tracks) = (self.solids.items_mut(), self.tracks.items_mut());
        let moving = solids.iter_mut().zip(tracks);
        for ((solid, track), lift) in moving.zip(objects::of_class(level, "lift")) {
            let pixels = |name| lift.property(name).map_or(0, Fx::trunc);
            let home = objects::area(&lift).corner();
            let ends = [home, home + Point::new(pixels("dx"), pixels("dy"))];
            let speed = lift.property("speed").unwrap_or(Fx::ONE);
            track.step(solid, speed, |index| ends.get(index).copied());
        }
    }

    pub fn solids(&self) -> &[Solid] {
        self.solids.items()
    }
}
