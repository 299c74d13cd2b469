//! Packs: levels and their art, read in place.
//!
//! Each part has a `parse`, which only finds its slices, and a `validate`, which visits every
//! offset and index in them. [`Pack::open`] does both; fetching a level later only parses.

mod animations;
mod art;
mod bytes;
mod cells;
mod collision;
mod error;
pub mod format;
mod layer;
mod layout;
mod level;
mod objects;
mod settings;

use core::fmt;

use bytes::{Reader, Sections};
use format::{HEADER_LENGTH, MAGIC, VERSION, tag};

pub(crate) use art::Art;
pub use collision::BREAKABLE;
pub use error::PackError;
pub use layer::{Depth, Scrolling, ShownIn};
pub(crate) use layer::{Kind, Layer};
pub use level::Level;
pub use objects::Object;
pub use settings::PropertyError;
pub(crate) use settings::{Settings, tuned};

/// One or more levels with their art, borrowed from flash or from a file's bytes.
#[derive(Clone, Copy)]
pub struct Pack<'a> {
    bytes: &'a [u8],
    sections: Sections<'a>,
    pixels: &'a [u8],
    first: Level<'a>,
}

impl<'a> Pack<'a> {
    /// Checks a pack from end to end, so that whatever opens is safe to play and draw.
    ///
    /// The bytes need no alignment, and may go on past the pack's end, as flash does.
    ///
    /// ```
    /// use surefoot_kit::{Pack, PackError};
    ///
    /// let erased_flash = [0xff; 256];
    /// assert_eq!(Pack::open(&erased_flash).err(), Some(PackError::NotAPack));
    /// ```
    ///
    /// # Errors
    /// If the bytes are no pack, are damaged, or need a later release.
    pub fn open(bytes: &'a [u8]) -> Result<Self, PackError> {
        let (bytes, sections) = unwrap(bytes)?;
        sections.validate(&[tag::PIXELS, tag::LEVEL])?;
        let pixels = sections.parse(tag::PIXELS, Some)?;
        let mut first = None;
        for payload in sections.all(tag::LEVEL).map(Sections) {
            payload.validate(Level::SECTIONS)?;
            let level = Level::parse(payload, pixels)?;
            level.validate()?;
            first.get_or_insert(level);
        }
        let first = first.ok_or(PackError::Malformed(tag::LEVEL))?;
        Ok(Self {
            bytes,
            sections,
            pixels,
            first,
        })
    }

    /// The first level. Every pack has one.
    pub fn first(&self) -> Level<'a> {
        self.first
    }

    /// The levels, in the order they were packed.
    pub fn levels(&self) -> impl Iterator<Item = Level<'a>> + Clone + use<'a> {
        let pixels = self.pixels;
        let payloads = self.sections.all(tag::LEVEL);
        payloads.filter_map(move |payload| Level::parse(Sections(payload), pixels).ok())
    }

    /// The level with this name.
    pub fn level(&self, name: &str) -> Option<Level<'a>> {
        self.levels().find(|level| level.name() == name)
    }

    /// The pack's own bytes, without any that followed it.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }
}

impl fmt::Debug for Pack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.levels()).finish()
    }
}

/// Checks the header, and gives the whole pack and the sections in it.
fn unwrap(bytes: &[u8]) -> Result<(&[u8], Sections<'_>), PackError> {
    let mut header = Reader(bytes.strip_prefix(&MAGIC).ok_or(PackError::NotAPack)?);
    let version = header.u32().ok_or(PackError::Truncated)?;
    if !(1..=VERSION).contains(&version) {
        return Err(PackError::Version(version));
    }
    let (length, crc) = header
        .index()
        .zip(header.u32())
        .ok_or(PackError::Truncated)?;
    let whole = bytes.get(..length).ok_or(PackError::Truncated)?;
    match whole.get(HEADER_LENGTH..) {
        Some(body) if format::crc(body) == crc => Ok((whole, Sections(body))),
        _ => Err(PackError::Damaged),
    }
}
