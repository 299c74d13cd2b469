//! The entrance: every controller, and every down, takes its step here.

use super::fast_path::{self, Shuns};
use super::path::{Path, PathListener};
use super::probe::Probe;
use super::{ride, rules};
use crate::terrain::has_solid_in;
use crate::{Assists, Body, Fx, Moved, Rect, Terrain};

impl Body {
    /// Moves by one tick of its velocity, as far as the terrain allows. First, any solids that have
    /// moved carry or push it.
    #[inline(always)]
    pub fn step(&mut self, terrain: &impl Terrain) -> Moved {
        tick(self, terrain, None)
    }

    /// A [`step`](Self::step) with other assists, for this tick only.
    ///
    /// ```
    /// # use surefoot::{Assists, Body, Grid, Point, Size, TileMap};
    /// let map = TileMap::from_ascii(Grid::DEFAULT, "=")?;
    /// let mut body = Body::standing_at(Point::new(8, 0), Size::new(12, 14));
    /// body.step_with(&map, Assists { drop_through: true, ..body.assists });
    /// assert_eq!(body.feet().y, 1);
    /// # Ok::<(), surefoot::AsciiError>(())
    /// ```
    #[inline(always)]
    pub fn step_with(&mut self, terrain: &impl Terrain, assists: Assists) -> Moved {
        self.move_and_slide(terrain, assists, None)
    }

    /// A [`step`](Self::step) that calls `passes` with the areas that the body goes through, in
    /// order. Together they are exactly the pixels that it was ever in, round every hill and
    /// corner, so no speed skips a coin or a spike and none touches one that it missed.
    ///
    /// ```
    /// # use surefoot::{Body, Effect, Grid, Point, Size, Terrain, TileMap, fx};
    /// let map = TileMap::from_ascii(Grid::DEFAULT, "..^..")?;
    /// let mut body = Body::standing_at(Point::new(8, 16), Size::new(12, 14));
    /// body.velocity.x = fx!(500);
    /// let mut is_hurt = false;
    /// body.step_through(&map, |area| is_hurt |= map.has_effect(area, Effect::Hazard));
    /// assert!(is_hurt);
    /// # Ok::<(), surefoot::AsciiError>(())
    /// ```
    #[inline(always)]
    pub fn step_through(&mut self, terrain: &impl Terrain, mut passes: impl FnMut(Rect)) -> Moved {
        passes(self.rect());
        tick(self, terrain, Some(&mut passes))
    }

    /// The step that a controller takes: with `assists` for this move only, and with a `listener`
    /// if it has one. That is told of each area after the first, which is the body's own rectangle.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn move_and_slide(
        &mut self,
        terrain: &impl Terrain,
        assists: Assists,
        listener: PathListener<'_, '_>,
    ) -> Moved {
        let own = core::mem::replace(&mut self.assists, assists);
        let moved = tick(self, terrain, listener);
        self.assists = own;
        moved
    }

    /// A [`step`](Self::step), if it is quickly seen that the body is near no solid, is on no
    /// conveyor and, with `minds_ledges`, is not [at a ledge](Self::is_at_ledge). Otherwise nothing
    /// changes. A crowd's controller tries this first, and so seldom has to look for those things.
    #[inline(always)]
    pub fn step_if_plain(&mut self, terrain: &impl Terrain, minds_ledges: bool) -> Option<Moved> {
        let shuns = match minds_ledges {
            true => Shuns::ConveyorsAndLedges,
            false => Shuns::Conveyors,
        };
        fast_path::tick(self, terrain, shuns, None)
    }

    /// The first half of a [`step`](Self::step) alone: solids that have moved carry or push it.
    ///
    /// Until then the body is where the solids were, and they are not. So a controller that looks
    /// around should ride, then look, then step with [`Assists::ride`] off.
    #[inline]
    pub fn ride(&mut self, terrain: &impl Terrain) -> Moved {
        self.ride_with(terrain, self.assists, None)
    }

    /// A [`ride`](Self::ride) with the arguments of [`move_and_slide`](Self::move_and_slide).
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn ride_with(
        &mut self,
        terrain: &impl Terrain,
        assists: Assists,
        listener: PathListener<'_, '_>,
    ) -> Moved {
        match self.is_in_world() && has_solid_in(terrain, self.near_rect().padded(1, 1)) {
            true => ride::ride(self, terrain, assists, listener),
            false => Moved::default(),
        }
    }

    /// Takes `step` with `drift` added to its sideways speed, as on a conveyor or in a wind.
    /// Afterwards it has its own speed again, unless a wall stopped that too.
    #[inline(always)]
    pub fn drifting(&mut self, drift: Fx, step: impl FnOnce(&mut Self) -> Moved) -> Moved {
        let own = self.velocity.x;
        self.velocity.x += drift;
        let moved = step(self);
        let is_stopped = moved
            .wall
            .is_some_and(|wall| wall.side.sign() == own.signum());
        self.velocity.x = if is_stopped || moved.stuck || moved.crushed {
            Fx::ZERO
        } else {
            own
        };
        moved
    }

    /// The body as a [`step`](Self::step) would leave it, and what would happen on the way.
    pub fn preview(&self, terrain: &impl Terrain) -> (Self, Moved) {
        let mut after = *self;
        let moved = after.step(terrain);
        (after, moved)
    }
}

#[inline(always)]
fn tick(body: &mut Body, terrain: &impl Terrain, listener: PathListener<'_, '_>) -> Moved {
    let (start, mut path) = (body.corner, Path::new());
    let path_to_fill = listener.is_some().then_some(&mut path);
    let Some(moved) = fast_path::tick(body, terrain, Shuns::Nothing, path_to_fill) else {
        return by_the_rules(body, terrain, listener);
    };
    if let Some(passes) = listener {
        path.report(start, body.near_rect(), passes);
    }
    moved
}

/// From here on the terrain is behind a pointer, so there is one copy of the code.
#[inline(never)]
fn by_the_rules(
    body: &mut Body,
    terrain: &dyn Terrain,
    mut listener: PathListener<'_, '_>,
) -> Moved {
    let ridden = match body.assists.ride {
        true => body.ride_with(&terrain, body.assists, listener.as_deref_mut()),
        false => Moved::default(),
    };
    ridden.and_then(|| rules::apply(body, Probe::of(body, terrain), listener))
}
