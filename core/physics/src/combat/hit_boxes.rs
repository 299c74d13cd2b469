//! Where a target can be hurt, and how much.

use crate::{Body, Flight, Fx, Point, Rect, Side, Turn};

/// A part of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HitBox {
    /// Measured like [`HitBoxes::outer`].
    pub rect: Rect,
    /// Multiplies the damage: 0 for armour, and over 1 for a weak spot.
    pub damage_ratio: Fx,
}

/// An outer box that is tested first, and the inner boxes that take the blow.
///
/// ```
/// use surefoot::*;
///
/// const GIANT: HitBoxes = HitBoxes {
///     outer: Rect { left: 0, top: 0, right: 32, bottom: 64 },
///     inner: &[
///         HitBox { rect: Rect { left: 8, top: 0, right: 24, bottom: 16 }, damage_ratio: fx!(3) },
///         HitBox { rect: Rect { left: 0, top: 16, right: 32, bottom: 64 }, damage_ratio: fx!(1) },
///     ],
/// };
/// let map = TileMap::from_ascii(Grid::DEFAULT, "")?;
/// let giant = Body::new(Point::new(200, 0), Size::new(32, 64));
/// let mut arrow = Projectile::new(Point::new(0, 8), Size::new(4, 2), Velocity::new(fx!(900), fx!(0)));
///
/// let strike = GIANT.strike(&giant, Side::Left, &arrow.step(&map));
/// assert_eq!(strike.map(|strike| strike.damage_ratio), Some(fx!(3)));
/// # Ok::<(), AsciiError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HitBoxes<'a> {
    /// Around all the inner boxes. It is measured from the top left of a body that faces right.
    pub outer: Rect,
    /// A blow that misses all of these misses the target. With none, the outer box takes it whole.
    pub inner: &'a [HitBox],
}

/// A blow that landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Strike {
    /// The index of the inner box, or 0 if there are none.
    pub part: usize,
    /// That box's ratio.
    pub damage_ratio: Fx,
    /// How far along the flight it landed. Of several targets, the least is struck first.
    pub distance: u32,
}

impl HitBoxes<'_> {
    /// Where one of these boxes is in the world, for a `body` that faces left or right.
    #[inline(never)]
    pub fn place(rect: Rect, body: &Body, facing: Side) -> Rect {
        let around = body.rect();
        if facing != Side::Left {
            return rect.moved_by(around.corner());
        }
        Turn::FLIP_X
            .of(rect)
            .moved_by(Point::new(around.right, around.top))
    }

    /// The first inner box along `flight`. Of two that it meets at once, the earlier in the list.
    pub fn strike(&self, body: &Body, facing: Side, flight: &Flight) -> Option<Strike> {
        self.first(body, facing, &|rect| flight.reaches(rect))
    }

    /// The first inner box in the list that overlaps `area`, such as a sword's swing.
    pub fn touch(&self, body: &Body, facing: Side, area: Rect) -> Option<Strike> {
        self.first(body, facing, &|rect| rect.overlaps(area).then_some(0))
    }

    #[inline(never)]
    fn first(
        &self,
        body: &Body,
        facing: Side,
        reaches: &dyn Fn(Rect) -> Option<u32>,
    ) -> Option<Strike> {
        let distance = reaches(Self::place(self.outer, body, facing))?;
        if self.inner.is_empty() {
            return Some(Strike {
                part: 0,
                damage_ratio: Fx::ONE,
                distance,
            });
        }
        let strikes = self.inner.iter().enumerate().filter_map(|(part, inner)| {
            let distance = reaches(Self::place(inner.rect, body, facing))?;
            Some(Strike {
                part,
                damage_ratio: inner.damage_ratio,
                distance,
            })
        });
        strikes.min_by_key(|strike| strike.distance)
    }
}
