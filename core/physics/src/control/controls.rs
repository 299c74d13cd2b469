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
    /// −1, 0 or 1.
    pub(super) fn x(self) -> i32 {
        i32::from(self.right) - i32::from(self.left)
    }

    /// −1, 0 or 1.
    pub(super) fn y(self) -> i32 {
        i32::from(self.down) - i32::from(self.up)
    }

    pub(super) fn side(self) -> Option<Side> {
        [Side::Left, Side::Right]
            .into_iter()
            .find(|side| side.sign() == self.x())
    }
}
