//! Where a tileset's tiles are in its images, and how Tiled places them.

use super::model::{SizedImage, Tileset};
use crate::import::art::decode;
use crate::import::document::Picture;
use crate::import::plane::{Pair, Transform};

const FLIP_HORIZONTAL: u32 = 1 << 31;
const FLIP_VERTICAL: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// The bits of a global id that are not flags. The fourth flag is for hexagonal maps.
pub(super) const ID_BITS: u32 = (1 << 28) - 1;

impl SizedImage {
    /// Early versions of Tiled did not write an image's size.
    pub(super) fn measure(&self) -> Option<[u32; 2]> {
        let written = self.size.filter(|size| !size.contains(&0));
        written.or_else(|| decode::measure(&self.image.file).ok())
    }
}

impl Tileset {
    /// How many tiles the sheet holds across and down.
    fn sheet_size(&self) -> Option<[u32; 2]> {
        let pixels = self.sheet.as_ref()?.measure()?;
        Some([0, 1].map(|axis| {
            let room = pixels[axis]
                .saturating_sub(self.margin)
                .saturating_add(self.spacing);
            room / self.tile_size[axis].saturating_add(self.spacing).max(1)
        }))
    }

    pub(super) fn has_tile(&self, id: u32) -> bool {
        let is_collection =
            || self.sheet.is_none() && self.tiles.values().any(|tile| tile.image.is_some());
        let count = self.tile_count.filter(|&count| count > 0);
        let count = count.or_else(|| self.sheet_size().map(|[x, y]| x.saturating_mul(y)));
        self.tiles.contains_key(&id) || count.is_none_or(|count| id < count) && !is_collection()
    }

    pub(super) fn size_of(&self, id: u32) -> [u32; 2] {
        let own = self
            .tiles
            .get(&id)
            .and_then(|tile| tile.size.or_else(|| tile.image.as_ref()?.measure()));
        own.unwrap_or(self.tile_size)
    }

    pub(super) fn picture(&self, id: u32) -> Option<Picture> {
        if let Some(tile) = self.tiles.get(&id)
            && let Some(own) = &tile.image
        {
            return Some(Picture {
                image: own.image.clone(),
                corner: tile.corner,
                pattern: None,
            });
        }
        let sheet = self.sheet.as_ref()?;
        let columns = self.columns.filter(|&columns| columns > 0);
        let columns = columns
            .or_else(|| Some(self.sheet_size()?[0]))
            .unwrap_or(1)
            .max(1);
        let start = |index: u32, size: u32| {
            index
                .saturating_mul(size.saturating_add(self.spacing))
                .saturating_add(self.margin)
        };
        let [width, height] = self.tile_size;
        let corner = [start(id % columns, width), start(id / columns, height)];
        Some(Picture {
            image: sheet.image.clone(),
            corner,
            pattern: None,
        })
    }

    /// Places a tile of this size in a cell, with whose bottom left corner it lines up.
    pub(super) fn place_in_cell(&self, gid: u32, size: Pair, cell: Pair) -> Transform {
        let frame = if self.fits_grid { cell } else { size };
        let (transform, [_, height]) = self.place_in_frame(gid, size, frame);
        transform.shift([0.0, cell[1] - height])
    }

    /// Places a tile of this size in an object's frame, relative to the object's position.
    pub(super) fn place_in_object(&self, gid: u32, size: Pair, frame: Pair) -> Transform {
        let alignment = self.object_alignment.as_str();
        let x = match alignment {
            "top" | "center" | "bottom" => 0.5,
            "topright" | "right" | "bottomright" => 1.0,
            _ => 0.0,
        };
        let y = match alignment {
            "topleft" | "top" | "topright" => 0.0,
            "left" | "center" | "right" => 0.5,
            _ => 1.0,
        };
        let (transform, [width, height]) = self.place_in_frame(gid, size, frame);
        transform.shift([-x * width, -y * height])
    }

    /// Scales a tile to a frame at the origin and flips both. Also gives the flipped frame's size.
    fn place_in_frame(&self, gid: u32, size: Pair, mut frame: Pair) -> (Transform, Pair) {
        let mut scale = [frame[0] / size[0], frame[1] / size[1]];
        if self.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let mut transform = Transform::IDENTITY
            .shift(size.map(|side| -side / 2.0))
            .scale(scale);
        if gid & FLIP_DIAGONAL != 0 {
            transform = transform.then(Transform::TRANSPOSE);
            frame.reverse();
        }
        let mirror =
            [FLIP_HORIZONTAL, FLIP_VERTICAL].map(|flag| if gid & flag == 0 { 1.0 } else { -1.0 });
        let centre = [0, 1].map(|axis| frame[axis] / 2.0 + self.offset[axis] * scale[axis]);
        (transform.scale(mirror).shift(centre), frame)
    }
}
