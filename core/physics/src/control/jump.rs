//! When a press of jump counts.

use crate::Fx;

/// A controller's memory of the jump button: coyote time, jump buffering and variable jump height.
///
/// Each tick, [`listen`](Self::listen), [`cut`](Self::cut), and [`start`](Self::start) if one is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Jump {
    /// Ticks left, this one included, in which it may jump as if from a floor.
    coyote: u16,
    /// Ticks left, this one included, in which a press still counts.
    buffered: u16,
    was_held: bool,
    /// It is rising from its own jump, which letting go may yet cut short.
    may_cut: bool,
    /// Since the last floor.
    wall_jumps: u8,
}

impl Jump {
    /// Starts a tick. Only a floor renews coyote time and the wall jumps, or one wall would give
    /// endless jumps.
    #[inline]
    pub fn listen(&mut self, held: bool, has_floor: bool, buffer_ticks: u8, coyote_ticks: u8) {
        let count_down = |timer: u16, event, ticks| {
            if event {
                u16::from(ticks) + 1
            } else {
                timer.saturating_sub(1)
            }
        };
        self.buffered = count_down(self.buffered, held && !self.was_held, buffer_ticks);
        self.coyote = count_down(self.coyote, has_floor, coyote_ticks);
        self.was_held = held;
        if has_floor {
            self.wall_jumps = 0;
        }
    }

    /// Whether a press is waiting to be spent, as on a double jump.
    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.buffered > 0
    }

    /// Whether a press is waiting, and it is on a floor or has only just left one.
    #[inline]
    pub fn is_due_from_floor(&self) -> bool {
        self.is_waiting() && self.coyote > 0
    }

    /// Whether a press is waiting, and it has made fewer than `wall_jumps` since the last floor.
    #[inline]
    pub fn is_due_from_wall(&self, wall_jumps: u8) -> bool {
        self.is_waiting() && self.wall_jumps < wall_jumps
    }

    /// Whether it is on its way up from a jump.
    #[inline]
    pub fn is_rising(&self) -> bool {
        self.may_cut
    }

    /// Spends the press. A jump `from_wall` counts toward the limit of those.
    #[inline]
    pub fn start(&mut self, from_wall: bool) {
        (self.buffered, self.coyote, self.may_cut) = (0, 0, true);
        self.wall_jumps = self.wall_jumps.saturating_add(from_wall.into());
    }

    /// Something else has thrown the body, so letting go must not slow it.
    #[inline]
    pub fn end(&mut self) {
        self.may_cut = false;
    }

    /// Slows a jump whose button has been let go.
    #[inline]
    pub fn cut(&mut self, speed: &mut Fx, share_kept: Fx) {
        if self.may_cut && !self.was_held && *speed < Fx::ZERO {
            *speed *= share_kept;
        }
        self.may_cut &= self.was_held && *speed < Fx::ZERO;
    }
}
