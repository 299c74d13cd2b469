//! What is in one cell.

use crate::{Grid, Point, Rect, Shape, Side, Size, Turn};

/// How a tile's pixels treat a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Material {
    /// They never block.
    #[default]
    Empty,
    /// They block from every side.
    Solid,
    /// A one-way platform: the top pixel of each column holds a body that comes from above.
    Ledge,
}

/// The contents of a cell. Art has no part in it.
///
/// ```
/// use surefoot::{Tile, Turn};
///
/// const RAMP: Tile = Tile::slope(0, 8);
/// const ONE_WAY_RAMP: Tile = RAMP.one_way();
/// const OVERHANG: Tile = RAMP.turned(Turn::FLIP_Y);
/// const ICE: Tile = Tile::SOLID.tagged(1);
/// assert_eq!(OVERHANG, Tile::ceiling_slope(0, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tile<'a> {
    /// How it blocks.
    pub material: Material,
    /// The pixels that it fills, before the turn.
    pub shape: Shape<'a>,
    /// How the shape is flipped or rotated. A ledge is the top of the turned shape.
    pub turn: Turn,
    /// Yours to define. A [`Contact`](crate::Contact) reports it.
    pub tag: u8,
}

impl<'a> Tile<'a> {
    /// Nothing.
    pub const EMPTY: Self = Self {
        material: Material::Empty,
        ..Self::SOLID
    };
    /// A full block.
    pub const SOLID: Self = Self::solid(Shape::Full);
    /// A flat one-way platform along the top of the cell.
    pub const ONE_WAY: Self = Self::SOLID.one_way();

    /// A solid tile of any shape.
    #[inline]
    pub const fn solid(shape: Shape<'a>) -> Self {
        Self {
            material: Material::Solid,
            shape,
            turn: Turn::NONE,
            tag: 0,
        }
    }

    /// A floor, from its heights in pixels at the cell's left and right edges.
    #[inline]
    pub const fn slope(left: u16, right: u16) -> Self {
        Self::solid(Shape::Slope { left, right })
    }

    /// A ceiling, from how far it hangs down at the cell's left and right edges.
    #[inline]
    pub const fn ceiling_slope(left: u16, right: u16) -> Self {
        Self::slope(left, right).turned(Turn::FLIP_Y)
    }

    /// A solid [height mask](Shape::Mask).
    #[inline]
    pub const fn mask(columns: &'a [[u8; 2]]) -> Self {
        Self::solid(Shape::Mask(columns))
    }

    /// The top of this tile's shape, as a one-way platform.
    #[inline]
    pub const fn one_way(self) -> Self {
        Self {
            material: Material::Ledge,
            ..self
        }
    }

    /// This tile, flipped or rotated further.
    #[inline]
    pub const fn turned(self, turn: Turn) -> Self {
        Self {
            turn: self.turn.then(turn),
            ..self
        }
    }

    /// This tile with another tag.
    #[inline]
    pub const fn tagged(self, tag: u8) -> Self {
        Self { tag, ..self }
    }

    /// Whether the pixel `(x, y)` from the cell's corner belongs to the tile. For a ledge that is
    /// its surface alone; for the other materials it is the whole shape.
    pub fn covers(&self, grid: Grid, x: i32, y: i32) -> bool {
        let pixel = Rect::new(Point::new(x, y), Size::new(1, 1));
        self.overlaps(grid, pixel)
    }

    /// Whether it [covers](Self::covers) any pixel of `area`, measured from the cell's corner.
    pub fn overlaps(&self, grid: Grid, area: Rect) -> bool {
        let area = area.intersection(grid.pixels_of(0, 0));
        !area.is_empty() && self.gap(grid, area, Side::Down).is_some()
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        matches!(self.shape, Shape::Full)
    }

    /// [`Shape::gap`] for the pixels that the tile covers.
    #[inline]
    pub(crate) fn gap(&self, grid: Grid, area: Rect, toward: Side) -> Option<i32> {
        match (self.material, self.is_full()) {
            (Material::Ledge, true) => {
                (area.top == 0).then(|| area.gap_to(Rect { bottom: 1, ..area }, toward))
            }
            (Material::Ledge, false) => self.surface_gap(grid, area, toward),
            (_, true) => Some(0),
            (_, false) => self.shape_gap(grid, area, toward),
        }
    }

    fn shape_gap(&self, grid: Grid, area: Rect, toward: Side) -> Option<i32> {
        let (grid, area, toward) = self.turn.undo(grid, area, toward);
        self.shape.gap(grid, area, toward)
    }

    fn surface_gap(&self, grid: Grid, area: Rect, toward: Side) -> Option<i32> {
        // A surface pixel is a pixel of the shape, and that question is the quicker one.
        self.shape_gap(grid, area, Side::Down)?;
        (area.left..area.right)
            .filter_map(|x| {
                let y = self.shape_gap(grid, Rect::at(x, 0, 1, area.bottom), Side::Down)?;
                (y >= area.top).then(|| area.gap_to(Rect::at(x, y, 1, 1), toward))
            })
            .min()
    }
}
