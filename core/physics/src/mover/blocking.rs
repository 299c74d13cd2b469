//! What blocks a straight move, of solid pixels and one-ways together.

use super::probe::{ANY, ONE_WAY, Probe, SOLID, barriers};
use super::upright::TurnedSolid;
use crate::{Contact, Obstacle, Rect, Side, Velocity};

impl Probe<'_> {
    /// Whether no step within `area` could be blocked.
    pub(crate) fn is_open(&self, area: Rect) -> bool {
        let materials = if self.assists.drop_through {
            !ONE_WAY
        } else {
            ANY
        };
        !self.has(materials, area.union(self.shins(area.edge(Side::Up, 1))))
    }

    /// How far `rect` can go straight up or down, up to `limit`.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn vertical_room(&self, rect: Rect, toward: Side, limit: i32) -> i32 {
        let room = self.solid_room(rect, toward, limit);
        if toward == Side::Down {
            self.room_above_one_ways(rect, room)
        } else {
            room
        }
    }

    /// Whether a step of one pixel `toward` is blocked.
    #[inline(never)]
    pub(crate) fn is_blocked(&self, rect: Rect, toward: Side) -> bool {
        self.solid_room(rect, toward, 1) == 0 || self.blocking_one_ways(rect, toward).is_some()
    }

    /// What blocks a step toward `side`, if the step is blocked.
    pub(crate) fn contact(&self, rect: Rect, side: Side) -> Option<Contact> {
        let doubled_centre = |rect: Rect| {
            if side.is_horizontal() {
                rect.top + rect.bottom
            } else {
                rect.left + rect.right
            }
        };
        let one_ways = self.blocking_one_ways(rect, side).unwrap_or_default();
        let (mut best, mut best_rank) = (None, (i32::MAX, 0, false, 0));
        for (materials, area) in [(barriers(side), rect.beyond(side, 1)), (ONE_WAY, one_ways)] {
            self.scan(materials, &area, Side::Down, &mut |piece, _| {
                let centre = doubled_centre(piece.pixels);
                // Solids come in any order, so their indices settle a tie.
                let order = match piece.obstacle {
                    Obstacle::Tile(_) => 0,
                    Obstacle::Solid(index) => index + 1,
                };
                let off_centre = (centre - doubled_centre(rect)).abs();
                let rank = (off_centre, centre, materials == ONE_WAY, order);
                if rank < best_rank {
                    (best, best_rank) = (
                        Some((piece.obstacle, piece.tile.tag, piece.tile.effect)),
                        rank,
                    );
                }
            });
        }
        best.map(|(obstacle, tag, effect)| Contact {
            side,
            obstacle: self.view.obstacle_in_world(obstacle),
            tag,
            effect,
            velocity: self
                .solid(obstacle)
                .map_or(Velocity::ZERO, TurnedSolid::velocity),
        })
    }

    /// Where from 1 to `limit` sideways steps would end, if they are known to be level without
    /// taking them. A grounded body is still grounded there.
    pub(super) fn straight_run(
        &self,
        rect: Rect,
        toward: Side,
        limit: i32,
        grounded: bool,
    ) -> Option<Rect> {
        let limit = if grounded {
            self.supported_for(rect, toward, limit)
        } else {
            limit
        };
        self.level_run(rect, toward, limit)
    }

    /// With no solid ahead and no one-way ahead of the shins, no step is blocked, so none is a step up.
    fn level_run(&self, rect: Rect, toward: Side, limit: i32) -> Option<Rect> {
        let mut run = self.solid_room(rect, toward, limit);
        if let Some(inner) = self.inset(rect) {
            run = self
                .gap(ONE_WAY, self.shins(inner.beyond(toward, run)), toward)
                .unwrap_or(run);
        }
        (run > 0).then(|| rect.shifted(toward, run))
    }

    /// How many steps of a level run, up to `limit`, need no snap. The foremost pixel underfoot
    /// holds the body until its heel passes over, by when there may be another.
    fn supported_for(&self, rect: Rect, toward: Side, limit: i32) -> i32 {
        let held_for = |material, feet: Rect| {
            let behind = self.gap(material, feet.beyond(Side::Down, 1), toward.opposite())?;
            Some(feet.right - feet.left - 1 - behind).filter(|&steps| steps > 0)
        };
        // Any one-way pixel underfoot holds while there is none at the shins.
        let held_by_one_way =
            |inner| held_for(ONE_WAY, inner).filter(|_| !self.has(ONE_WAY, self.shins(inner)));
        let mut steps = 0;
        while steps < limit {
            let feet = rect.shifted(toward, steps);
            match held_for(SOLID, feet).or_else(|| held_by_one_way(self.inset(feet)?)) {
                Some(more) => steps += more,
                None => return steps,
            }
        }
        limit
    }
}
