//! The overlay's tiles.

use core::ops::Range;

use surefoot::{Effect, Grid, Material, Point, Rect, Shape, Side, Size, Terrain, Tile};

use super::{ONE_WAY, ink};
use crate::format::MAX_ART_TILE;
use crate::{Colour, Frame, View};

/// A cell is outlined this many columns at a time.
const STRIP: i32 = u32::BITS as i32;

/// Left, right, above and below.
const NEIGHBOURS: [Point; 4] = [
    Point::new(-1, 0),
    Point::new(1, 0),
    Point::new(0, -1),
    Point::new(0, 1),
];

pub(super) fn draw(terrain: &impl Terrain, view: &View, frame: &mut Frame<'_>) {
    let pixels = CellPixels::new(view);
    view.for_each_cell(frame.size(), |column, row, at| {
        let tile = terrain.tile(column, row);
        if let Some(colour) = tile_ink(&tile) {
            // Joined tiles of one colour share an outline.
            let alike = NEIGHBOURS.map(|step| {
                let neighbour = terrain.tile(column + step.x, row + step.y);
                (tile_ink(&neighbour) == Some(colour)).then(|| whole_shape(neighbour))
            });
            outline(&whole_shape(tile), &alike, &pixels, at, colour, frame);
        }
        if let Some(face) = tile.material.face() {
            outline(&tile, &[None; 4], &pixels, at, ONE_WAY, frame);
            if face != Side::Up {
                draw_arrow(face, at, pixels.size, ONE_WAY, frame);
            }
        }
        if let (Effect::Conveyor(speed), Some(colour)) = (tile.effect, tile_ink(&tile)) {
            let toward = if speed.signum() < 0 {
                Side::Left
            } else {
                Side::Right
            };
            draw_arrow(toward, at, pixels.size, colour, frame);
        }
    });
}

fn tile_ink(tile: &Tile<'_>) -> Option<Colour> {
    ink(
        tile.effect,
        tile.material == Material::Solid,
        tile.blocks,
        tile.tag,
    )
}

/// A one-way covers only its surface, but its effect fills its shape.
fn whole_shape(tile: Tile<'_>) -> Tile<'_> {
    Tile {
        material: Material::Empty,
        ..tile
    }
}

fn fills_cell(tile: &Tile<'_>) -> bool {
    tile.shape == Shape::Full && tile.material.face().is_none()
}

/// Draws an arrowhead in the middle of the cell whose corner is `at`.
fn draw_arrow(toward: Side, at: Point, cell: Size, colour: Colour, frame: &mut Frame<'_>) {
    let centre = at + Point::new((cell.width / 2).into(), (cell.height / 2).into());
    let reach = i32::from(cell.width.min(cell.height) / 8);
    for across in -reach..=reach {
        let along = (reach / 2 - across.abs()) * toward.sign();
        let offset = match toward.is_horizontal() {
            true => Point::new(along, across),
            false => Point::new(across, along),
        };
        frame.set(centre + offset, colour);
    }
}

/// Draws each pixel of a tile that borders on something other than itself or a tile that is `alike`.
fn outline(
    tile: &Tile<'_>,
    alike: &[Option<Tile<'_>>; 4],
    pixels: &CellPixels,
    at: Point,
    colour: Colour,
    frame: &mut Frame<'_>,
) {
    if fills_cell(tile)
        && alike
            .iter()
            .all(|tile| tile.as_ref().is_some_and(fills_cell))
    {
        return;
    }
    let width = i32::from(pixels.size.width);
    for left in (0..width).step_by(STRIP as usize) {
        let columns = left..width.min(left + STRIP);
        outline_strip(tile, alike, columns, pixels, |pixel| {
            frame.set(at + pixel, colour)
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
        let (first, last) = (columns.start, columns.end - 1);
        if !shows(first, last) {
            0
        } else if first == last {
            all(&columns)
        } else if let Shape::Mask(_) = tile.shape {
            let pixels = columns.rev();
            pixels.fold(0, |row, x| row << 1 | u32::from(shows(x, x)))
        } else {
            // The other shapes have one run in each row, so only its ends need finding.
            let start = first + least(last - first, |count| shows(first, first + count));
            let end = last - least(last - start, |count| shows(last - count, last));
            all(&(start..end + 1)) << (start - first)
        }
    }
}

/// The least count that `suffices`, given that `most` does. It is usually none.
fn least(mut most: i32, suffices: impl Fn(i32) -> bool) -> i32 {
    let (mut too_few, mut guess) = (-1, 0);
    while too_few + 1 < most {
        if suffices(guess) {
            most = guess;
        } else {
            too_few = guess;
        }
        guess = (too_few + most) >> 1;
    }
    most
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

#[cfg(test)]
mod tests {
    use surefoot::Turn;

    use super::*;

    #[test]
    fn a_row_equals_its_pixels_asked_one_at_a_time() {
        let block = Tile::solid(Shape::Block {
            left: 3,
            top: 2,
            right: 5,
            bottom: 1,
        });
        let peaks = Tile::mask(&[[9, 0], [2, 0], [255, 255], [4, 6], [0, 0]]);
        let solids = [
            Tile::SOLID,
            Tile::slope(0, 16),
            Tile::slope(11, 4),
            block,
            peaks,
        ];
        let turns = [
            Turn::NONE,
            Turn::FLIP_Y,
            Turn::TRANSPOSE,
            Turn::TRANSPOSE.then(Turn::FLIP_Y),
        ];
        let turned = solids
            .iter()
            .flat_map(|tile| turns.map(|turn| tile.turned(turn)));
        for tile in turned.flat_map(|tile| {
            Side::ALL
                .map(|side| tile.facing(side))
                .into_iter()
                .chain([tile])
        }) {
            for side in [5, 16, 32] {
                let grid = Grid::new(16, 16).unwrap();
                let pixels = CellPixels::new(&View::new(grid, Size::new(side, side), Point::ZERO));
                let columns = 0..i32::from(side);
                for y in columns.clone() {
                    let each = columns.clone().map(|x| pixels.row(&tile, x..x + 1, y) << x);
                    assert_eq!(
                        pixels.row(&tile, columns.clone(), y),
                        each.sum::<u32>(),
                        "{tile:?}"
                    );
                }
            }
        }
    }
}
