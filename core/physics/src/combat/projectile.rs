//! Things that fly straight.

use crate::query::Line;
use crate::{Body, Contact, Point, Rect, Size, Terrain, Turn, Velocity};

/// A body that flies in a straight line and stops at the first thing in its way. It does not climb
/// steps or slide, and at no speed does it pass through terrain or a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Projectile {
    /// Its place, size, velocity and layers. Add gravity between steps for an arc.
    pub body: Body,
}

impl Projectile {
    /// A projectile with its top left pixel at `corner`. It passes through one-way platforms,
    /// until you clear its body's [`drop_through`](crate::Assists::drop_through).
    pub const fn new(corner: Point, size: Size, velocity: Velocity) -> Self {
        let mut body = Body::new(corner, size);
        (body.velocity, body.assists.drop_through) = (velocity, true);
        Self { body }
    }

    /// Flies for one tick. It keeps its velocity when it is stopped, so that you can bounce it.
    pub fn step(&mut self, terrain: &impl Terrain) -> Flight {
        let line = Line::new(self.body.own_rect(), self.body.take_travel());
        let (cast, until) = self.body.follow(terrain, &line);
        let area = self.body.rect().union(cast.rect);
        self.body.corner = cast.rect.corner();
        Flight {
            hit: cast.hit,
            stopped: !cast.arrived(),
            area,
            turn: self.body.turn(),
            line,
            until,
        }
    }
}

/// The way that a [`Projectile`] went in one tick, as far as the terrain let it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// The tile or solid that it ran into.
    pub hit: Option<Contact>,
    /// It ran into something, was inside something, or reached the edge of the world.
    pub stopped: bool,
    area: Rect,
    /// What turns the world to where `line` is.
    turn: Turn,
    line: Line,
    until: u64,
}

impl Flight {
    /// The box around the whole flight, for a [`SpatialIndex`](crate::SpatialIndex).
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// How many pixel steps it had taken when it first overlapped `target`, if it ever did.
    pub fn reaches(&self, target: Rect) -> Option<u32> {
        let there = self
            .line
            .at(self.line.first_overlap(self.turn.of(target), self.until)?);
        let travel = there.corner() - self.line.at(0).corner();
        Some(travel.x.unsigned_abs() + travel.y.unsigned_abs())
    }
}
