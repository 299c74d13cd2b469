//! Rectangles off the grid, still or moving.

use crate::{
    Body, Effect, Fx, Layers, Material, Point, Rect, SPEED_LIMIT, Side, Size, Tile, Velocity,
};

/// A rectangle that blocks bodies, and carries, pushes and crushes them when it moves. Nothing
/// stops it, unless it is a [crate](crate::Crates).
///
/// Each tick, step or move every solid once, then step the bodies through a terrain
/// [`with_solids`](crate::Terrain::with_solids).
///
/// ```
/// use surefoot::{Body, Grid, Point, Size, Solid, Terrain, TileMap, Velocity, fx};
///
/// let map = TileMap::from_ascii(Grid::DEFAULT, "")?;
/// let mut lift = Solid::new(Point::new(0, 100), Size::new(48, 8));
/// lift.set_velocity(Velocity::new(fx!(3), fx!(-20)));
/// let mut rider = Body::standing_at(Point::new(24, 100), Size::new(12, 14));
///
/// lift.step();
/// rider.step(&map.with_solids(&[lift]));
/// assert_eq!(rider.feet(), Point::new(27, 80));
/// # Ok::<(), surefoot::AsciiError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Stored", into = "Stored"))]
pub struct Solid {
    /// The layers of the bodies that it blocks.
    pub blocks: Layers,
    /// What else it does.
    pub effect: Effect,
    /// Yours to define. A [`Contact`](crate::Contact) reports it.
    pub tag: u8,
    pub(crate) body: Body,
    /// The box around both ends of its last move. It is what most bodies need of a solid, to know
    /// that it is nowhere near, and the move can be read back from it.
    pub(crate) swept: Rect,
    /// The velocity that a crate has from the lift or conveyor under it, besides its own.
    pub(crate) drift: Velocity,
    /// The side from which it blocks, if it is a one-way.
    face: Option<Side>,
    is_crate: bool,
    pub(crate) queued: Queued,
}

/// Room for [`Crates::step`](crate::Crates::step) to work in. It holds nothing between ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Queued {
    /// An entry of each of two sorted lists of solids.
    pub(crate) lists: [u32; 2],
    /// Where the solid was when they were sorted.
    pub(crate) left: i32,
    /// It is a crate that has yet to take its turn.
    pub(crate) is_waiting: bool,
}

impl Queued {
    pub(crate) const NOT: Self = Self {
        lists: [0; 2],
        left: 0,
        is_waiting: false,
    };
}

