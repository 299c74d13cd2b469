//! Reading numbers and sections from bytes of any alignment.

use super::{PackError, format};

/// A cursor over little-endian fields. Each read gives `None` past the end.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub(crate) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    pub(crate) fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        let (first, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        Some(first)
    }

    pub(crate) fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(crate) fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    #[inline]
    pub(crate) fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    #[inline]
    pub(crate) fn i32(&mut self) -> Option<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// A length or an offset.
    #[inline]
    pub(crate) fn index(&mut self) -> Option<usize> {
        self.u32()?.try_into().ok()
    }

    /// A start and an end.
    #[inline]
    pub(crate) fn range(&mut self) -> Option<core::ops::Range<usize>> {
        Some(self.index()?..self.index()?)
    }

    pub(crate) fn section(&mut self) -> Option<([u8; 4], &'a [u8])> {
        let (tag, length) = (self.array()?, self.index()?);
        Some((tag, self.take(length)?))
    }
}

/// A run of sections, each a tag, a length and a payload.
#[derive(Clone, Copy)]
pub(crate) struct Sections<'a>(pub(crate) &'a [u8]);

impl<'a> Sections<'a> {
    /// Checks that the sections fill their bytes, and that any not `known` may be skipped.
    pub(crate) fn validate(self, known: &[[u8; 4]]) -> Result<(), PackError> {
        let mut reader = Reader(self.0);
        while !reader.0.is_empty() {
            let (tag, _) = reader.section().ok_or(PackError::Sections)?;
            if !tag[0].is_ascii_lowercase() && !known.contains(&tag) {
                return Err(PackError::Unsupported(tag));
            }
        }
        Ok(())
    }

    /// The payload of each section with this tag.
    pub(crate) fn all(self, wanted: [u8; 4]) -> impl Iterator<Item = &'a [u8]> + Clone {
        format::sections(self.0)
            .filter_map(move |(tag, payload)| (tag == wanted).then_some(payload))
    }

    /// The records of a section that is left out when it has none.
    pub(crate) fn optional<const N: usize>(self, tag: [u8; 4]) -> Result<&'a [[u8; N]], PackError> {
        records(self.all(tag).next().unwrap_or_default()).ok_or(PackError::Malformed(tag))
    }

    /// Parses the first section with this tag, and blames that section for any failure.
    pub(crate) fn parse<T>(
        self,
        tag: [u8; 4],
        parse: impl FnOnce(&'a [u8]) -> Option<T>,
    ) -> Result<T, PackError> {
        let payload = self.all(tag).next();
        payload.and_then(parse).ok_or(PackError::Malformed(tag))
    }
}

/// Bytes as whole records of `N` bytes.
pub(crate) fn records<const N: usize>(bytes: &[u8]) -> Option<&[[u8; N]]> {
    let (records, rest) = bytes.as_chunks();
    rest.is_empty().then_some(records)
}

/// Blames a section unless its contents are `sound`.
pub(crate) fn require(tag: [u8; 4], sound: bool) -> Result<(), PackError> {
    sound.then_some(()).ok_or(PackError::Malformed(tag))
}
