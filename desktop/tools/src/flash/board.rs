//! The boards that can be flashed.

use surefoot_kit::firmware::PACK_ADDRESS;

use super::FLASH_ADDRESS;
use crate::Error;

/// A handheld, as the flashing tool knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// What `--board` and a firmware's descriptor call it.
    pub name: &'static str,
    /// The name of its binary in a firmware's package.
    pub binary: &'static str,
    /// How to make it show its UF2 drive.
    pub to_show_drive: &'static str,
    flash_length: u32,
}

impl Board {
    /// Every board.
    pub const ALL: &[Self] = &[
        Self {
            name: "picosystem",
            binary: "picosystem",
            to_show_drive: "plug it in, switch it off, and hold X while you switch it on",
            flash_length: 16 << 20,
        },
        Self {
            name: "pico-lcd-1.3",
            binary: "pico-lcd-1-3",
            to_show_drive: "hold the Pico's BOOTSEL button while you plug it in",
            flash_length: 2 << 20,
        },
    ];

    /// The board of this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let mut boards = Self::ALL.iter().copied();
        boards.find(|board| board.name.eq_ignore_ascii_case(name))
    }

    /// Checks that its flash has room for `pack`. One that ran past the end would wrap round and
    /// overwrite the firmware.
    ///
    /// # Errors
    /// If the pack is too large.
    pub fn check_room(&self, pack: &[u8]) -> Result<(), Error> {
        let room = (self.flash_length - (PACK_ADDRESS - FLASH_ADDRESS)) as usize;
        if pack.len() > room {
            return Err(Error::new(format_args!(
                "the levels take {} KiB, but a {} has room for {} KiB; \
                 flash fewer or smaller levels",
                pack.len().div_ceil(1024),
                self.name,
                room / 1024
            )));
        }
        Ok(())
    }
}
