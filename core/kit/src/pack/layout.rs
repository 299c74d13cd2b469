//! What is left of a level without its map properties.

use surefoot::Rect;

use super::Level;
use super::format::CRC;
use super::format::tag::{CELLS, HEAD, MASKS, ORIGIN, POINTS, TILES};

impl Level<'_> {
    /// A [`checksum`](Self::checksum) that leaves out the map's own properties, to tell a level
    /// that was tuned from one that was redrawn.
    pub(crate) fn layout_checksum(&self) -> u32 {
        let mut digest = CRC.digest();
        for tag in [HEAD, ORIGIN, CELLS, TILES, MASKS, POINTS] {
            self.sections.all(tag).for_each(|part| digest.update(part));
        }
        if self.entrances().next().is_some() {
            digest.update(&self.start().x.to_le_bytes());
            digest.update(&self.start().y.to_le_bytes());
        }
        for object in self.objects() {
            let Rect {
                left,
                top,
                right,
                bottom,
            } = object.rect;
            digest.update(object.class.as_bytes());
            for edge in [left, top, right, bottom] {
                digest.update(&edge.to_le_bytes());
            }
            for (name, value) in object.properties.iter() {
                digest.update(name.as_bytes());
                digest.update(&value.to_bits().to_le_bytes());
            }
        }
        digest.finalize()
    }
}
