//! Checks: the low half of each tick's state hash, which finds the very tick where two plays part.

use core::fmt::Write;

use super::RecordError;
use super::line::Line;
use crate::Unhashable;

const DIGITS: usize = 4;
const PER_LINE: usize = 16;

pub(super) fn of(hash: u32) -> u16 {
    hash as u16
}

pub(super) fn are_sound(digits: &str) -> bool {
    let is_whole = !digits.is_empty() && digits.len().is_multiple_of(DIGITS);
    is_whole && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// Takes the first check off sound digits.
pub(super) fn take(digits: &mut &str) -> Option<u16> {
    let (first, rest) = digits.split_at_checked(DIGITS)?;
    *digits = rest;
    u16::from_str_radix(first, 16).ok()
}

/// Writes the lines that follow a run.
pub(super) fn write(
    out: &mut impl Write,
    checks: impl Iterator<Item = Result<u16, Unhashable>>,
) -> Result<(), RecordError> {
    let mut checks = checks.peekable();
    while checks.peek().is_some() {
        write!(out, "{}", Line::Checks(""))?;
        for check in checks.by_ref().take(PER_LINE) {
            write!(out, "{:0DIGITS$x}", check?)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
