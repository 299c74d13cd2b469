//! The collision overlay: what the physics sees, drawn over the art.

use core::ops::Range;

use embedded_graphics::prelude::{self as graphics, Dimensions, PointsIter};
use embedded_graphics::primitives::Line;
use surefoot::{Body, Fx, Grid, Material, Point, Rect, Shape, Side, Size, Terrain, Tile};

use super::{Colour, Frame, View};
use crate::Role;
use crate::format::MAX_ART_TILE;

/// The velocity line reaches to where the body would be after this many ticks.
const VELOCITY_TICKS: i32 = 8;

/// A cell is outlined this many columns at a time.
const STRIP: i32 = u32::BITS as i32;

/// Left, right, above and below.
const NEIGHBOURS: [Point; 4] = [
    Point::new(-1, 0),
    Point::new(1, 0),
    Point::new(0, -1),
    Point::new(0, 1),
];

/// Draws a terrain's collision and one body over a frame.
///
/// | Colour | Shows |
/// |---|---|
/// | magenta | the outline of solid ground |
/// | yellow | the surface of a ledge |
/// | orange, blue, red | the outline of a ladder, water, a hazard |
/// | white | the body |
/// | green | each side of it that touches something |
/// | cyan | where its velocity takes it in 8 ticks |
pub fn draw_overlay(terrain: &impl Terrain, view: &View, body: &Body, frame: &mut Frame<'_>) {
    let cell_pixels = CellPixels::new(view);
    view.for_each_cell(frame.size(), |column, row, at| {
        draw_cell(terrain, Point::new(column, row), &cell_pixels, at, frame);
    });
    draw_body(terrain, view, body, frame);
}

fn ink(tile: &Tile<'_>) -> Option<Colour> {
    match (tile.material, Role::from_tag(tile.tag)) {
        (Material::Ledge, _) => Some(Colour::YELLOW),
        (_, Role::Ladder) => Some(Colour::ORANGE),
        (_, Role::Water) => Some(Colour::BLUE),
        (_, Role::Hazard) => Some(Colour::RED),
        (Material::Solid, Role::None) => Some(Colour::MAGENTA),
        (Material::Empty, Role::None) => None,
    }
}

fn fills_cell(tile: &Tile<'_>) -> bool {
    tile.shape == Shape::Full && tile.material != Material::Ledge
}

/// Draws each pixel of a tile that borders on something else, so that joined tiles share one outline.
fn draw_cell(
    terrain: &impl Terrain,
    cell: Point,
    pixels: &CellPixels,
    at: Point,
    frame: &mut Frame<'_>,
) {
    let tile = terrain.tile(cell.x, cell.y);
    let Some(colour) = ink(&tile) else {
        return;
    };
    let alike = NEIGHBOURS.map(|step| {
        let neighbour = terrain.tile(cell.x + step.x, cell.y + step.y);
        (ink(&neighbour) == Some(colour)).then_some(neighbour)
    });
    if fills_cell(&tile)
        && alike
            .iter()
            .all(|tile| tile.as_ref().is_some_and(fills_cell))
    {
        return;
    }
    let width = i32::from(pixels.size.width);
    for left in (0..width).step_by(STRIP as usize) {
        let columns = left..width.min(left + STRIP);
        outline_strip(&tile, &alike, columns, pixels, |pixel| {
            frame.set(at + pixel, colour);
        });
    }
}

/// Finds the outline in some columns of a cell. Each row is a word with a bit a pixel, so a pixel is
/// looked up once, and a whole row is compared with its neighbours at a time.
fn outline_strip(
    tile: &Tile<'_>,
    [left, right, above, below]: &[Option<Tile<'_>>; 4],
    columns: Range<i32>,
    pixels: &CellPixels,
    mut visit: impl FnMut(Point),
) {
    let (width, height) = (i32::from(pixels.size.width), i32::from(pixels.size.height));
    let row = |tile: Option<&Tile<'_>>, columns: &Range<i32>, y| {
        tile.map_or(0, |tile| pixels.row(tile, columns.clone(), y))
    };
    let (before, x_before) = match columns.start {
        0 => (left.as_ref(), width - 1),
        start => (Some(tile), start - 1),
    };
    let (after, x_after) = match columns.end {
        end if end == width => (right.as_ref(), 0),
        end => (Some(tile), end),
    };

    let mut over = row(above.as_ref(), &columns, height - 1);
    let mut here = row(Some(tile), &columns, 0);
    for y in 0..height {
        let under = match y + 1 {
            next if next == height => row(below.as_ref(), &columns, 0),
            next => row(Some(tile), &columns, next),
        };
        if here != 0 {
            let first = row(before, &(x_before..x_before + 1), y);
            let last = row(after, &(x_after..x_after + 1), y) << (columns.len() - 1);
            let inside = over & under & (here << 1 | first) & (here >> 1 | last);
            let (mut x, mut outline) = (columns.start, here & !inside);
            while outline != 0 {
                if outline & 1 != 0 {
                    visit(Point::new(x, y));
                }
                (x, outline) = (x + 1, outline >> 1);
            }
        }
        (over, here) = (here, under);
    }
}

