//! A ready terrain, written as ASCII art.

use core::fmt;

use crate::{Grid, Point, Rect, Shape, Sketch, Terrain, Tile};

/// A terrain that reads its tiles in place from ASCII art, one character a cell.
///
/// | Symbol | Tile |
/// |---|---|
/// | `#` | A block |
/// | `_` | The lower half of a block |
/// | `=` | A flat one-way platform |
/// | `/` and `\` | Floors that rise or fall by a whole tile |
/// | `([` and `])` | Floors that rise or fall by a tile over two cells |
/// | `<` and `>` | Ceilings that fill the top right or top left half of the cell |
/// | `~` | Water |
/// | `H` and `T` | A ladder, and its top |
/// | `^` | A hazard |
/// | Any other | Empty, until given a tile by [`with`](Self::with) |
///
/// ```
/// use surefoot::{Grid, Point, Terrain, Tile, TileMap};
///
/// let map = TileMap::from_ascii(
///     Grid::DEFAULT,
///     r".P.([##\..
///       .###ii###.",
/// )?
/// .with('i', Tile::ICE);
/// assert_eq!(map.tile(4, 1), Tile::ICE);
/// assert_eq!(map.cells_of('P').next(), Some(Point::new(1, 0)));
/// # Ok::<(), surefoot::AsciiError>(())
/// ```
#[derive(Clone, Debug)]
// In this order, a small chip reaches each field in one instruction.
#[repr(C)]
pub struct TileMap<'a> {
    art: &'a [u8],
    /// Bytes from one row's start to the next, line end and indentation included.
    stride: usize,
    columns: usize,
    rows: usize,
    grid: Grid,
    sketches: [Sketch; 128],
    /// The tile for each ASCII code. [`OUTSIDE`] is never in the art.
    legend: [Tile<'a>; 128],
}

const OUTSIDE: u8 = 0;

impl<'a> TileMap<'a> {
    /// Reads `art`. Blank space around it is ignored. Its rows must be equally long and line up,
    /// except that the first may start at the opening quote. Outside the art is empty.
    pub fn from_ascii(grid: Grid, art: &'a str) -> Result<Self, AsciiError> {
        let art = art.trim_ascii().as_bytes();
        let symbols_in = |line: &[u8]| {
            line.iter()
                .take_while(|byte| byte.is_ascii_graphic())
                .count()
        };
        let columns = symbols_in(art);
        let gap = art
            .iter()
            .skip(columns)
            .take_while(|byte| byte.is_ascii_whitespace())
            .count();
        let stride = (columns + gap).max(1);

        let mut rows = 0;
        for line in art.chunks(stride) {
            rows += 1;
            let (symbols, rest) = line.split_at(symbols_in(line));
            let line_ends = rest.iter().filter(|&&byte| byte == b'\n').count();
            let is_last = rest.is_empty() && rows * stride >= art.len();
            let ends_well = is_last || (line_ends == 1 && rest.trim_ascii().is_empty());
            if symbols.len() != columns || !ends_well {
                return Err(AsciiError { row: rows });
            }
        }
        Ok(Self {
            art,
            stride,
            columns,
            rows,
            grid,
            legend: [Tile::EMPTY; 128],
            sketches: [Sketch::AIR; 128],
        }
        .with_standard_tiles())
    }

    fn with_standard_tiles(self) -> Self {
        let full = self.grid.tile_size().height;
        let half = full / 2;
        let lower_half = Shape::Block {
            left: 0,
            top: (full - half) as u8,
            right: 0,
            bottom: 0,
        };
        self.with('#', Tile::SOLID)
            .with('_', Tile::solid(lower_half))
            .with('=', Tile::ONE_WAY)
            .with('/', Tile::slope(0, full))
            .with('\\', Tile::slope(full, 0))
            .with('(', Tile::slope(0, half))
            .with('[', Tile::slope(half, full))
            .with(']', Tile::slope(full, half))
            .with(')', Tile::slope(half, 0))
            .with('<', Tile::ceiling_slope(0, full))
            .with('>', Tile::ceiling_slope(full, 0))
            .with('~', Tile::WATER)
            .with('H', Tile::LADDER)
            .with('T', Tile::LADDER_TOP)
            .with('^', Tile::HAZARD)
    }

    /// Makes `symbol` stand for `tile`.
    pub fn with(mut self, symbol: char, tile: Tile<'a>) -> Self {
        let code = symbol as usize;
        if let Some((meaning, sketch)) = self.legend.get_mut(code).zip(self.sketches.get_mut(code))
        {
            (*meaning, *sketch) = (tile, Sketch::of(tile, self.grid));
        }
        self
    }

    /// Fills everything outside the art with `tile`.
    pub fn with_outside(self, tile: Tile<'a>) -> Self {
        self.with(OUTSIDE.into(), tile)
    }

    /// The number of columns in the art.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of rows in the art.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The cells that hold `symbol`, row by row: a way to mark starts and pickups in the art.
    pub fn cells_of(&self, symbol: char) -> impl Iterator<Item = Point> {
        self.art
            .chunks(self.stride)
            .zip(0..)
            .flat_map(move |(line, row)| {
                let cells = line.iter().take(self.columns).zip(0..);
                cells
                    .filter(move |&(&byte, _)| char::from(byte) == symbol)
                    .map(move |(_, column)| Point::new(column, row))
            })
    }

    #[inline(always)]
    fn code_at(&self, column: i32, row: i32) -> usize {
        // A negative index becomes a huge one.
        let (column, row) = (column as u32 as usize, row as u32 as usize);
        let symbol = if column < self.columns && row < self.rows {
            self.art.get(row * self.stride + column)
        } else {
            None
        };
        usize::from(symbol.copied().unwrap_or(OUTSIDE) & 127)
    }
}

impl Terrain for TileMap<'_> {
    #[inline]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.legend
            .get(self.code_at(column, row))
            .copied()
            .unwrap_or(Tile::EMPTY)
    }

    #[inline(always)]
    fn sketch(&self, column: i32, row: i32) -> Sketch {
        self.sketches
            .get(self.code_at(column, row))
            .copied()
            .unwrap_or(Sketch::AIR)
    }

    #[inline(always)]
    fn sketch_corners(&self, cells: &Rect) -> Option<[Sketch; 4]> {
        let index = |at: i32, count: usize| Some(at as u32 as usize).filter(|&at| at < count);
        let (left, right) = (
            index(cells.left, self.columns)?,
            index(cells.right.wrapping_sub(1), self.columns)?,
        );
        let sketch = |at: usize| {
            self.sketches
                .get(usize::from(self.art.get(at)? & 127))
                .copied()
        };
        let top = index(cells.top, self.rows)? * self.stride;
        let bottom = index(cells.bottom.wrapping_sub(1), self.rows)? * self.stride;
        Some([
            sketch(top + left)?,
            sketch(top + right)?,
            sketch(bottom + left)?,
            sketch(bottom + right)?,
        ])
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.grid
    }
}

/// ASCII art that is not a rectangle of visible ASCII characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct AsciiError {
    /// The row at which it stops being one, counting from 1.
    pub row: usize,
}

impl fmt::Display for AsciiError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "row {} of the map: rows must be equally long and equally indented, in visible ASCII with no spaces",
            self.row
        )
    }
}

impl core::error::Error for AsciiError {}
