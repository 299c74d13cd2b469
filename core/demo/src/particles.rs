//! Puffs and debris. Only a place and an age are kept, and the picture follows from those.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Shape {
    Puff,
    Dust,
    Debris,
    Squashed,
    Coin,
}

impl Shape {
    const fn ticks(self) -> u8 {
        match self {
            Self::Dust => 8,
            Self::Puff | Self::Coin => 16,
            Self::Debris | Self::Squashed => 28,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Particle {
    pub(crate) shape: Shape,
    pub(crate) at: Point,
    pub(crate) age: u8,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Particles(Vec<Particle, 12>);

impl Particles {
    /// They are only for show, so the oldest makes room if it must.
    pub(crate) fn add(&mut self, shape: Shape, at: Point) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(Particle { shape, at, age: 0 }).ok();
    }

    pub(crate) fn step(&mut self) {
        self.0.retain_mut(|particle| {
            particle.age += 1;
            particle.age < particle.shape.ticks()
        });
    }

    pub(crate) fn all(&self) -> &[Particle] {
        &self.0
    }
}
