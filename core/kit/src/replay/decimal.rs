//! Numbers with a fraction, as text that reads back exactly.
//!
//! The `fixed` crate writes some numbers with their neighbour's digits, and its reader would add
//! 6 KB to the firmware.

use core::fmt;

use surefoot::Fx;

const ONE: i32 = Fx::ONE.to_bits();

/// It is written with the fewest digits that tell it from any other.
pub(super) struct Decimal(pub(super) Fx);

impl Decimal {
    /// The nearest number to such text as `2`, `-0.3` or `.5`.
    pub(super) fn read(text: &str) -> Option<Fx> {
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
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
        (!matches!(digits, "" | ".")).then_some(Fx::from_bits(sign * bits))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < Fx::ZERO { "-" } else { "" };
        write!(f, "{sign}{}", self.0.abs().trunc())?;
        // What is left to write, and one step of an `Fx`, as parts of the last digit written.
        let (mut rest, mut step) = (self.0.abs().fract().to_bits(), 1);
        f.write_str(if rest == 0 { "" } else { "." })?;
        while 2 * rest >= step {
            let digit = rest * 10 / ONE;
            (rest, step) = (rest * 10 % ONE, step * 10);
            if 2 * (ONE - rest) < step && 2 * rest >= ONE {
                return write!(f, "{}", digit + 1);
            }
            write!(f, "{digit}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_as_the_level_files_do() {
        for text in [
            "0",
            "0.3",
            "-0.1",
            ".5",
            "7.",
            "0.999999",
            "32767.99998",
            "1.2345678901",
        ] {
            assert_eq!(Decimal::read(text), Some(text.parse().unwrap()));
        }
        for text in ["", "-", ".", "1.2.3", "1e3", "32768", "32767.999999", "--1"] {
            assert_eq!(Decimal::read(text), None, "{text}");
        }
    }
}
