//! The one driver that every engine gets.

use core::hint::black_box;

use crate::engines::Engine;
use crate::scene::Scene;

/// Ticks in which the bodies fall to the ground, before any is timed.
pub const WARM_UP_TICKS: usize = 60;
pub const TIMED_TICKS: usize = 600;

/// A scene in progress.
pub struct Play<E> {
    pub engine: E,
    pub jumps: Jumps,
}

impl<'a, E: Engine<'a>> Play<E> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            engine: E::new(scene),
            jumps: Jumps(fastrand::Rng::with_seed(scene.seed).u32(..)),
        }
    }

    /// The engine is hidden from the optimiser, so no size that it stores becomes a constant.
    #[inline(never)]
    pub fn tick(&mut self) {
        let mut jumps = self.jumps;
        black_box(&mut self.engine).tick(|| jumps.draw());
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
    /// True once in 128 times.
    #[inline]
    pub fn draw(&mut self) -> bool {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 >> 25 == 0
    }
}
