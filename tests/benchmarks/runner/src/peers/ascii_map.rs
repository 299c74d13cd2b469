//! The two resolvers' map. Like a `TileMap`, it reads the art in place through a legend, checks
//! its bounds, and learns the tiles' size at run time.

use surefoot_benchmarks::scene::{Scene, TILE};

/// Keeps an edge that lies exactly between two cells out of the one that it only touches.
pub const HAIR: f32 = 1.0 / 64.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Empty,
    Block,
    OneWay,
    /// The surface is `depth` pixels below the cell's top left corner, and sinks by `gradient`
    /// with each pixel to the right.
    Slope {
        depth: f32,
        gradient: f32,
    },
}

pub struct AsciiMap<'a> {
    art: &'a [u8],
    stride: usize,
    columns: usize,
    legend: [Cell; 256],
    pub across: Axis,
    pub down: Axis,
}

impl<'a> AsciiMap<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let tile = TILE as f32;
        let slope = |left: f32, right: f32| Cell::Slope {
            depth: (1.0 - left) * tile,
            gradient: left - right,
        };
        let axis = Axis {
            tile,
            inverse: tile.recip(),
        };
        Self {
            art: &scene.art,
            stride: scene.index(0, 1),
            columns: scene.plan.columns,
            legend: std::array::from_fn(|symbol| match symbol as u8 {
                b'#' => Cell::Block,
                b'=' => Cell::OneWay,
                b'/' => slope(0.0, 1.0),
                b'\\' => slope(1.0, 0.0),
                b'(' => slope(0.0, 0.5),
                b'[' => slope(0.5, 1.0),
                b']' => slope(1.0, 0.5),
                b')' => slope(0.5, 0.0),
                _ => Cell::Empty,
            }),
            across: axis,
            down: axis,
        }
    }

    /// Outside the art is empty. A negative index becomes a huge one.
    #[inline]
    pub fn cell(&self, column: i32, row: i32) -> Cell {
        let (column, row) = (column as u32 as usize, row as u32 as usize);
        match self.art.get(row * self.stride + column) {
            Some(&symbol) if column < self.columns => self.legend[usize::from(symbol)],
            _ => Cell::Empty,
        }
    }

    #[inline]
    pub fn is_block(&self, column: i32, row: i32) -> bool {
        matches!(self.cell(column, row), Cell::Block)
    }
}

/// Turns pixels into columns or rows, and back, with no division.
#[derive(Clone, Copy)]
pub struct Axis {
    tile: f32,
    inverse: f32,
}

impl Axis {
    /// The cell that begins at, or holds, `pixel`.
    #[inline]
    pub fn first(self, pixel: f32) -> i32 {
        ((pixel + HAIR) * self.inverse) as i32
    }

    /// The cell that ends at, or holds, `pixel`.
    #[inline]
    pub fn last(self, pixel: f32) -> i32 {
        ((pixel - HAIR) * self.inverse) as i32
    }

    /// Where a cell begins.
    #[inline]
    pub fn edge(self, index: i32) -> f32 {
        index as f32 * self.tile
    }
}