impl Solid {
    /// A still block with its top left pixel at `corner`.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub const fn new(corner: Point, size: Size) -> Self {
        let body = Body::new(corner, size);
        Self {
            blocks: Layers::ALL,
            effect: Effect::None,
            tag: 0,
            body,
            swept: body.rect(),
            drift: Velocity::ZERO,
            face: None,
            is_crate: false,
            queued: Queued::NOT,
        }
    }

    /// A block that falls and can be pushed, when [`Crates::step`](crate::Crates::step) moves it.
    pub const fn new_crate(corner: Point, size: Size) -> Self {
        Self {
            is_crate: true,
            ..Self::new(corner, size)
        }
    }

    /// The top of this solid, as a one-way platform. It lifts bodies and never crushes them.
    pub const fn one_way(self) -> Self {
        self.facing(Side::Up)
    }

    /// One side of this solid, as a one-way that stops and pushes bodies which are on `side`.
    pub const fn facing(self, side: Side) -> Self {
        Self {
            face: Some(side),
            ..self
        }
    }

    /// This crate, on `layers`, which decide what blocks it as they do for a body.
    pub const fn on_layers(mut self, layers: Layers) -> Self {
        self.body.layers = layers;
        self
    }

    /// Whether it is a one-way.
    pub const fn is_one_way(&self) -> bool {
        self.face.is_some()
    }

    /// How it blocks.
    #[inline]
    pub const fn material(&self) -> Material {
        match self.face {
            Some(side) => Material::facing(side),
            None => Material::Solid,
        }
    }

    /// Whether it was made by [`new_crate`](Self::new_crate).
    pub const fn is_crate(&self) -> bool {
        self.is_crate
    }

    /// The pixels that it fills.
    #[inline]
    pub const fn rect(&self) -> Rect {
        self.body.rect()
    }

    /// Pixels a tick.
    pub const fn velocity(&self) -> Velocity {
        self.body.velocity
    }

    /// Sets how far each [`step`](Self::step) goes.
    pub const fn set_velocity(&mut self, velocity: Velocity) {
        self.body.velocity = velocity;
    }

    /// Moves by one tick of its velocity, through anything. Beyond the world's limit it stays put.
    /// A crate is left for [`Crates::step`](crate::Crates::step), so a whole list can be stepped.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn step(&mut self) {
        if !self.is_crate {
            let travel = self.body.take_travel();
            self.shift(travel);
        }
    }

    /// This tick's move, in place of a step: to `corner`, or [`SPEED_LIMIT`] pixels toward it on
    /// each axis. The velocity becomes that move. To go somewhere without carrying anything, make
    /// a new solid.
    #[inline(never)]
    pub fn move_to(&mut self, corner: Point) {
        let Point { x, y } = limited(corner - self.body.corner);
        self.body.velocity = Velocity::new(Fx::from_int(x), Fx::from_int(y));
        self.body.remainder = Velocity::ZERO;
        self.shift(Point::new(x, y));
    }

    /// The whole pixels of its last move.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn travel(&self) -> Point {
        let (now, swept) = (self.rect(), self.swept);
        let far_corner = |rect: Rect| Point::new(rect.right, rect.bottom);
        // One end of the box is where the solid is now, and adds nothing.
        limited((now.corner() - swept.corner()) + (far_corner(now) - far_corner(swept)))
    }

    fn shift(&mut self, travel: Point) {
        let start = self.body.corner;
        if self.body.is_in_world() {
            self.body.corner = start + travel;
        }
        self.record(self.body.corner - start);
    }

    /// Notes that its last move was `travel`.
    #[inline(never)]
    pub(crate) fn record(&mut self, travel: Point) {
        let start = self.rect().moved_by(Point::ZERO - limited(travel));
        self.swept = start.union(self.rect());
    }

    /// Whether the box around its last move overlaps `area`.
    #[inline]
    pub fn has_been_in(&self, area: Rect) -> bool {
        // Most solids are far to one side. Two signs, tested as one, settle that with a branch
        // that the processor can predict.
        let (left, right) = (
            self.swept.left.wrapping_sub(area.right),
            area.left.wrapping_sub(self.swept.right),
        );
        left & right < 0 && self.swept.overlaps(area)
    }

    /// A whole tile that is like it in all but size.
    #[inline]
    pub(crate) const fn as_tile(&self) -> Tile<'static> {
        Tile {
            material: self.material(),
            blocks: self.blocks,
            effect: self.effect,
            tag: self.tag,
            ..Tile::SOLID
        }
    }
}

fn limited(travel: Point) -> Point {
    let limit = i32::from(SPEED_LIMIT);
    Point::new(travel.x.clamp(-limit, limit), travel.y.clamp(-limit, limit))
}

/// A solid in a snapshot. It has the move in place of the swept box, so no bytes can give a box
/// that is far from its solid, on which the mover's arithmetic would overflow.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Solid")]
struct Stored {
    blocks: Layers,
    effect: Effect,
    tag: u8,
    body: Body,
    travel: Point,
    drift: Velocity,
    face: Option<Side>,
    is_crate: bool,
}

#[cfg(feature = "serde")]
impl From<Solid> for Stored {
    fn from(solid: Solid) -> Self {
        Self {
            blocks: solid.blocks,
            effect: solid.effect,
            tag: solid.tag,
            body: solid.body,
            travel: solid.travel(),
            drift: solid.drift,
            face: solid.face,
            is_crate: solid.is_crate,
        }
    }
}

#[cfg(feature = "serde")]
impl From<Stored> for Solid {
    fn from(stored: Stored) -> Self {
        let mut solid = Self {
            blocks: stored.blocks,
            effect: stored.effect,
            tag: stored.tag,
            body: stored.body,
            swept: Rect::default(),
            drift: stored.drift,
            face: stored.face,
            is_crate: stored.is_crate,
            queued: Queued::NOT,
        };
        solid.record(stored.travel);
        solid
    }
}
