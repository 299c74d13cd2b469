//! Which monsters are awake.

use crate::{Body, Rect, Size};

/// The range in which bodies are updated and drawn.
///
/// Make it from game state, such as the player's place, and never from the window or the frame
/// rate. Then the same monsters wake on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Activation {
    area: Rect,
}

impl Activation {
    /// Everything within `reach` of `focus`, to either side and up or down.
    pub const fn around(focus: Rect, reach: Size) -> Self {
        Self {
            area: focus.grown(reach.width as i32, reach.height as i32),
        }
    }

    /// Whether any pixel of `body` is in range.
    #[inline]
    pub fn is_awake(&self, body: &Body) -> bool {
        body.overlaps(self.area)
    }
}
