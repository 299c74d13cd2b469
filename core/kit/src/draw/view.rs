//! The mapping from level pixels to screen pixels.

use surefoot::{Grid, Point, Rect, Size, WORLD_LIMIT};

use crate::format::MAX_ART_TILE;

/// Where the level lies on screen for one frame. [`Camera::view`](super::Camera::view) gives one.
///
/// The scale is exactly the art tile's size over the level tile's, so each cell lands on its own
/// art tile, and mapping a point takes no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) grid: Grid,
    pub(super) art_tile: Size,
    scroll: Point,
    pub(super) tick: u32,
    eye: Option<Point>,
}

/// Positions and lengths are cut to this, which spans the world, so that scaling cannot overflow.
const REACH: i32 = 2 * WORLD_LIMIT;
const MAX_SCROLL: i32 = REACH * MAX_ART_TILE as i32;

impl View {
    /// A view that shows each cell of `grid` at the size of `art_tile` (1 to 256 px a side), with
    /// the level's origin `scroll` screen pixels to the left of and above the screen's.
    pub fn new(grid: Grid, art_tile: Size, scroll: Point) -> Self {
        let side = |side: u16| side.clamp(1, MAX_ART_TILE);
        let near = |scroll: i32| scroll.clamp(-MAX_SCROLL, MAX_SCROLL);
        Self {
            grid,
            art_tile: Size::new(side(art_tile.width), side(art_tile.height)),
            scroll: Point::new(near(scroll.x), near(scroll.y)),
            tick: 0,
            eye: None,
        }
    }

    /// The view with animated tiles as they are after this many ticks. The game keeps the
    /// count, which may wrap.
    #[must_use]
    pub fn at_tick(self, tick: u32) -> Self {
        Self { tick, ..self }
    }

    /// The view with parallax as it is seen from a point of the level, in place of the screen's
    /// centre. The parts of a picture that is drawn piece by piece then fit together.
    #[must_use]
    pub fn seen_from(self, point: Point) -> Self {
        let eye = Some(self.scale(point));
        Self { eye, ..self }
    }

    /// Where parallax is seen from, in screen pixels before scrolling.
    pub(super) fn eye(&self, screen: Size) -> Point {
        let half = Point::new((screen.width / 2).into(), (screen.height / 2).into());
        self.eye.unwrap_or(self.scroll + half)
    }

    /// How far the level has scrolled, in screen pixels.
    pub fn scroll(&self) -> Point {
        self.scroll
    }

    /// The screen pixel in which a level pixel starts.
    pub fn point(&self, point: Point) -> Point {
        self.scale(point) - self.scroll
    }

    /// Where to draw something that fills a rectangle of the level.
    ///
    /// The result stands on the rectangle's bottom centre, and its size does not depend on its
    /// place, so that a moving sprite does not wobble. It is at least one pixel a side.
    pub fn rect(&self, rect: Rect) -> Rect {
        let (width, height) = (rect.width(), rect.height());
        let feet = self.point(Point::new(rect.left.saturating_add(width / 2), rect.bottom));
        let size = self.scale(Point::new(width, height));
        let (width, height) = (size.x.max(1), size.y.max(1));
        let left = feet.x - width / 2;
        Rect {
            left,
            top: feet.y - height,
            right: left + width,
            bottom: feet.y,
        }
    }

    /// A position or a length in screen pixels, before scrolling, rounded down.
    ///
    /// The grid's own look-up stands in for dividing by the tile size: once for the whole cells,
    /// and once for the scaled remainder.
    pub(super) fn scale(&self, point: Point) -> Point {
        let point = Point::new(point.x.clamp(-REACH, REACH), point.y.clamp(-REACH, REACH));
        if self.art_tile == self.grid.tile_size() {
            return point;
        }
        let (width, height) = (
            i32::from(self.art_tile.width),
            i32::from(self.art_tile.height),
        );
        let times_art = |point: Point| Point::new(point.x * width, point.y * height);
        let cell = self.grid.cell_at(point);
        let remainder = point - self.grid.cell_rect(cell).corner();
        times_art(cell) + self.grid.cell_at(times_art(remainder))
    }

    /// The columns and rows of the cells that a screen shows.
    pub(super) fn cells(&self, screen: Size) -> Rect {
        let span = |scroll, art, screen| {
            let mut cells = cells(scroll, art, screen).map(|(cell, _)| cell);
            let first = cells.next().unwrap_or(0);
            (first, cells.last().unwrap_or(first) + 1)
        };
        let (left, right) = span(self.scroll.x, self.art_tile.width, screen.width);
        let (top, bottom) = span(self.scroll.y, self.art_tile.height, screen.height);
        Rect {
            left,
            top,
            right,
            bottom,
        }
    }

    /// The screen pixel at the top left of one of those cells.
    pub(super) fn corner_of(&self, cell: Point) -> Point {
        let Size { width, height } = self.art_tile;
        Point::new(cell.x * i32::from(width), cell.y * i32::from(height)) - self.scroll
    }

    /// Calls `visit` with the column, row and top left corner of each cell that a screen shows.
    #[inline]
    pub(super) fn for_each_cell(&self, screen: Size, mut visit: impl FnMut(i32, i32, Point)) {
        let columns = cells(self.scroll.x, self.art_tile.width, screen.width);
        for (row, y) in cells(self.scroll.y, self.art_tile.height, screen.height) {
            for (column, x) in columns.clone() {
                visit(column, row, Point::new(x, y));
            }
        }
    }
}

/// The cells along one side of the screen, each with the pixel where it starts.
fn cells(scroll: i32, art: u16, screen: u16) -> impl Iterator<Item = (i32, i32)> + Clone {
    let art = i32::from(art);
    let first = scroll.checked_div_euclid(art).unwrap_or(0);
    let starts = (first..).map(move |cell| (cell, cell * art - scroll));
    starts.take_while(move |&(_, start)| start < i32::from(screen))
}
