//! The ways in which the mover helps a body.

/// How much the mover helps a body along, in whole pixels. Zero turns an assist off.
///
/// A [`Body`](crate::Body) carries its own; [`Body::step_with`](crate::Body::step_with) takes
/// others for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
// Copied for every step, which a small chip would otherwise do a byte at a time.
#[repr(align(4))]
pub struct Assists {
    /// The tallest step that the body walks up or down, and so the steepest slope: the default,
    /// 2, walks slopes of up to 2:1. It slides down steeper ones.
    pub step_height: u8,
    /// How far the body is shifted sideways to miss a corner that its head would hit.
    pub corner_correction: u8,
    /// How much narrower the body is, on each side, to one-way platforms, so that their very
    /// corners do not catch it. At least one column always remains.
    pub ledge_inset: u8,
    /// How far the feet may fall short of a one-way platform and still land on it.
    pub ledge_grace: u8,
    /// How far the body slides each tick once its centre is over a drop. By default it stands on
    /// its last pixel.
    pub edge_slide: u8,
    /// How far a body that starts inside something solid may be pushed to free it. 16 by default.
    pub push_out: u8,
    /// Ignore one-way platforms, and leave the one underfoot.
    pub drop_through: bool,
    /// Begin by [riding](crate::Body::ride) the solids' last move. It is on by default: turn it off
    /// for a body that has ridden or stepped already in this tick.
    pub ride: bool,
}

impl Assists {
    /// What a new body has.
    pub const DEFAULT: Self = Self {
        step_height: 2,
        corner_correction: 0,
        ledge_inset: 0,
        ledge_grace: 0,
        edge_slide: 0,
        push_out: 16,
        drop_through: false,
        ride: true,
    };
}

impl Default for Assists {
    fn default() -> Self {
        Self::DEFAULT
    }
}
