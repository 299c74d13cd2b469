//! A world as plain pixels, drawn without the library's help.

use std::ops::Range;

use surefoot::{Material, Point, Rect, Shape, Terrain, Tile};

use super::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pixel {
    Empty,
    Solid,
    Ledge,
}

pub(crate) struct Bitmap {
    bounds: Rect,
    pixels: Vec<Pixel>,
    outside: Pixel,
}

impl Bitmap {
    pub(crate) fn new(world: &World) -> Self {
        let bounds = world.bounds();
        let mut pixels = vec![Pixel::Empty; (bounds.width() * bounds.height()) as usize];
        for cell in world.grid.cells_in(bounds) {
            let (tile, rect) = (world.tile(cell.x, cell.y), world.grid.cell_rect(cell));
            for (Point { x, y }, pixel) in draw(tile, rect.width(), rect.height()) {
                let (x, y) = (rect.left + x - bounds.left, rect.top + y - bounds.top);
                pixels[(y * bounds.width() + x) as usize] = pixel;
            }
        }
        let outside = if world.walled {
            Pixel::Solid
        } else {
            Pixel::Empty
        };
        Self {
            bounds,
            pixels,
            outside,
        }
    }

    #[inline]
    pub(crate) fn at(&self, x: i32, y: i32) -> Pixel {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.bounds;
        if x < left || x >= right || y < top || y >= bottom {
            return self.outside;
        }
        self.pixels[((y - top) * (right - left) + x - left) as usize]
    }

    pub(crate) fn has_solid(&self, columns: Range<i32>, mut rows: Range<i32>) -> bool {
        rows.any(|y| columns.clone().any(|x| self.at(x, y) == Pixel::Solid))
    }

    pub(crate) fn is_free(&self, rect: Rect) -> bool {
        !self.has_solid(rect.left..rect.right, rect.top..rect.bottom)
    }
}

/// The blocking pixels of a tile.
pub(crate) fn draw(tile: Tile<'_>, width: i32, height: i32) -> Vec<(Point, Pixel)> {
    let column = |x| {
        (0..height)
            .filter(move |&y| fills(tile, width, height, x, y))
            .map(move |y| Point::new(x, y))
    };
    match tile.material {
        Material::Empty => Vec::new(),
        Material::Solid => (0..width)
            .flat_map(column)
            .map(|at| (at, Pixel::Solid))
            .collect(),
        Material::Ledge => (0..width)
            .filter_map(|x| column(x).next())
            .map(|at| (at, Pixel::Ledge))
            .collect(),
    }
}

fn fills(tile: Tile<'_>, mut width: i32, mut height: i32, mut x: i32, mut y: i32) -> bool {
    let turn = tile.turn.to_bits();
    if turn & 1 != 0 {
        x = width - 1 - x;
    }
    if turn & 2 != 0 {
        y = height - 1 - y;
    }
    if turn & 4 != 0 {
        (x, y, width, height) = (y, x, height, width);
    }
    let between = |at, before: u8, after: u8, length| {
        i32::from(before) <= at && at < length - i32::from(after)
    };
    match tile.shape {
        Shape::Full => true,
        Shape::Block {
            left,
            top,
            right,
            bottom,
        } => between(x, left, right, width) && between(y, top, bottom, height),
        Shape::Slope { left, right } => {
            let [left, right] = [left, right].map(|end| i32::from(end).min(height));
            // Both heights are at the pixel's centre, times twice the width.
            let line = left * (2 * width - 2 * x - 1) + right * (2 * x + 1);
            (2 * (height - y) - 1) * width <= line
        }
        Shape::Mask(columns) => columns
            .get(x as usize)
            .is_some_and(|&[above, below]| between(y, above, below, height)),
    }
}
