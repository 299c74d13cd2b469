//! The one fractional number type.

mod text;

use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use fixed::types::I16F16;
pub use text::ParseFxError;

/// A 16.16 fixed-point number that is symmetric about zero and saturates.
///
/// A bare [`I16F16`] floors its products, so friction leaves a body creeping left for ever, and
/// its overflow differs between debug and release. Here `-a * b == -(a * b)` always holds.
///
/// As text it has the fewest digits that read back as the same number.
///
/// ```
/// use surefoot::{Fx, fx};
///
/// assert_eq!(fx!(1.5) * fx!(-2), fx!(-3));
/// assert_eq!(Fx::from_bits(-1) * fx!(0.5), Fx::ZERO);
/// assert_eq!(Fx::MAX + Fx::ONE, Fx::MAX);
/// assert_eq!(fx!(0.1).to_string().parse(), Ok(fx!(0.1)));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fx(I16F16);

/// An [`Fx`] made at compile time from a literal, `fx!(-1.5)`, or a ratio, `fx!(12 / 256)`.
///
/// A literal that does not fit is a compile error:
///
/// ```compile_fail
/// let _ = surefoot::fx!(40000);
/// ```
#[macro_export]
macro_rules! fx {
    ($value:literal) => {
        const { $crate::Fx::from_fixed($crate::fixed::types::I16F16::lit(stringify!($value))) }
    };
    ($numerator:literal / $denominator:literal) => {
        const { $crate::Fx::from_bits($crate::fx!($numerator).to_bits() / $denominator) }
    };
}

impl Fx {
    /// 0.
    pub const ZERO: Self = Self(I16F16::ZERO);
    /// 1.
    pub const ONE: Self = Self(I16F16::ONE);
    /// Just under 32,768.
    pub const MAX: Self = Self(I16F16::MAX);
    /// The negative of [`MAX`](Self::MAX).
    pub const MIN: Self = Self(I16F16::from_bits(-i32::MAX));

    const FRACTION_BITS: u32 = I16F16::FRAC_NBITS;

    /// From a count of 65,536ths.
    #[inline]
    pub const fn from_bits(bits: i32) -> Self {
        if bits == i32::MIN {
            Self::MIN
        } else {
            Self(I16F16::from_bits(bits))
        }
    }

    /// As a count of 65,536ths.
    #[inline]
    pub const fn to_bits(self) -> i32 {
        self.0.to_bits()
    }

    /// From the `fixed` crate's type.
    #[inline]
    pub const fn from_fixed(value: I16F16) -> Self {
        Self::from_bits(value.to_bits())
    }

    /// As the `fixed` crate's type, which converts to and from other numbers.
    #[inline]
    pub const fn to_fixed(self) -> I16F16 {
        self.0
    }

    /// From a whole number, saturating.
    #[inline]
    pub const fn from_int(whole: i32) -> Self {
        match whole {
            ..-0x7fff => Self::MIN,
            0x8000.. => Self::MAX,
            _ => Self(I16F16::from_bits(whole << Self::FRACTION_BITS)),
        }
    }

    /// The whole part, truncated toward zero.
    #[inline]
    pub const fn trunc(self) -> i32 {
        self.to_bits() / (1 << Self::FRACTION_BITS)
    }

    /// What [`trunc`](Self::trunc) leaves, with the same sign.
    #[inline]
    pub const fn fract(self) -> Self {
        Self(I16F16::from_bits(
            self.to_bits() % (1 << Self::FRACTION_BITS),
        ))
    }

    /// Its sum with a fraction, if that is between `-2^bits` and `2^bits`. This needs no saturation.
    #[inline(always)]
    pub(crate) const fn small_sum(self, other: Self, bits: u32) -> Option<Self> {
        let (sum, bits) = (self.0.wrapping_add(other.0), bits + Self::FRACTION_BITS);
        match (sum.to_bits() as u32).wrapping_add(1 << bits) >> (bits + 1) {
            0 => Some(Self(sum)),
            _ => None,
        }
    }

    /// The distance from zero.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.wrapping_abs())
    }

    /// −1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.to_bits().signum()
    }

    /// Moves toward `target` by at most `step`, without passing it.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn approach(self, target: Self, step: Self) -> Self {
        target.min(self + step.abs()).max(self - step.abs())
    }
}

impl Neg for Fx {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl Add for Fx {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_fixed(self.0.saturating_add(other.0))
    }
}

impl Sub for Fx {
    type Output = Self;

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn sub(self, other: Self) -> Self {
        Self::from_fixed(self.0.saturating_sub(other.0))
    }
}

impl Mul for Fx {
    type Output = Self;

    /// Truncates toward zero.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn mul(self, other: Self) -> Self {
        let (a, b) = (self.to_bits(), other.to_bits());
        let size = match usize::BITS {
            64 => long_product(a.unsigned_abs(), b.unsigned_abs()),
            _ => product_by_halves(a.unsigned_abs(), b.unsigned_abs()),
        };
        Self(I16F16::from_bits(if a ^ b < 0 { -size } else { size }))
    }
}

#[inline(always)]
fn long_product(a: u32, b: u32) -> i32 {
    ((u64::from(a) * u64::from(b)) >> Fx::FRACTION_BITS).min(i32::MAX as u64) as i32
}

/// The same for a chip whose products have only 32 bits, where a long one is a slow call.
#[inline(always)]
fn product_by_halves(a: u32, b: u32) -> i32 {
    let ([a_high, a_low], [b_high, b_low]) = ([a >> 16, a & 0xffff], [b >> 16, b & 0xffff]);
    match a_high * b_high {
        0x8000.. => i32::MAX,
        _ => (a * b_high + a_high * b_low + ((a_low * b_low) >> 16)).min(i32::MAX as u32) as i32,
    }
}

impl AddAssign for Fx {
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fx {
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign for Fx {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Fx {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::write!(formatter, "{=i32}/65536", self.to_bits());
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Fx {
    #[inline(never)]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.to_bits())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fx {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        i32::deserialize(deserializer).map(Self::from_bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_multiplying_agree() {
        let rng = &mut fastrand::Rng::with_seed(0);
        // Half of them are all ones, which carry the furthest.
        let mut size = || rng.u32(..).min(i32::MAX as u32) >> rng.u32(..32);
        for (a, b) in (0..1_000_000).map(|_| (size(), size())) {
            assert_eq!(product_by_halves(a, b), long_product(a, b), "{a} by {b}");
        }
    }
}
