//! Reading a firmware's ELF file, and refusing one that would not run.

use std::path::Path;

use crc::{CRC_32_MPEG_2, Crc};
use object::LittleEndian as LE;
use object::elf::{EM_ARM, FileHeader32, PT_LOAD, SHT_ARM_ATTRIBUTES};
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader};
use surefoot_kit::firmware::{Descriptor, PACK_ADDRESS};
use surefoot_kit::{Pack, format};

use super::uf2::ERASED;
use super::{Board, FLASH_ADDRESS};
use crate::{Error, files};

type Header = FileHeader32<LE>;

const WRONG_CHIP: &str =
    "this is not an ELF file for the RP2040; build it with `--target thumbv6m-none-eabi`";

/// A firmware that is fit to flash.
#[derive(Clone, Debug)]
pub struct Firmware {
    image: Vec<u8>,
    descriptor: Descriptor,
}

impl Firmware {
    /// Reads the ELF file at `path`.
    ///
    /// # Errors
    /// If it is for another chip, board or release, would not boot, or runs into the pack.
    pub fn read(path: &Path, board: Board) -> Result<Self, Error> {
        Self::parse(&files::read(path)?, board).map_err(|cause| Error::in_file(path, cause))
    }

    /// What it says of itself.
    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// The levels that are built into it.
    pub fn built_in(&self) -> Option<Pack<'_>> {
        (0..self.image.len()).find_map(|start| Pack::open(&self.image[start..]).ok())
    }

    /// Its bytes, from the start of flash.
    pub(super) fn image(&self) -> &[u8] {
        &self.image
    }

    fn parse(file: &[u8], board: Board) -> Result<Self, String> {
        let header = Header::parse(file).map_err(|_| WRONG_CHIP)?;
        if header.e_machine(LE) != EM_ARM || needs_a_larger_core(header, file).map_err(damaged)? {
            return Err(WRONG_CHIP.into());
        }
        let image = load(header, file)?;
        if !has_boot2(&image) {
            return Err(
                "it does not start with a valid second-stage boot loader (boot2), so an \
                        RP2040 would not run it; build it on surefoot-handheld, which adds one"
                    .into(),
            );
        }
        let descriptor = Descriptor::find(&image)
            .ok_or("this is not a Surefoot firmware; build it on surefoot-handheld")?;
        if descriptor.board() != board.name {
            return Err(format!(
                "it was built for the board {:?}, not {:?}; change `--board` or the file",
                descriptor.board(),
                board.name
            ));
        }
        let (version, address) = (descriptor.pack_version(), descriptor.pack_address());
        // A firmware reads every earlier version too.
        if version < format::VERSION || address != PACK_ADDRESS {
            return Err(format!(
                "it reads version {version} packs at {address:#x}, but this release writes version \
                 {} at {PACK_ADDRESS:#x}; build both from one release of Surefoot",
                format::VERSION
            ));
        }
        Ok(Self { image, descriptor })
    }
}

/// The bytes that the file puts in flash. That includes the first values of variables, whose
/// physical address is in flash although they live in RAM.
fn load(header: &Header, file: &[u8]) -> Result<Vec<u8>, String> {
    let mut image = Vec::new();
    for segment in header.program_headers(LE, file).map_err(damaged)? {
        if segment.p_type(LE) != PT_LOAD || segment.p_filesz(LE) == 0 {
            continue;
        }
        let bytes = segment
            .data(LE, file)
            .map_err(|()| damaged("it is cut short"))?;
        let address = segment.p_paddr(LE);
        let start = address.wrapping_sub(FLASH_ADDRESS) as usize;
        if start >= 16 << 20 {
            return Err(format!(
                "it loads bytes at {address:#010x}, outside an RP2040's flash; \
                 link it with the memory layout of surefoot-handheld"
            ));
        }
        let (end, room) = (start + bytes.len(), (PACK_ADDRESS - FLASH_ADDRESS) as usize);
        if end > room {
            return Err(format!(
                "it takes {} KiB, and so runs into the pack, which starts at {} KiB; \
                 build it with `--release`, or with fewer built-in levels",
                end.div_ceil(1024),
                room / 1024
            ));
        }
        image.resize(image.len().max(end), ERASED);
        image[start..end].copy_from_slice(bytes);
    }
    Ok(image)
}

/// The boot ROM runs the first 252 bytes only if their CRC follows them.
fn has_boot2(image: &[u8]) -> bool {
    let crc = |code| Crc::<u32>::new(&CRC_32_MPEG_2).checksum(code).to_le_bytes();
    let boot2 = image.get(..256).map(|boot2| boot2.split_at(252));
    boot2.is_some_and(|(code, stored)| crc(code) == stored)
}

/// Whether the file's build attributes name an architecture other than the Cortex-M0+'s.
fn needs_a_larger_core(header: &Header, file: &[u8]) -> object::Result<bool> {
    const ARCHITECTURE: u64 = 6;
    const ARM_V6_M: [u64; 2] = [11, 12];
    /// The CPU's two names and the ABI's version, which come before it.
    const TEXTS: [u64; 3] = [4, 5, 67];

    let sections = header.section_headers(LE, file)?.iter();
    for section in sections.filter(|section| section.sh_type(LE) == SHT_ARM_ATTRIBUTES) {
        let mut vendors = section.attributes(LE, file)?.subsections()?;
        while let Some(vendor) = vendors.next()? {
            let (b"aeabi", Some(whole)) = (vendor.vendor(), vendor.subsubsections().next()?) else {
                continue;
            };
            let mut attributes = whole.attributes();
            while let Some(tag) = attributes.read_tag()? {
                match tag {
                    ARCHITECTURE => return Ok(!ARM_V6_M.contains(&attributes.read_integer()?)),
                    _ if TEXTS.contains(&tag) => attributes.read_string()?,
                    _ => break,
                };
            }
        }
    }
    Ok(false)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("this ELF file is damaged: {cause}")
}
