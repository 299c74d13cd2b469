//! The UF2 file that an RP2040's boot ROM takes.

use surefoot_kit::firmware::PACK_ADDRESS;

use super::{FLASH_ADDRESS, Firmware};

/// The bytes in each block of a UF2 file.
pub const BLOCK_LENGTH: usize = 512;

const START_MAGIC: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
const END_MAGIC: u32 = 0x0AB1_6F30;
const HAS_FAMILY_ID: u32 = 0x2000;
const RP2040_FAMILY_ID: u32 = 0xE48B_FF56;

const PAGE_LENGTH: usize = 256;
const SECTOR_LENGTH: usize = 4096;
pub(super) const ERASED: u8 = 0xFF;

/// A UF2 file that writes `pack`, and `firmware` if there is one.
///
/// [`Board::check_room`](super::Board::check_room) tells whether the pack fits.
pub fn uf2(firmware: Option<&Firmware>, pack: &[u8]) -> Vec<u8> {
    let code = whole_sectors(firmware.map_or(&[], Firmware::image));
    let pack = whole_sectors(pack);
    let count = ((code.len() + pack.len()) / PAGE_LENGTH) as u32;
    let pages = pages(FLASH_ADDRESS, &code).chain(pages(PACK_ADDRESS, &pack));
    let blocks = (0..).zip(pages);
    blocks
        .flat_map(|(number, (address, page))| block(number, count, address, page))
        .collect()
}

/// The boot ROM takes each 16 block numbers for one sector when it decides what to erase, so a
/// sector that is partly filled spoils those after it (erratum RP2040-E14).
fn whole_sectors(bytes: &[u8]) -> Vec<u8> {
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().next_multiple_of(SECTOR_LENGTH), ERASED);
    padded
}

fn pages(address: u32, bytes: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    let addresses = (address..).step_by(PAGE_LENGTH);
    addresses.zip(bytes.chunks(PAGE_LENGTH))
}

fn block(number: u32, count: u32, address: u32, page: &[u8]) -> Vec<u8> {
    let header = [
        START_MAGIC[0],
        START_MAGIC[1],
        HAS_FAMILY_ID,
        address,
        PAGE_LENGTH as u32,
        number,
        count,
        RP2040_FAMILY_ID,
    ];
    let mut block = [header.map(u32::to_le_bytes).as_flattened(), page].concat();
    block.resize(BLOCK_LENGTH - size_of_val(&END_MAGIC), 0);
    block.extend(END_MAGIC.to_le_bytes());
    block
}
