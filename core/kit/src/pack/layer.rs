//! One layer of a level's art.

use surefoot::{Fx, Point, Rect};

use super::bytes::Reader;
use super::cells::Cells;
use super::format::{MIN_PERIOD, depth, layer_kind, shown_in};

/// Which side of the actors an art layer is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// Drawn before the actors.
    #[default]
    Behind,
    /// Drawn over the actors.
    InFront,
}

/// The cells in which an art layer is drawn.
///
/// Layers blended into one draw faster, but cannot be edited apart. So a level may hold the blend
/// for cells that have no edit, and its parts for those that have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShownIn {
    /// Every cell.
    #[default]
    All,
    /// Cells that have no edit.
    Unedited,
    /// Cells that have one.
    Edited,
}

/// How a backdrop scrolls along one axis. Lengths are in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrolling {
    /// How far it scrolls when the level scrolls by one pixel.
    pub parallax: Fx,
    /// Its pixel that is at the screen's centre when the level's pixel 0 is.
    pub offset: i32,
    /// The length after which it repeats, which is at least 64, or 0 if it does not.
    pub period: u16,
}

impl Scrolling {
    fn parse(reader: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            parallax: Fx::from_bits(reader.i32()?),
            offset: reader.i32()?,
            period: reader
                .u16()
                .filter(|period| !(1..MIN_PERIOD).contains(period))?,
        })
    }

    /// The scroll of each copy that a screen of this length shows, given the level's scroll
    /// and the pixel of it that the `eye` is on.
    pub(crate) fn copies(self, scroll: i32, eye: i32, screen: u16) -> impl Iterator<Item = i32> {
        let (screen, period) = (i32::from(screen), i32::from(self.period));
        let centre = i64::from(eye) * i64::from(self.parallax.to_bits());
        let own = (centre >> 16) + i64::from(self.offset) + i64::from(scroll) - i64::from(eye);
        let own = own.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let first = own.checked_rem_euclid(period).unwrap_or(own);
        core::iter::successors(Some(first), move |last| {
            (period > 0 && last - period > -screen).then(|| last - period)
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Scenery,
    /// It pictures the collision, so edits change it.
    Terrain,
    /// It scrolls across and down in its own way, so edits do not reach it.
    Backdrop([Scrolling; 2]),
}

/// The part of an art layer that holds any tiles, and the cell where that part starts.
pub(crate) struct Layer<'a> {
    pub(crate) depth: Depth,
    pub(crate) shown_in: ShownIn,
    pub(crate) kind: Kind,
    first: Point,
    pub(super) cells: Cells<'a>,
}

impl<'a> Layer<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        Some(Self {
            depth: match reader.u8()? {
                depth::BEHIND => Depth::Behind,
                depth::IN_FRONT => Depth::InFront,
                _ => return None,
            },
            shown_in: match reader.u8()? {
                shown_in::ALL => ShownIn::All,
                shown_in::UNEDITED => ShownIn::Unedited,
                shown_in::EDITED => ShownIn::Edited,
                _ => return None,
            },
            kind: match reader.u8()? {
                layer_kind::SCENERY => Kind::Scenery,
                layer_kind::TERRAIN => Kind::Terrain,
                layer_kind::BACKDROP => Kind::Backdrop([
                    Scrolling::parse(&mut reader)?,
                    Scrolling::parse(&mut reader)?,
                ]),
                _ => return None,
            },
            first: Point::new(reader.i32()?, reader.i32()?),
            cells: Cells::parse(reader.0)?,
        })
    }

    /// The columns and rows outside which it has no tiles.
    pub(crate) fn extent(&self) -> Rect {
        Rect {
            left: self.first.x,
            top: self.first.y,
            right: self.first.x.saturating_add_unsigned(self.cells.columns),
            bottom: self.first.y.saturating_add_unsigned(self.cells.rows),
        }
    }

    /// The number of the art tile or animation in a cell, or 0 for none.
    #[inline(always)]
    pub(crate) fn number(&self, cell: Point) -> u16 {
        let column = cell.x.wrapping_sub(self.first.x);
        let row = cell.y.wrapping_sub(self.first.y);
        self.cells.get(column, row).unwrap_or(0)
    }
}
