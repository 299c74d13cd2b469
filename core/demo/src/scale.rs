//! Sizes and speeds that suit any size of tile.

use serde::{Deserialize, Serialize};
use surefoot::{Fx, Rect, Size, Terrain};
use surefoot_kit::Level;

/// The height of a level's tiles. The game's sizes and speeds are written for 16 px, and scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scale(u16);

impl Scale {
    pub(crate) fn of(level: &Level<'_>) -> Self {
        Self(level.grid().tile_size().height)
    }

    pub(crate) fn length(self, pixels: i32) -> i32 {
        (pixels * i32::from(self.0) + 8) >> 4
    }

    pub(crate) fn size(self, size: Size) -> Size {
        let side = |side: u16| self.length(side.into()).max(1) as u16;
        Size::new(side(size.width), side(size.height))
    }

    pub(crate) fn rect(self, rect: Rect) -> Rect {
        Rect {
            left: self.length(rect.left),
            top: self.length(rect.top),
            right: self.length(rect.right),
            bottom: self.length(rect.bottom),
        }
    }

    pub(crate) fn speed(self, speed: Fx) -> Fx {
        speed * Fx::from_bits(i32::from(self.0) << 12)
    }
}
