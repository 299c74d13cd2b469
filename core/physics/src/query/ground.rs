//! The shape of the ground under a body.

use crate::mover::Probe;
use crate::terrain::{Survey, kind_around};
use crate::{Angle, Body, Point, Side, Terrain};

impl Body {
    /// Whether it would stay if it came down here: there is ground under it, and not too steep.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn can_stand(&self, terrain: &impl Terrain) -> bool {
        kind_around(terrain, self.rect().beyond(self.down, 1), 0).blocks(self.layers)
            && Probe::of(self, terrain).is_some_and(|probe| probe.can_stand(self.own_rect()))
    }

    /// Whether there is ground under its bottom corner on `side`, which is left or right.
    pub fn has_ground_under_corner(&self, terrain: &impl Terrain, side: Side) -> bool {
        Probe::of(self, terrain).is_some_and(|probe| {
            probe.has_ground(self.own_rect().edge(side, 1).beyond(Side::Down, 1))
        })
    }

    /// Whether the ground drops away under its half on `side`, which is left or right, more steeply
    /// than a slope that it could walk. That is so in open air too, so ask only of a grounded body.
    pub fn is_at_ledge(&self, terrain: &impl Terrain, side: Side) -> bool {
        Probe::of(self, terrain).is_some_and(|probe| {
            !probe.has_ground(self.own_rect().under_half(side, probe.step_height()))
        })
    }

    /// The point on the ground under its centre, for seating a sprite: on a slope the body rests on
    /// a corner, and this is lower than its feet. There is none in the air, or over a drop.
    pub fn ground_under_centre(&self, terrain: &impl Terrain) -> Option<Point> {
        if self.grounded && !self.assists.drop_through && self.is_on_level_floor(terrain) {
            return Some(self.feet());
        }
        let probe = Probe::of(self, terrain).filter(|_| self.grounded)?;
        let drop_from = |side| {
            probe
                .drop_to_centre(self.own_rect(), side)
                .unwrap_or(i32::MAX)
        };
        let drop = Some(drop_from(Side::Left).min(drop_from(Side::Right)))
            .filter(|&drop| drop < i32::MAX)?;
        Some(self.feet() + self.turn().inverse().of(Point::new(0, drop)))
    }

    /// The slope that it stands on, as an angle from its own level. It is positive if the ground
    /// rises to its right. There is none beyond the world's limit.
    ///
    /// A box on a slope rests on its uphill corner alone, and follows the ground there. On both
    /// corners, or on neither, it moves level. The angle is smoothed over 8 px to each side of that
    /// corner, so it changes gradually at the ends of a ramp.
    ///
    /// ```
    /// # use surefoot::{Angle, Body, Grid, Point, Size, TileMap};
    /// let map = TileMap::from_ascii(Grid::DEFAULT, "./\n/#")?;
    /// let body = Body::standing_at(Point::new(10, 16), Size::new(12, 14));
    /// assert_eq!(body.slope_angle(&map), Some(Angle::from_steps(32)));
    /// # Ok::<(), surefoot::AsciiError>(())
    /// ```
    #[inline]
    pub fn slope_angle(&self, terrain: &impl Terrain) -> Option<Angle> {
        if self.is_on_level_floor(terrain) {
            return Some(Angle::ZERO);
        }
        Some(Probe::of(self, terrain)?.tilt(self.own_rect()))
    }

    /// The body one pixel further along the ground toward `side`, unless a wall or a drop is there.
    pub fn next_on_ground(&self, terrain: &impl Terrain, side: Side) -> Option<Self> {
        let probe = Probe::of(self, terrain).filter(|_| side.is_horizontal())?;
        let mut next = *self;
        next.set_own_rect(probe.snapped(probe.step_sideways(self.own_rect(), side, true)?)?);
        Some(next)
    }

    /// Puts it on ground that is within a step below it, and says whether there was any. It keeps its
    /// velocity, so a rising body leaves again on its next step.
    pub fn snap_to_ground(&mut self, terrain: &impl Terrain) -> bool {
        let seat = Probe::of(self, terrain).and_then(|probe| probe.snapped(self.own_rect()));
        self.grounded = seat.inspect(|&rect| self.set_own_rect(rect)).is_some();
        self.grounded
    }

    /// Whether it is quickly seen to have level ground under the whole of it.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn is_on_level_floor(&self, terrain: &impl Terrain) -> bool {
        self.down == Side::Down && self.is_in_world() && {
            let (grid, underfoot) = (terrain.grid(), self.near_rect().beyond(Side::Down, 1));
            let cells = grid.cells_over(underfoot);
            cells.top * grid.height.pixels == underfoot.top
                && Survey::of(terrain, &cells).under.is_floor(self.layers)
        }
    }
}
