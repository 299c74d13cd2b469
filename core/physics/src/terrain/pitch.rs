//! Dividing by the side of a tile, which would cost a Cortex-M0+ 155 cycles.
//!
//! Each way multiplies the pixel's centre by a reciprocal. The centre is further from a cell's edge
//! than the reciprocal's error can carry it, so all are exact, and the same on every machine.

/// One side of a tile, with what it takes to divide by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Pitch {
    pub(crate) pixels: i32,
    /// A [`reciprocal`] or, where that is quicker, how far to shift. One word settles which.
    divisor: u32,
}

const HAS_LONG_MULTIPLY: bool = usize::BITS == 64;
const HALF: u32 = 11;

impl Pitch {
    #[inline(never)]
    pub(super) const fn new(pixels: u16) -> Self {
        let divisor = match pixels.is_power_of_two() {
            _ if HAS_LONG_MULTIPLY => reciprocal(pixels) & !7,
            true => pixels.ilog2(),
            false => reciprocal(pixels),
        };
        Self {
            pixels: pixels as i32,
            divisor,
        }
    }

    /// Whether [`index`](Self::index) is a few instructions, and no call.
    #[inline(always)]
    pub(super) const fn is_quick(self) -> bool {
        HAS_LONG_MULTIPLY || self.divisor < i32::BITS
    }

    /// `value / pixels`, rounded down, for values within 2^20 of zero.
    #[inline(always)]
    pub(crate) const fn index(self, value: i32) -> i32 {
        if HAS_LONG_MULTIPLY {
            by_long_multiply(value, self.divisor)
        } else if self.is_quick() {
            value >> self.divisor
        } else {
            by_halves(value, self.divisor)
        }
    }
}

/// 2^32 / `pixels`, to 22 bits. The lowest three, which that leaves empty, count the others that are.
const fn reciprocal(pixels: u16) -> u32 {
    let (log, pixels) = (pixels.ilog2(), pixels as u32);
    let spare = HALF - 3 - log;
    (((((1 << (32 - HALF + log)) + pixels / 2) / pixels) << spare) << 3) | spare
}

#[inline(always)]
const fn by_long_multiply(value: i32, reciprocal: u32) -> i32 {
    (((2 * value as i64 + 1) * reciprocal as i64) >> 33) as i32
}

/// The product with each half of the reciprocal fits in 32 bits.
#[cold]
#[inline(never)]
const fn by_halves(value: i32, reciprocal: u32) -> i32 {
    let empty = 3 + (reciprocal & 7);
    let bits = (reciprocal >> empty) as i32;
    let (high, low) = (bits >> HALF, bits & ((1 << HALF) - 1));
    (value * high + ((value * low) >> HALF) + (high >> 1)) >> (32 - HALF - empty)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    /// Both are monotonic, so the two sides of every edge settle all values.
    #[test]
    fn both_ways_of_dividing_are_exact_for_every_tile_size() {
        for pixels in Grid::MIN_TILE..=Grid::MAX_TILE {
            let (reciprocal, pixels) = (reciprocal(pixels), i32::from(pixels));
            let cells = Grid::RANGE.right / pixels;
            for value in (-cells..cells).flat_map(|cell| [cell * pixels, (cell + 1) * pixels - 1]) {
                let both = [
                    by_long_multiply(value, reciprocal & !7),
                    by_halves(value, reciprocal),
                ];
                assert_eq!(both, [value.div_euclid(pixels); 2]);
            }
        }
    }
}
