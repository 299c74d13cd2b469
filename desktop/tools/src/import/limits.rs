//! The sizes past which input is refused, each checked before its memory or time is spent.
//!
//! A few bytes can describe a vast layer or shape, so what is counted is the work, not the bytes.

use surefoot_kit::format::MAX_NAME;

use super::document::Label;
use super::report::{Place, Result};

/// A fuzzer gets smaller limits on work, so that an input that is slow has got round one of them.
#[allow(unexpected_cfgs)]
const SHRINK: u32 = if cfg!(fuzzing) { 8 } else { 0 };

pub(super) const FILE_MEBIBYTES: u64 = 256;
pub(super) const RULES_MEBIBYTES: u64 = 1;
/// Cells in a level, and in one layer.
pub(super) const CELLS: u64 = 1 << (24 - SHRINK);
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
/// Shapes or pictures in all of those tiles together.
pub(super) const PIECES: usize = 1 << (21 - SHRINK);
/// Cells that are looked at in the search for a start.
pub(super) const SEARCHED: usize = 1 << (27 - SHRINK);

pub(super) const VALUES: Budget = Budget::new(3_000_000, "elements and values in a file");
pub(super) const PROPERTIES: Budget = Budget::new(1000, "properties on one thing");
const NAME: Budget = Budget::new(4096, "bytes in a name");
pub(super) const PACKED_NAME: Budget = Budget::new(MAX_NAME as u64, "bytes in a name for the game");
pub(super) const LEVELS: Budget = Budget::new(4096, "levels");
pub(super) const LAYERS: Budget = Budget::new(1000, "layers in a level");
pub(super) const OBJECTS: Budget = Budget::new(100_000, "objects");
pub(super) const TILES_IN_USE: Budget = Budget::new(TILES as u64, "different tiles");
/// Each use of a tile or a template has a copy of these.
pub(super) const DETAILS: Budget = Budget::new(1 << 23, "corners and properties in all");
pub(super) const OUTLINE: Budget = Budget::work(22, "px around one shape");
pub(super) const ART: Budget = Budget::work(26, "px of art; a smaller `scale` takes less");
pub(super) const PAINTED: Budget = Budget::work(30, "px in all the different cells of art");
const LAYER_CELLS: Budget = Budget::work(26, "cells in all layers together");

/// A count that may not pass a limit.
pub(super) struct Budget {
    spent: u64,
    most: u64,
    what: &'static str,
}

impl Budget {
    const fn new(most: u64, what: &'static str) -> Self {
        Self {
            spent: 0,
            most,
            what,
        }
    }

    const fn work(power_of_two: u32, what: &'static str) -> Self {
        Self::new(1 << (power_of_two - SHRINK), what)
    }

    pub(super) const fn most(&self) -> usize {
        self.most as usize
    }

    /// Counts something that is at `place`.
    pub(super) fn spend(&mut self, count: usize, place: &Place) -> Result<()> {
        self.spent = self.spent.saturating_add(count as u64);
        if self.spent > self.most {
            let Self { most, what, .. } = self;
            return Err(place.error(format!("this passes the limit of {most} {what}")));
        }
        Ok(())
    }

    /// Counts something in a layer, which the error names.
    pub(super) fn spend_on(&mut self, count: usize, layer: &Label) -> Result<()> {
        self.spend(count, &layer.place).map_err(|mut error| {
            error.message = format!("layer {:?}: {}", layer.name, error.message);
            error
        })
    }

    /// For a count that is known all at once.
    pub(super) fn check(mut self, count: usize, place: &Place) -> Result<()> {
        self.spend(count, place)
    }
}

pub(super) fn admit_names(label: &Label) -> Result<()> {
    let properties = label.properties.iter().map(|it| &it.name);
    let mut names = properties.chain([&label.name, &label.class]);
    names.try_for_each(|name| NAME.check(name.len(), &label.place))
}

/// What a file may hold.
pub(super) struct Contents {
    pub layers: Budget,
    pub objects: Budget,
    cells: Budget,
}

impl Contents {
    pub(super) const NEW: Self = Self {
        layers: LAYERS,
        objects: OBJECTS,
        cells: LAYER_CELLS,
    };

    /// Counts a block of a layer's cells.
    pub(super) fn admit_cells(
        &mut self,
        [x, y]: [i32; 2],
        [width, height]: [u32; 2],
        layer: &str,
        place: &Place,
    ) -> Result<()> {
        let count = u64::from(width) * u64::from(height);
        let reach = [x.unsigned_abs(), y.unsigned_abs(), width, height];
        if count > CELLS || reach.iter().any(|&far| f64::from(far) > COORDINATE) {
            return Err(place.error(format!(
                "layer {layer:?} has {width} x {height} cells at ({x}, {y}), which is too large or \
                 too far out: a layer may have {CELLS} cells"
            )));
        }
        self.cells.spend(count as usize, place)
    }
}

/// What making all of a file's levels may take.
pub(super) struct Work {
    pub level_cells: Budget,
    pub collision_cells: Budget,
    pub outlines: Budget,
    pub picture_cells: Budget,
    pub art_cells: Budget,
    pub fitted: Budget,
    pub painted: Budget,
}

impl Work {
    pub(super) const NEW: Self = Self {
        level_cells: Budget::work(26, "cells in all levels together"),
        collision_cells: Budget::work(26, "cells that shapes cover, in all"),
        outlines: Budget::work(25, "px around all shapes together"),
        picture_cells: Budget::work(26, "cells that pictures cover, in all"),
        art_cells: Budget::work(27, "cells in all layers of art"),
        fitted: Budget::work(27, "px in all the different cells of collision"),
        painted: PAINTED,
    };
}