/// Which level pixels of a cell each of its screen pixels stands for, worked out once a frame.
struct CellPixels {
    grid: Grid,
    size: Size,
    columns: Spans,
    rows: Spans,
}

/// The first and last level pixel under each screen pixel.
type Spans = [[u8; 2]; MAX_ART_TILE as usize];

impl CellPixels {
    fn new(view: &View) -> Self {
        let (tile, size) = (view.grid.tile_size(), view.art_tile);
        let (columns, rows) = (
            spans(tile.width, size.width),
            spans(tile.height, size.height),
        );
        Self {
            grid: view.grid,
            size,
            columns,
            rows,
        }
    }

    /// The screen pixels that a tile shows in, with the first of `columns` in the lowest bit.
    #[inline(always)]
    fn row(&self, tile: &Tile<'_>, columns: Range<i32>, y: i32) -> u32 {
        if fills_cell(tile) {
            all(&columns)
        } else {
            self.shaped_row(tile, columns, y)
        }
    }

    /// Any covered level pixel counts, so that scaling down cannot hide a thin shape.
    #[inline(never)]
    fn shaped_row(&self, tile: &Tile<'_>, columns: Range<i32>, y: i32) -> u32 {
        let span = |spans: &Spans, pixel: i32| spans[usize::from(pixel as u8)].map(i32::from);
        let [top, bottom] = span(&self.rows, y);
        let shows = |first: i32, last: i32| {
            let area = Rect {
                left: span(&self.columns, first)[0],
                top,
                right: span(&self.columns, last)[1] + 1,
                bottom: bottom + 1,
            };
            tile.overlaps(self.grid, area)
        };
        if !shows(columns.start, columns.end - 1) {
            0
        } else if tile.shape == Shape::Full || columns.len() == 1 {
            all(&columns)
        } else {
            let pixels = columns.rev();
            pixels.fold(0, |row, x| row << 1 | u32::from(shows(x, x)))
        }
    }
}

/// A bit for each of 1 to [`STRIP`] columns.
#[inline(always)]
fn all(columns: &Range<i32>) -> u32 {
    u32::MAX >> (STRIP - (columns.end - columns.start))
}

fn spans(tile: u16, art: u16) -> Spans {
    let (tile, art) = (u32::from(tile), u32::from(art));
    let mut spans = [[0; 2]; MAX_ART_TILE as usize];
    for (pixel, span) in (0..art).zip(&mut spans) {
        *span = [pixel * tile / art, ((pixel + 1) * tile - 1) / art].map(|edge| edge as u8);
    }
    spans
}

fn draw_body(terrain: &impl Terrain, view: &View, body: &Body, frame: &mut Frame<'_>) {
    let rect = view.rect(body.rect());
    let edge = |side| match side {
        Side::Left => Rect {
            right: rect.left + 1,
            ..rect
        },
        Side::Right => Rect {
            left: rect.right - 1,
            ..rect
        },
        Side::Up => Rect {
            bottom: rect.top + 1,
            ..rect
        },
        Side::Down => Rect {
            top: rect.bottom - 1,
            ..rect
        },
    };
    for side in Side::ALL {
        frame.fill_rect(edge(side), Colour::WHITE);
    }
    for side in Side::ALL
        .into_iter()
        .filter(|&side| body.touches(terrain, side))
    {
        frame.fill_rect(edge(side), Colour::GREEN);
    }

    let travel = |speed: Fx| (speed * Fx::from_int(VELOCITY_TICKS)).trunc();
    let (x, y) = (travel(body.velocity.x), travel(body.velocity.y));
    // Scaling rounds down, so scale the magnitudes to treat both directions alike.
    let length = view.scale(Point::new(x.abs(), y.abs()));
    let start = graphics::Point::new(rect.left + rect.width() / 2, rect.top + rect.height() / 2);
    let end = start + graphics::Point::new(length.x * x.signum(), length.y * y.signum());
    if start != end {
        // A fast body's line is far longer than the screen, so stop where it leaves.
        let screen = frame.bounding_box();
        let points = Line::new(start, end)
            .points()
            .take_while(|&at| screen.contains(at));
        points.for_each(|at| frame.set(Point::new(at.x, at.y), Colour::CYAN));
    }
}
