//! What a body touches, and whether it fits.

use crate::mover::{ANY, Probe};
use crate::terrain::{Kind, kind_around};
use crate::{Body, Contact, Layers, NoRoom, Point, Side, Size, Terrain};

impl Body {
    /// Whether it is within the world and overlaps nothing solid.
    #[inline(never)]
    pub fn is_free(&self, terrain: &impl Terrain) -> bool {
        Probe::of(self, terrain).is_some_and(|probe| probe.is_free(self.own_rect()))
    }

    /// The tile or solid that would block a move of one pixel toward `side`, before any assist.
    #[inline(never)]
    pub fn contact(&self, terrain: &impl Terrain, side: Side) -> Option<Contact> {
        Probe::of(self, terrain)?.contact(self.own_rect(), side)
    }

    /// Whether it has a [`contact`](Self::contact) on `side`.
    pub fn touches(&self, terrain: &impl Terrain, side: Side) -> bool {
        self.contact(terrain, side).is_some()
    }

    /// Whether moving toward `side` would hit a wall at once. A slope that it can walk up
    /// [`touches`](Self::touches) its side but is no wall, and neither is a floor or ceiling.
    #[inline(never)]
    pub fn faces_wall(&self, terrain: &impl Terrain, side: Side) -> bool {
        let is_stopped = |probe: Probe<'_>| {
            probe
                .step_sideways(self.own_rect(), side, self.grounded)
                .is_none()
        };
        side.is_horizontal() && Probe::of(self, terrain).is_some_and(is_stopped)
    }

    /// Whether nothing that could block it, one-ways included, is within a pixel of it.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn is_in_open_air(&self, terrain: &impl Terrain) -> bool {
        !kind_around(terrain, self.rect(), 1).blocks(self.layers)
            || Probe::of(self, terrain)
                .is_none_or(|probe| !probe.has(ANY, self.own_rect().padded(1, 1)))
    }

    /// Whether it is quickly seen that no solid, water, ice or conveyor is within a pixel of it. A
    /// controller then need not [ride](Self::ride), nor ask for its [`Footing`](crate::Footing) or
    /// its [submersion](crate::Water::submersion).
    #[inline(always)]
    pub fn has_plain_surroundings(&self, terrain: &impl Terrain) -> bool {
        self.is_in_world()
            && !kind_around(terrain, self.near_rect(), 1)
                .has(Kind::WATER | Kind::CONVEYOR | Kind::ICE)
    }

    /// Changes its size about its [`feet`](Self::feet), unless it would then overlap something solid.
    #[inline(never)]
    pub fn resize(&mut self, terrain: &impl Terrain, size: Size) -> Result<(), NoRoom> {
        let mut resized = Self {
            size: Self::new(Point::ZERO, size).size,
            ..*self
        };
        resized.corner = resized.corner + (self.feet() - resized.feet());
        let shrinks = resized.rect().intersection(self.rect()) == resized.rect();
        if !shrinks && !resized.is_free(terrain) {
            return Err(NoRoom);
        }
        *self = resized;
        Ok(())
    }

    /// Changes its [`layers`](Self::layers), unless it would then overlap something solid.
    #[inline(never)]
    pub fn change_layers(&mut self, terrain: &impl Terrain, layers: Layers) -> Result<(), NoRoom> {
        let changed = Self { layers, ..*self };
        *self = changed.is_free(terrain).then_some(changed).ok_or(NoRoom)?;
        Ok(())
    }
}
