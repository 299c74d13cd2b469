//! Numbers as text that reads back exactly.
//!
//! The `fixed` crate writes some numbers with their neighbour's digits, and its reader would add
//! 6 KB to a firmware.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::Fx;

const ONE: i32 = Fx::ONE.to_bits();

/// The nearest number to such text as `2`, `-0.3` or `.5`.
impl FromStr for Fx {
    type Err = ParseFxError;

    fn from_str(text: &str) -> Result<Self, ParseFxError> {
        match text.strip_prefix('-') {
            Some(digits) => read(digits).map(|size| -size),
            None => read(text.strip_prefix('+').unwrap_or(text)),
        }
        .ok_or(ParseFxError)
    }
}

fn read(digits: &str) -> Option<Fx> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let value = |digit: u8| digit.is_ascii_digit().then(|| i32::from(digit - b'0'));
    let whole = whole.bytes().try_fold(0_i32, |sum, digit| {
        sum.checked_mul(10)?.checked_add(value(digit)? * ONE)
    })?;
    // In half steps, so that one rounding at the end is enough.
    let halves = fraction
        .bytes()
        .try_rfold(0, |sum, digit| Some((sum + value(digit)? * 2 * ONE) / 10))?;
    let bits = whole.checked_add((halves + 1) / 2)?;
    (!matches!(digits, "" | ".")).then_some(Fx::from_bits(bits))
}

/// With a precision, it is rounded to that many places, up to nine.
impl fmt::Display for Fx {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, one) = (u64::from(self.to_bits().unsigned_abs()), ONE as u64);
        let rounded = |scale: u64| (size * scale + one / 2) / one;
        let reads_back = |scale: u64| 2 * (rounded(scale) * one).abs_diff(size * scale) < scale;
        let places = match formatter.precision() {
            Some(places) => places.min(9),
            None => (0..5)
                .find(|&places| reads_back(10_u64.pow(places)))
                .unwrap_or(5) as usize,
        };

        let scale = 10_u64.pow(places as u32);
        let mut digits = heapless::String::<15>::new();
        write!(digits, "{}", rounded(scale) / scale)?;
        if places > 0 {
            write!(digits, ".{:0places$}", rounded(scale) % scale)?;
        }
        formatter.pad_integral(*self >= Self::ZERO, "", &digits)
    }
}

impl fmt::Debug for Fx {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Text that is not a decimal number within the range of an [`Fx`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseFxError;

impl fmt::Display for ParseFxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("expected a decimal number between -32768 and 32768")
    }
}

impl core::error::Error for ParseFxError {}
