//! What the person playing asks for.

use crate::Side;

/// What is held during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Controls {
    /// Go left. Opposite directions cancel.
    pub left: bool,
    /// Go right.
    pub right: bool,
    /// Climb or swim up.
    pub up: bool,
    /// Drop through one-way platforms, crouch, roll, or climb or swim down.
    pub down: bool,
    /// Jump: higher, the longer it is held.
    pub jump: bool,
    /// Dash the way that the player faces.
    pub dash: bool,
}

impl Controls {
    /// The horizontal axis: −1 for left, 1 for right, or 0.
    #[inline]
    pub fn x(self) -> i32 {
        i32::from(self.right) - i32::from(self.left)
    }

    /// The vertical axis: −1 for up, 1 for down, or 0.
    #[inline]
    pub fn y(self) -> i32 {
        i32::from(self.down) - i32::from(self.up)
    }

    /// Left or right, if just one of them is held.
    #[inline]
    pub fn side(self) -> Option<Side> {
        (self.left != self.right).then_some(Side::along(self.x()))
    }
}
