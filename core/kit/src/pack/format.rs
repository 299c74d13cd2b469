//! The numbers and tags that the pack's reader and writer share. They are public for
//! Surefoot's own crates only. docs/formats.md lays the format out.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::bytes::Reader;

/// The first bytes of every pack.
pub const MAGIC: [u8; 8] = *b"SUREPACK";
/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;
/// The bytes before the first section: magic, version, length and CRC.
pub const HEADER_LENGTH: usize = 20;
/// The longest side of an art tile, in screen pixels.
pub const MAX_ART_TILE: u16 = 256;
/// The most cells in a map. Blocks let a few bytes stand for many, and a game may visit them all.
pub const MAX_CELLS: u32 = 1 << 24;
/// The most bytes in the name of a class or a property, which any number of records may share.
pub const MAX_NAME: usize = 255;
/// Marks the entry of an art tile that has no transparent pixel.
pub const OPAQUE: u32 = 1 << 31;
/// Stands in place of a width, before cells that are stored as blocks.
pub const BLOCKS: u8 = 0;
/// The largest block is `1 << MAX_BLOCK_SHIFT` cells a side.
pub const MAX_BLOCK_SHIFT: u8 = 5;
/// The fewest screen pixels after which a layer may repeat. It bounds the copies on a screen.
pub const MIN_PERIOD: u16 = 64;

/// The cell value of an empty collision tile, and of no art tile.
pub const EMPTY_CELL: u16 = 0;
/// The cell value of a plain solid collision tile.
pub const SOLID_CELL: u16 = 1;
/// The cell value of the first collision tile that has a record.
pub(crate) const FIRST_RECORD_CELL: u16 = 2;

/// The checksum, with its table built at compile time.
pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 of zip and PNG.
pub fn crc(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// The tag and payload of each section in a pack's body, or in a level's payload.
pub fn sections(bytes: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> + Clone {
    let mut reader = Reader(bytes);
    core::iter::from_fn(move || reader.section())
}

/// The names of sections. A reader skips an unknown one only if it starts with a small letter.
pub mod tag {
    /// In a pack: the pixels of every level's art tiles.
    pub const PIXELS: [u8; 4] = *b"PIXL";
    /// In a pack: one level, made of the sections below.
    pub const LEVEL: [u8; 4] = *b"LEVL";
    /// The level's checksum and name.
    pub const NAME: [u8; 4] = *b"NAME";
    /// Its tile sizes and its start.
    pub const HEAD: [u8; 4] = *b"HEAD";
    /// Its collision cells.
    pub const CELLS: [u8; 4] = *b"CELL";
    /// Its collision tiles.
    pub const TILES: [u8; 4] = *b"TILE";
    /// The columns of its height masks.
    pub const MASKS: [u8; 4] = *b"MASK";
    /// Its objects.
    pub const OBJECTS: [u8; 4] = *b"OBJS";
    /// The points of its objects' paths.
    pub const POINTS: [u8; 4] = *b"PNTS";
    /// Its own properties, then those of its objects.
    pub const PROPERTIES: [u8; 4] = *b"PROP";
    /// The names of its classes and properties.
    pub const TEXT: [u8; 4] = *b"TEXT";
    /// Its background colour, then its palette.
    pub const COLOURS: [u8; 4] = *b"COLR";
    /// Where each of its art tiles lies among the pack's pixels.
    pub const ART: [u8; 4] = *b"ARTS";
    /// One of its art layers.
    pub const LAYER: [u8; 4] = *b"LAYR";
    /// Its animated tiles, if it has any.
    pub const ANIMATIONS: [u8; 4] = *b"ANIM";
    /// Their frames.
    pub const FRAMES: [u8; 4] = *b"FRAM";
    /// The column and row of its first cell, if they are not both 0.
    pub const ORIGIN: [u8; 4] = *b"ORIG";
    /// Another name and start for it: one of the rooms of a world.
    pub const ENTRANCE: [u8; 4] = *b"entr";
    /// One of its replays.
    pub const REPLAY: [u8; 4] = *b"rply";
}

/// The codes of a collision tile's material.
pub mod material {
    /// Blocks nothing.
    pub const EMPTY: u8 = 0;
    /// Blocks from every side.
    pub const SOLID: u8 = 1;
    /// Blocks from above.
    pub const LEDGE: u8 = 2;
    /// Blocks from below.
    pub const FACING_DOWN: u8 = 3;
    /// Blocks from the left.
    pub const FACING_LEFT: u8 = 4;
    /// Blocks from the right.
    pub const FACING_RIGHT: u8 = 5;
}

/// The codes of a collision tile's effect.
pub mod effect {
    /// None.
    pub const NONE: u8 = 0;
    /// Water.
    pub const WATER: u8 = 1;
    /// A ladder.
    pub const LADDER: u8 = 2;
    /// A hazard.
    pub const HAZARD: u8 = 3;
    /// A conveyor, whose amount is its speed.
    pub const CONVEYOR: u8 = 4;
    /// Ice, whose amount is its grip.
    pub const ICE: u8 = 5;
}

/// The codes of a collision tile's shape.
pub mod shape {
    /// The whole cell.
    pub const FULL: u8 = 0;
    /// Four insets: left, top, right, bottom.
    pub const BLOCK: u8 = 1;
    /// Two heights: left, right.
    pub const SLOPE: u8 = 2;
    /// The first column of a height mask, and how many it has.
    pub const MASK: u8 = 3;
}

/// The codes of an art layer's depth.
pub mod depth {
    /// Behind the actors.
    pub const BEHIND: u8 = 0;
    /// In front of the actors.
    pub const IN_FRONT: u8 = 1;
}

/// The codes for what an art layer is.
pub mod layer_kind {
    /// It lies on the level's cells, and edits leave it alone.
    pub const SCENERY: u8 = 0;
    /// It pictures the collision, so edits change it.
    pub const TERRAIN: u8 = 1;
    /// It has parallax or repeats, and so has cells of its own.
    pub const BACKDROP: u8 = 2;
}

/// The codes for the cells in which an art layer is drawn.
pub mod shown_in {
    /// Every cell.
    pub const ALL: u8 = 0;
    /// Cells that have no edit.
    pub const UNEDITED: u8 = 1;
    /// Cells that have one.
    pub const EDITED: u8 = 2;
}
