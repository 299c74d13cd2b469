//! Finds the simplest tile shape that gives a cell's pixels, because simpler ones are faster.

use std::ops::Range;

use surefoot::{Grid, Side, Tile, Turn};

use crate::pack::ShapeData;

/// Which pixels of a cell are filled.
#[derive(Clone)]
pub(super) struct Bitmap {
    width: usize,
    height: usize,
    /// Column by column.
    filled: Vec<bool>,
}

impl Bitmap {
    pub(super) fn new([width, height]: [i32; 2]) -> Self {
        let (width, height) = (width as usize, height as usize);
        Self {
            width,
            height,
            filled: vec![false; width * height],
        }
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = &[bool]> {
        self.filled.chunks(self.height)
    }

    pub(super) fn columns_mut(&mut self) -> impl Iterator<Item = &mut [bool]> {
        self.filled.chunks_mut(self.height)
    }

    pub(super) fn fill(&mut self, x: usize, rows: Range<usize>) {
        self.filled[x * self.height..][rows].fill(true);
    }

    /// Fills all that lies behind a pixel, seen from `side`. It is false if that hides a surface.
    pub(super) fn fill_behind(&mut self, side: Side) -> bool {
        let (lines, length) = match side.is_horizontal() {
            true => (self.height, self.width),
            false => (self.width, self.height),
        };
        let mut exact = true;
        for line in 0..lines {
            let index = |depth: usize| {
                let along = if side.sign() < 0 {
                    depth
                } else {
                    length - 1 - depth
                };
                match side.is_horizontal() {
                    true => along * self.height + line,
                    false => line * self.height + along,
                }
            };
            let pixels: Vec<bool> = (0..length).map(|depth| self.filled[index(depth)]).collect();
            let surfaces = extent(&pixels);
            if !surfaces.is_empty() {
                exact &= !pixels[surfaces.clone()].contains(&false);
                (surfaces.start..length).for_each(|depth| self.filled[index(depth)] = true);
            }
        }
        exact
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.filled.contains(&true)
    }

    pub(super) fn is_full(&self) -> bool {
        !self.filled.contains(&false)
    }

    /// The shape that `turn` would turn into this one.
    fn before(&self, turn: Turn) -> Self {
        let has = |part: Turn| turn.to_bits() & part.to_bits() != 0;
        let order = |a, b| if has(Turn::TRANSPOSE) { (b, a) } else { (a, b) };
        let (width, height) = order(self.width, self.height);
        let pixel = |index: usize| {
            let (x, y) = order(index / height, index % height);
            let x = if has(Turn::FLIP_X) {
                self.width - 1 - x
            } else {
                x
            };
            let y = if has(Turn::FLIP_Y) {
                self.height - 1 - y
            } else {
                y
            };
            self.filled[x * self.height + y]
        };
        Self {
            width,
            height,
            filled: (0..self.filled.len()).map(pixel).collect(),
        }
    }

    fn has_gaps(&self) -> bool {
        self.columns()
            .any(|column| column[extent(column)].contains(&false))
    }

    fn as_block(&self) -> Option<ShapeData> {
        let used: Vec<bool> = self
            .columns()
            .map(|column| column.contains(&true))
            .collect();
        let across = extent(&used);
        let first = self.columns().nth(across.start)?;
        let down = extent(first);
        let alike = self
            .columns()
            .take(across.end)
            .skip(across.start)
            .all(|column| column == first);
        (alike && !self.has_gaps()).then(|| ShapeData::Block {
            left: across.start as u8,
            top: down.start as u8,
            right: (self.width - across.end) as u8,
            bottom: (self.height - down.end) as u8,
        })
    }

    fn as_slope(&self) -> Option<ShapeData> {
        let height_of = |column: &[bool]| column.is_sorted().then(|| extent(column).len() as i32);
        let heights: Vec<i32> = self.columns().map(height_of).collect::<Option<_>>()?;
        let (grid, full) = (
            Grid::new(self.width as u16, self.height as u16)?,
            self.height as i32,
        );
        // The line's ends lie half a column beyond the centres of the outer columns.
        let reach = full / self.width as i32 / 2 + 2;
        let near = |height: i32| (height - reach).max(0)..=(height + reach).min(full);
        let ends = near(heights[0])
            .flat_map(|left| near(heights[self.width - 1]).map(move |right| [left, right]));
        let fits = |&[left, right]: &[i32; 2]| {
            let tile = Tile::slope(left as u16, right as u16);
            (0..).zip(&heights).all(|(x, &height)| {
                (height == 0 || tile.covers(grid, x, full - height))
                    && !tile.covers(grid, x, full - height - 1)
            })
        };
        // Several lines can give the same pixels. One that ends in corners is the one meant.
        let off_corners = |ends: &[i32; 2]| ends.iter().filter(|&end| end % full != 0).count();
        let [left, right] = ends
            .filter(fits)
            .min_by_key(off_corners)?
            .map(|end| end as u16);
        Some(ShapeData::Slope { left, right })
    }

    /// A mask, in which any gaps are filled.
    fn as_mask(&self) -> ShapeData {
        let column = |column| match extent(column) {
            rows if rows.is_empty() => [u8::MAX; 2],
            rows => [rows.start as u8, (self.height - rows.end) as u8],
        };
        ShapeData::Mask(self.columns().map(column).collect())
    }
}

/// From the first filled pixel to the last.
pub(super) fn extent(pixels: &[bool]) -> Range<usize> {
    let first = pixels.iter().position(|&filled| filled).unwrap_or(0);
    first
        ..pixels
            .iter()
            .rposition(|&filled| filled)
            .map_or(0, |last| last + 1)
}

pub(super) struct Fit {
    pub shape: ShapeData,
    pub turn: Turn,
    /// False if no shape has just these pixels, and gaps had to be filled.
    pub exact: bool,
}

/// The simplest shape for a bitmap that is not empty.
pub(super) fn fit(pixels: &Bitmap) -> Fit {
    let turned = |turn| (turn, pixels.before(turn));
    let whole = pixels.is_full().then_some(ShapeData::Full);
    let exact = (whole
        .or_else(|| pixels.as_block())
        .map(|shape| (shape, Turn::NONE)))
    .or_else(|| {
        // A slope against the floor, the ceiling, the right wall and the left wall.
        let turns = [Turn::NONE, Turn::FLIP_Y, Turn::TRANSPOSE, Turn::CLOCKWISE];
        turns
            .into_iter()
            .map(turned)
            .find_map(|(turn, pixels)| Some((pixels.as_slope()?, turn)))
    })
    .or_else(|| {
        let mut turns = [Turn::NONE, Turn::TRANSPOSE].into_iter().map(turned);
        turns
            .find(|(_, pixels)| !pixels.has_gaps())
            .map(|(turn, pixels)| (pixels.as_mask(), turn))
    });
    match exact {
        Some((shape, turn)) => Fit {
            shape,
            turn,
            exact: true,
        },
        None => Fit {
            shape: pixels.as_mask(),
            turn: Turn::NONE,
            exact: false,
        },
    }
}
