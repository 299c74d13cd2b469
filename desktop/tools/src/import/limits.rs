//! The sizes past which input is refused, each checked before the memory is asked for.

use super::document::Layer;
use super::report::{Place, Result};

/// Bytes in one file.
pub(super) const FILE_BYTES: u64 = 256 << 20;
/// Cells in a level, and in one layer.
pub(super) const CELLS: u64 = 1 << 24;
/// Cells in all of a level's tile layers together.
pub(super) const LAYER_CELLS: u64 = 1 << 26;
/// Tiles in tile layers that become objects.
pub(super) const PLACED_OBJECTS: usize = 100_000;
/// Groups within groups.
pub(super) const NESTING: usize = 64;
/// Pixels along one side of an image, or of a tile cut from one.
pub(super) const IMAGE_SIDE: u32 = 16_384;
/// Pixels in all of a level's images together.
pub(super) const IMAGE_PIXELS: u64 = 1 << 27;
/// Pixels from the origin to any coordinate in a file. Shapes may overhang the level.
pub(super) const COORDINATE: f64 = 4_000_000.0;
/// Different collision tiles in a level, and different art tiles: a pack numbers them in 16 bits.
pub(super) const TILES: usize = 65_000;

/// Adds a block of a layer's cells to those `read` from its file, unless that passes a limit.
pub(super) fn admit(
    [x, y]: [i32; 2],
    [width, height]: [u32; 2],
    read: &mut u64,
    layer: &str,
    place: &Place,
) -> Result<()> {
    let count = u64::from(width) * u64::from(height);
    *read = read.saturating_add(count);
    let reach = [x.unsigned_abs(), y.unsigned_abs(), width, height];
    if count > CELLS || *read > LAYER_CELLS || reach.iter().any(|&far| f64::from(far) > COORDINATE)
    {
        return Err(place.error(format!(
            "layer {layer:?} has {width} x {height} cells at ({x}, {y}), which is too large or too \
             far out: a layer may have {CELLS} cells, and all layers together {LAYER_CELLS}"
        )));
    }
    Ok(())
}

/// Counts the cells that tiles and objects cover, since a few large ones can cover very many.
#[derive(Default)]
pub(super) struct Budget(u64);

impl Budget {
    pub(super) fn spend(&mut self, cells: usize, layer: &Layer) -> Result<()> {
        self.0 = self.0.saturating_add(cells as u64);
        if self.0 > LAYER_CELLS {
            return Err(layer.label.place.error(format!(
                "with layer {:?}, tiles and objects cover more than {LAYER_CELLS} cells in all",
                layer.label.name
            )));
        }
        Ok(())
    }
}
