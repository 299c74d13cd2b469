//! The collision overlay: what the physics sees, drawn over the art.

use embedded_graphics::prelude::{self as graphics, Dimensions, PointsIter};
use embedded_graphics::primitives::Line;
use surefoot::{Body, Fx, Grid, Material, Point, Rect, Shape, Side, Size, Terrain, Tile};

use super::{Colour, Frame, View};
use crate::Role;
use crate::format::MAX_ART_TILE;

/// The velocity line reaches to where the body would be after this many ticks.
const VELOCITY_TICKS: i32 = 8;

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
    let area = Rect::new(Point::ZERO, pixels.size);
    let continues = |pixel: Point, step: Point, neighbour: &Option<Tile<'_>>| {
        let next = pixel + step;
        if area.contains(next) {
            return pixels.shows(&tile, next);
        }
        let wrapped = next - Point::new(step.x * area.right, step.y * area.bottom);
        neighbour
            .as_ref()
            .is_some_and(|tile| pixels.shows(tile, wrapped))
    };
    for y in 0..area.bottom {
        for pixel in (0..area.right).map(|x| Point::new(x, y)) {
            let mut sides = NEIGHBOURS.iter().zip(&alike);
            if pixels.shows(&tile, pixel)
                && !sides.all(|(&step, tile)| continues(pixel, step, tile))
            {
                frame.set(at + pixel, colour);
            }
        }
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

    /// Any covered level pixel counts, so that scaling down cannot hide a thin shape.
    #[inline]
    fn shows(&self, tile: &Tile<'_>, pixel: Point) -> bool {
        fills_cell(tile) || {
            let [left, right] = self.columns[usize::from(pixel.x as u8)].map(i32::from);
            let [top, bottom] = self.rows[usize::from(pixel.y as u8)].map(i32::from);
            tile.overlaps(
                self.grid,
                Rect {
                    left,
                    top,
                    right: right + 1,
                    bottom: bottom + 1,
                },
            )
        }
    }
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
