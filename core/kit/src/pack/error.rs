//! Why a pack does not open.

use core::fmt;

use super::format::VERSION;

/// Why [`Pack::open`](super::Pack::open) refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackError {
    /// The bytes do not start as a pack does. Erased flash gives this.
    NotAPack,
    /// The pack has this format version, which this release cannot read.
    Version(u32),
    /// The bytes end before the pack does.
    Truncated,
    /// The contents do not match their CRC.
    Damaged,
    /// The pack needs this section, which this release does not know.
    Unsupported([u8; 4]),
    /// A section runs past the end of what holds it.
    Sections,
    /// This section is missing, or holds a value that it must not.
    Malformed([u8; 4]),
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPack => f.write_str("not a Surefoot pack"),
            Self::Version(found) => write!(
                f,
                "the pack has format version {found}, and this release reads up to {VERSION}; it \
                 needs a newer Surefoot"
            ),
            Self::Truncated => f.write_str("the pack is cut short"),
            Self::Damaged => f.write_str("the pack is damaged: its CRC does not match"),
            Self::Unsupported(tag) => write!(
                f,
                "the pack's {} section needs a newer Surefoot",
                tag.escape_ascii()
            ),
            Self::Sections => f.write_str("a section of the pack runs past its end"),
            Self::Malformed(tag) => write!(
                f,
                "the pack's {} section is missing or malformed",
                tag.escape_ascii()
            ),
        }
    }
}

impl core::error::Error for PackError {}
