//! A world as plain pixels, drawn without the library's help.

use std::ops::Range;

use surefoot::{Body, Layers, Material, Point, Rect, Shape, Side, Tile};

use super::world::World;

pub(crate) struct Bitmap {
    bounds: Rect,
    /// Each pixel's material, and the layers that it blocks.
    pixels: Vec<(Material, Layers)>,
    outside: Material,
}

impl Bitmap {
    /// The world's tiles, without its solids.
    pub(crate) fn new(world: &World) -> Self {
        let bounds = world.bounds();
        let mut pixels =
            vec![(Material::Empty, Layers::ALL); (bounds.width() * bounds.height()) as usize];
        for cell in world.grid.cells_in(bounds) {
            let (tile, rect) = (world.at(cell.x, cell.y), world.grid.cell_rect(cell));
            for Point { x, y } in draw(tile, rect.width(), rect.height()) {
                let (x, y) = (rect.left + x - bounds.left, rect.top + y - bounds.top);
                pixels[(y * bounds.width() + x) as usize] = (tile.material, tile.blocks);
            }
        }
        let outside = if world.walled {
            Material::Solid
        } else {
            Material::Empty
        };
        Self {
            bounds,
            pixels,
            outside,
        }
    }

    /// The pixel as a body on `layers` meets it.
    #[inline]
    pub(crate) fn at(&self, x: i32, y: i32, layers: Layers) -> Material {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.bounds;
        let (material, blocks) = match x < left || x >= right || y < top || y >= bottom {
            true => (self.outside, Layers::ALL),
            false => self.pixels[((y - top) * (right - left) + x - left) as usize],
        };
        if blocks.to_bits() & layers.to_bits() == 0 {
            Material::Empty
        } else {
            material
        }
    }

    pub(crate) fn has_solid(
        &self,
        columns: Range<i32>,
        mut rows: Range<i32>,
        layers: Layers,
    ) -> bool {
        rows.any(|y| {
            columns
                .clone()
                .any(|x| self.at(x, y, layers) == Material::Solid)
        })
    }

    /// Whether `area` has a pixel that could stop `body` on `side`. A ledge does so at the shins of
    /// the body's inset.
    pub(crate) fn is_beside(&self, body: &Body, side: Side, area: Rect) -> bool {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = body.rect();
        let inset = i32::from(body.assists.ledge_inset);
        let rows = top.min(bottom - i32::from(body.assists.step_height))..bottom;
        let (columns, mut rows) = match side {
            Side::Left => (left - 1..left + inset, rows),
            Side::Right => (right - inset..right + 1, rows),
            Side::Up => (left..right, top - 1..top),
            Side::Down => (left..right, bottom..bottom + 1),
        };
        let blocks =
            |x, y| area.contains(Point::new(x, y)) && self.at(x, y, body.layers) != Material::Empty;
        rows.any(|y| columns.clone().any(|x| blocks(x, y)))
    }

    /// Whether `body` overlaps no solid pixel, and none of the `world`'s solids.
    pub(crate) fn is_free(&self, body: &Body, world: &World) -> bool {
        let rect = body.rect();
        let mut blocks = world
            .solids
            .iter()
            .filter(|solid| !solid.is_one_way() && solid.blocks.meets(body.layers));
        !self.has_solid(rect.left..rect.right, rect.top..rect.bottom, body.layers)
            && !blocks.any(|solid| solid.rect().overlaps(rect))
    }
}

/// The blocking pixels of a tile.
pub(crate) fn draw(tile: Tile<'_>, width: i32, height: i32) -> Vec<Point> {
    let is_filled = move |at: &Point| fills(tile, width, height, at.x, at.y);
    let columns = (0..width).map(|x| (0..height).map(move |y| Point::new(x, y)).filter(is_filled));
    let rows = (0..height).map(|y| (0..width).map(move |x| Point::new(x, y)).filter(is_filled));
    match tile.material {
        Material::Empty => Vec::new(),
        Material::Solid => columns.flatten().collect(),
        Material::Ledge => columns.filter_map(|mut column| column.next()).collect(),
        Material::FacingDown => columns
            .filter_map(|mut column| column.next_back())
            .collect(),
        Material::FacingLeft => rows.filter_map(|mut row| row.next()).collect(),
        Material::FacingRight => rows.filter_map(|mut row| row.next_back()).collect(),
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
