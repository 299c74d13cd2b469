//! What goes into a handheld's flash: a firmware and a pack, as one UF2 file.

mod board;
mod firmware;
mod uf2;

pub use board::Board;
pub use firmware::Firmware;
pub use uf2::{BLOCK_LENGTH, uf2};

/// Where an RP2040 maps its flash.
const FLASH_ADDRESS: u32 = 0x1000_0000;
