//! A board's flash memory, and what the boot ROM and a probe do to it.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use object::Endianness;
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};

use crate::Board;

const START: u32 = 0x1000_0000;
const ERASED: u8 = 0xff;
const SECTOR: u32 = 4096;
const PAGE: usize = 256;

const UF2_BLOCK: usize = 512;
const UF2_MAGIC: [u32; 3] = [0x0a32_4655, 0x9e5d_5157, 0x0ab1_6f30];
const UF2_HAS_FAMILY: u32 = 0x2000;
const UF2_RP2040: u32 = 0xe48b_ff56;

/// What a board's flash holds.
#[derive(Clone)]
pub struct Flash {
    /// The board that it is on.
    pub board: Board,
    pub(crate) bytes: Vec<u8>,
}

impl Flash {
    /// The flash of a new board.
    pub fn erased(board: Board) -> Self {
        Self {
            board,
            bytes: vec![ERASED; board.flash_bytes],
        }
    }

    /// Copies a UF2 file to the board's drive: each sector that it touches is erased, then written.
    ///
    /// # Errors
    /// If the boot ROM would ignore a block, or would not see the file end.
    pub fn copy_uf2(&mut self, file: &[u8]) -> Result<()> {
        let (blocks, rest) = file.as_chunks::<UF2_BLOCK>();
        ensure!(
            !blocks.is_empty() && rest.is_empty(),
            "a UF2 file is made of whole blocks"
        );
        let mut erased = HashSet::new();
        for (index, block) in blocks.iter().enumerate() {
            let word = |at: usize| u32::from_le_bytes(block.as_chunks().0[at]);
            let [flags, address, length, number, count, family] = [2, 3, 4, 5, 6, 7].map(word);
            ensure!(
                [0, 1, 127].map(word) == UF2_MAGIC
                    && (flags, family) == (UF2_HAS_FAMILY, UF2_RP2040)
                    && (length as usize, address as usize % PAGE) == (PAGE, 0),
                "block {index} is not a page of an RP2040's flash"
            );
            ensure!(
                (number as usize, count as usize) == (index, blocks.len()),
                "block {index} of {} calls itself {number} of {count}",
                blocks.len()
            );
            let sector = address - address % SECTOR;
            if erased.insert(sector) {
                self.at(sector, SECTOR as usize)?.fill(ERASED);
            }
            self.at(address, PAGE)?
                .copy_from_slice(&block[32..][..PAGE]);
        }
        Ok(())
    }

    /// Writes a program as a probe does.
    ///
    /// # Errors
    /// If it is not an ELF file that lies in this flash.
    pub fn load_elf(&mut self, file: &[u8]) -> Result<()> {
        let elf = ElfFile32::<Endianness>::parse(file)?;
        let endian = elf.endian();
        for segment in elf.elf_program_headers() {
            let bytes = segment.data(endian, file).ok();
            let bytes = bytes.context("the ELF file is cut short")?;
            if segment.p_type(endian) == PT_LOAD && !bytes.is_empty() {
                self.at(segment.p_paddr(endian), bytes.len())?
                    .copy_from_slice(bytes);
            }
        }
        Ok(())
    }

    /// The `length` bytes at `address`, to read or to damage.
    ///
    /// # Errors
    /// If they are not all in this flash.
    pub fn at(&mut self, address: u32, length: usize) -> Result<&mut [u8]> {
        let start = address.checked_sub(START);
        start
            .and_then(|start| self.bytes.get_mut(start as usize..)?.get_mut(..length))
            .with_context(|| format!("{address:#x} is outside the flash of {}", self.board.name))
    }
}
