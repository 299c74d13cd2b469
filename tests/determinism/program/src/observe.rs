//! Hashes of what the physics shows through its public API.
//!
//! They need no `serde`, so builds with and without it can be compared, and they stay the same when
//! a private field comes or goes.

use surefoot::{
    Body, Cast, Contact, Effect, Fx, Moved, Obstacle, Player, Point, Rect, Solid, Strike, Velocity,
};

pub(crate) struct Digest(u32);

impl Digest {
    pub(crate) const START: Self = Self(1);

    /// Each step can be undone, so one wrong word always changes the hash.
    fn add(&mut self, word: u32) {
        self.0 = (self.0.rotate_left(13) ^ word).wrapping_mul(0x9e37_79b1);
    }

    /// Gives the hash, and starts afresh.
    pub(crate) fn finish(&mut self) -> u32 {
        core::mem::replace(self, Self::START).0
    }
}

pub(crate) trait Observe {
    fn observe(self, digest: &mut Digest);
}

impl Observe for i32 {
    fn observe(self, digest: &mut Digest) {
        digest.add(self.cast_unsigned());
    }
}

impl Observe for bool {
    fn observe(self, digest: &mut Digest) {
        digest.add(self.into());
    }
}

impl Observe for &str {
    fn observe(self, digest: &mut Digest) {
        self.bytes().for_each(|byte| digest.add(byte.into()));
    }
}

impl<T: Observe> Observe for Option<T> {
    fn observe(self, digest: &mut Digest) {
        self.is_some().observe(digest);
        if let Some(value) = self {
            value.observe(digest);
        }
    }
}

impl<T: Observe, const N: usize> Observe for [T; N] {
    fn observe(self, digest: &mut Digest) {
        self.into_iter().for_each(|value| value.observe(digest));
    }
}

impl Observe for Fx {
    fn observe(self, digest: &mut Digest) {
        self.to_bits().observe(digest);
    }
}

impl Observe for Point {
    fn observe(self, digest: &mut Digest) {
        [self.x, self.y].observe(digest);
    }
}

impl Observe for Velocity {
    fn observe(self, digest: &mut Digest) {
        [self.x, self.y].observe(digest);
    }
}

impl Observe for Rect {
    fn observe(self, digest: &mut Digest) {
        [self.left, self.top, self.right, self.bottom].observe(digest);
    }
}

impl Observe for Contact {
    fn observe(self, digest: &mut Digest) {
        match self.obstacle {
            Obstacle::Tile(cell) => cell.observe(digest),
            Obstacle::Solid(index) => (index as i32).observe(digest),
        }
        self.effect.observe(digest);
        self.velocity.observe(digest);
        [self.side as i32, self.tag.into()].observe(digest);
    }
}

impl Observe for Moved {
    fn observe(self, digest: &mut Digest) {
        [self.wall, self.ceiling, self.floor].observe(digest);
        [self.unspent, self.carried].observe(digest);
        [self.crushed, self.pushed_out, self.stuck].observe(digest);
    }
}

impl Observe for Body {
    fn observe(self, digest: &mut Digest) {
        self.rect().observe(digest);
        [self.velocity, self.remainder()].observe(digest);
        self.is_grounded().observe(digest);
    }
}

impl Observe for Player {
    fn observe(self, digest: &mut Digest) {
        self.body.observe(digest);
        [self.state() as i32, self.facing() as i32].observe(digest);
    }
}

impl Observe for Effect {
    fn observe(self, digest: &mut Digest) {
        match self {
            Self::None => [0, 0],
            Self::Water => [1, 0],
            Self::Ladder => [2, 0],
            Self::Hazard => [3, 0],
            Self::Conveyor(speed) => [4, speed.to_bits()],
            Self::Ice(grip) => [5, grip.to_bits()],
        }
        .observe(digest);
    }
}

impl Observe for Solid {
    fn observe(self, digest: &mut Digest) {
        self.rect().observe(digest);
        self.velocity().observe(digest);
        self.travel().observe(digest);
    }
}

impl Observe for Cast {
    fn observe(self, digest: &mut Digest) {
        self.rect.observe(digest);
        self.hit.observe(digest);
        self.stuck.observe(digest);
    }
}

impl Observe for Strike {
    fn observe(self, digest: &mut Digest) {
        [self.part as i32, self.distance.cast_signed()].observe(digest);
        self.damage_ratio.observe(digest);
    }
}
