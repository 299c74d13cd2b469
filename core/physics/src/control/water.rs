//! Floating and sinking.

use crate::{Body, Effect, Fx, Terrain, fx};

/// How water treats a body. It floats with `1 / buoyancy` of its height under the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Water {
    /// The upward push on a body that is all under, as a multiple of its weight. Below 1 it sinks.
    pub buoyancy: Fx,
    /// The share of its speed that a body which is all under loses each tick.
    pub drag: Fx,
}

impl Water {
    /// Floats a body two thirds under.
    pub const DEFAULT: Self = Self {
        buoyancy: fx!(1.5),
        drag: fx!(0.125),
    };

    /// How much of the body's height is below the highest water that it is in, from 0 to 1, in
    /// 256ths. Up is the body's own, so one that is upside down measures from its head.
    #[inline(always)]
    pub fn submersion(body: &Body, terrain: &impl Terrain) -> Fx {
        let dry = terrain.distance_to(Effect::Water, body.rect(), body.down());
        dry.map_or(Fx::ZERO, |dry| Self::share_below(body, dry))
    }

    #[inline(never)]
    fn share_below(body: &Body, dry: i32) -> Fx {
        let height = body.own_rect().height().max(1);
        let wet = (height - dry) << 8;
        // Nine bits of long division cost less than a Cortex-M0+ takes over all thirty-two.
        let share = (0..=8).rev().fold(0, |share, bit| {
            let more = share | 1 << bit;
            if more * height <= wet { more } else { share }
        });
        Fx::from_bits(share << 8)
    }

    /// Adds a tick of buoyancy and drag to a body that falls by `gravity`, which is yours to add.
    pub fn act_on(&self, body: &mut Body, submersion: Fx, gravity: Fx) {
        if submersion > Fx::ZERO {
            let kept = Fx::ONE - self.drag * submersion;
            body.velocity.x *= kept;
            body.velocity.y = (body.velocity.y - gravity * self.buoyancy * submersion) * kept;
        }
    }
}

impl Default for Water {
    fn default() -> Self {
        Self::DEFAULT
    }
}
