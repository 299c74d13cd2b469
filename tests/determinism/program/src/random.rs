//! Seeded choices. The generator is our own because the golden hashes must outlive any update of
//! a dependency, and no choice passes through `usize`.

use core::ops::RangeInclusive;

use surefoot::{Fx, Point, Size};

pub(crate) struct Random(u32);

impl Random {
    pub(crate) fn new(seed: &str) -> Self {
        Self(
            seed.bytes()
                .fold(0, |state, byte| state.rotate_left(5) ^ u32::from(byte)),
        )
    }

    /// A counter, scrambled.
    fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let stir = |bits: u32, factor| (bits ^ (bits >> 16)).wrapping_mul(factor);
        stir(stir(stir(self.0, 0x85eb_ca6b), 0xc2b2_ae35), 1)
    }

    pub(crate) fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = u64::from(range.end().abs_diff(*range.start())) + 1;
        let offset = (u64::from(self.bits()) * count) >> 32;
        range.start().wrapping_add_unsigned(offset as u32)
    }

    pub(crate) fn one_in(&mut self, count: i32) -> bool {
        self.range(1..=count) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.range(0..=choices.len() as i32 - 1) as usize]
    }

    /// From `least` to `usual`, or now and then to `most`.
    pub(crate) fn mostly(&mut self, least: i32, usual: i32, most: i32) -> i32 {
        let limit = if self.one_in(8) { most } else { usual };
        self.range(least..=limit)
    }

    /// An integer of any magnitude, and often one at an end of the type or beside zero.
    pub(crate) fn extreme(&mut self) -> i32 {
        if self.one_in(4) {
            self.pick(&[i32::MIN, i32::MIN + 1, -1, 0, 1, i32::MAX - 1, i32::MAX])
        } else {
            self.bits().cast_signed() >> self.range(0..=31)
        }
    }

    /// Up to `limit` either side of zero.
    pub(crate) fn fx(&mut self, limit: i32) -> Fx {
        let limit = Fx::from_int(limit).to_bits();
        Fx::from_bits(self.range(-limit..=limit))
    }

    /// Up to `limit` from the origin on each axis.
    pub(crate) fn point(&mut self, limit: i32) -> Point {
        Point::new(self.range(-limit..=limit), self.range(-limit..=limit))
    }

    pub(crate) fn size(&mut self, most: Size) -> Size {
        let mut side = |most: u16| self.range(1..=most.into()) as u16;
        Size::new(side(most.width), side(most.height))
    }
}
