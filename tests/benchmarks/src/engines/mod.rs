//! Each engine, driven as its own users would drive it.

mod controllers;
mod surefoot;

use ::surefoot::Point;

pub use self::controllers::{Players, Runners, WithTriggers};
pub use self::surefoot::{Lifts, Patrols, Surefoot, bodies_of, fixed, move_bodies};
use crate::play::USUAL_ODDS;
use crate::scene::Scene;

pub trait Engine<'a> {
    const NAME: &'static str;

    fn new(scene: &'a Scene) -> Self;

    fn jump_odds(&self) -> u32 {
        USUAL_ODDS
    }

    /// Moves every body once. It walks, falls and turns at walls. `jumps` is asked once for each
    /// body, which obeys if it is on the ground.
    fn tick(&mut self, jumps: impl FnMut() -> bool);

    fn poses(&self) -> impl Iterator<Item = Pose>;
}

/// Where an engine says that a body is.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Its top left pixel.
    pub corner: Point,
    pub is_grounded: bool,
}

impl Pose {
    /// At the pixel nearest to a corner.
    pub fn near(x: f32, y: f32, is_grounded: bool) -> Self {
        Self {
            corner: Point::new((x + 0.5) as i32, (y + 0.5) as i32),
            is_grounded,
        }
    }
}
