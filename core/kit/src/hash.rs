//! The state hash: CRC-32 of a value's postcard encoding.
//!
//! Postcard writes the same bytes on every byte order and pointer width, which `derive(Hash)` does
//! not. The bytes go straight into the checksum, so a state of any size needs no buffer.

use core::fmt;

use postcard::ser_flavors::Flavor;
use serde::Serialize;

use crate::format::CRC;

/// A hash of `state` that is the same on every machine.
///
/// # Errors
/// If postcard cannot encode the state.
pub fn state_hash(state: &impl Serialize) -> Result<u32, Unhashable> {
    postcard::serialize_with_flavor(state, Checksum(u32::MAX)).map_err(|_| Unhashable)
}

/// A state whose `Serialize` fails, or writes a sequence or map without giving its length first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unhashable;

impl fmt::Display for Unhashable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "the game's state cannot be hashed: its `Serialize` fails, or leaves a length unknown, \
             as `#[serde(flatten)]` does",
        )
    }
}

impl core::error::Error for Unhashable {}

/// It steps through the table itself. Fields are a byte or three long, and for so few a `Digest`
/// spends much of a small chip's time on which kind of CRC it is.
struct Checksum(u32);

impl Checksum {
    #[inline(always)]
    fn add(&mut self, byte: u8) {
        self.0 = CRC.table()[0][usize::from(self.0 as u8 ^ byte)] ^ (self.0 >> 8);
    }
}

// Inlined into every field of a state, these would fill the flash cache.
impl Flavor for Checksum {
    type Output = u32;

    #[inline(never)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.add(byte);
        Ok(())
    }

    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        // Most numbers are this short, and setting up a loop would take longer than adding them.
        let (few, rest) = bytes.split_at(bytes.len().min(3));
        few.iter().for_each(|&byte| self.add(byte));
        rest.iter().try_for_each(|&byte| self.try_push(byte))
    }

    fn finalize(self) -> postcard::Result<u32> {
        Ok(!self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_hash_to_the_standard_check_value_of_crc_32() {
        assert_eq!(state_hash(b"123456789"), Ok(0xcbf4_3926));
    }

    #[test]
    fn the_width_of_an_integer_does_not_matter() {
        assert_eq!(state_hash(&70_000_usize), state_hash(&70_000_u32));
        assert_ne!(state_hash(&70_000_u32), state_hash(&70_001_u32));
    }

    #[test]
    fn a_state_that_cannot_be_encoded_is_refused() {
        struct Filtered;
        impl Serialize for Filtered {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq((0..9).filter(|number| number & 1 == 0))
            }
        }
        assert_eq!(state_hash(&Filtered), Err(Unhashable));
    }
}
