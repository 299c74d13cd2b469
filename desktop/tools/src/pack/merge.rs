//! Making one pack from the levels of others.
//!
//! Sections are copied as they are, so checksums stay the same and optional sections from a later
//! release survive. Only the art tiles move, to be shared in the new pack.

use std::collections::HashMap;

use surefoot_kit::format::{HEADER_LENGTH, OPAQUE, sections, tag};

use super::bytes::Writer;
use super::{WriteError, seal};

/// A level to copy, and the replays that take the place of its own.
pub(crate) struct Part<'a> {
    /// A pack that is known to open.
    pub(crate) pack: &'a [u8],
    pub(crate) index: usize,
    pub(crate) replays: Vec<&'a str>,
}

pub(crate) fn merge(parts: &[Part<'_>]) -> Result<Vec<u8>, WriteError> {
    let (mut body, mut pixels, mut offsets) = (Writer::default(), Vec::new(), HashMap::new());
    let packs = parts.chunk_by(|one, other| std::ptr::eq(one.pack, other.pack));
    let room: usize = packs.map(|parts| parts[0].pack.len()).sum();
    for part in parts {
        let old_body = &part.pack[HEADER_LENGTH..];
        let old_pixels = payload(old_body, tag::PIXELS, 0);
        let old_level = payload(old_body, tag::LEVEL, part.index);
        let area = art_tile_area(payload(old_level, tag::HEAD, 0));

        let mut entries = Writer::default();
        for &entry in payload(old_level, tag::ART, 0).as_chunks().0 {
            let entry = u32::from_le_bytes(entry);
            let tile = &old_pixels[(entry & !OPAQUE) as usize..][..area];
            let offset = *offsets.entry(tile).or_insert_with(|| {
                pixels.extend_from_slice(tile);
                pixels.len() - area
            });
            // No writer overlaps tiles, and copied apart they could fill any memory.
            if pixels.len() > room {
                return Err(WriteError(
                    "a pack is damaged: its art tiles overlap".into(),
                ));
            }
            entries.u32(offset as u32 | entry & OPAQUE);
        }

        let mut level = Writer::default();
        for (tag, payload) in sections(old_level).filter(|(tag, _)| *tag != tag::REPLAY) {
            level.section(tag, if tag == tag::ART { &entries.0 } else { payload });
        }
        for replay in &part.replays {
            level.section(tag::REPLAY, replay.as_bytes());
        }
        body.section(tag::LEVEL, &level.0);
    }
    seal(body, &pixels)
}

fn payload(bytes: &[u8], wanted: [u8; 4], index: usize) -> &[u8] {
    let found = sections(bytes).filter(|(tag, _)| *tag == wanted).nth(index);
    found.expect("a pack that opens has this section").1
}

fn art_tile_area(head: &[u8]) -> usize {
    let sides = head.as_chunks().0[2..4].iter();
    sides
        .map(|&side| usize::from(u16::from_le_bytes(side)))
        .product()
}
