//! The one driver that every engine gets.

use core::hint::black_box;

use crate::engines::Engine;
use crate::scene::Scene;

/// Ticks in which the bodies fall to the ground, before any is timed.
pub const WARM_UP_TICKS: usize = 60;
pub const TIMED_TICKS: usize = 600;
/// A body is told to jump once in so many ticks, and obeys if it is on the ground.
pub const USUAL_ODDS: u32 = 128;
/// With its time in the air, this makes about one jump a second.
pub const LIVELY_ODDS: u32 = 32;

/// A scene in progress.
pub struct Play<E> {
    pub engine: E,
    pub jumps: Jumps,
}

impl<'a, E: Engine<'a>> Play<E> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            engine: E::new(scene),
            jumps: Jumps::new(scene),
        }
    }

    /// The engine is hidden from the optimiser, so no size that it stores becomes a constant.
    #[inline(never)]
    pub fn tick(&mut self) {
        let (mut jumps, odds) = (self.jumps, self.engine.jump_odds());
        black_box(&mut self.engine).tick(|| jumps.draw(odds));
        self.jumps = jumps;
    }

    /// Of where every body is.
    pub fn checksum(&self) -> u32 {
        let corners = self.engine.poses().map(|pose| pose.corner);
        let numbers = corners.flat_map(|corner| [corner.x, corner.y]);
        numbers.fold(0, |sum, number| {
            (sum ^ number as u32).wrapping_mul(0x0100_0193)
        })
    }
}

/// A linear congruential generator, which costs a Cortex-M0+ one multiply a body.
#[derive(Clone, Copy)]
pub struct Jumps(u32);

impl Jumps {
    pub fn new(scene: &Scene) -> Self {
        Self(fastrand::Rng::with_seed(scene.seed).u32(..))
    }

    /// True once in `odds` times, which is a power of two.
    #[inline]
    pub fn draw(&mut self, odds: u32) -> bool {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 >> (u32::BITS - odds.ilog2()) == 0
    }
}
