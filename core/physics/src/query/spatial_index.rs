//! Which of many rectangles overlap one.

use heapless::Vec;

use crate::{Full, Point, Rect};

/// Marks the end of a chain.
const END: u16 = u16::MAX;

/// Up to `N` rectangles, sorted by place so that finding pairs does not cost their product.
///
/// Make one each tick from one group, such as the projectiles' [areas](crate::Flight::area), and
/// ask it about each member of the other. It takes 22 bytes a rectangle.
///
/// ```
/// use surefoot::{Point, Rect, Size, SpatialIndex};
///
/// let square = |x| Rect::new(Point::new(x, 0), Size::new(8, 8));
/// let index = SpatialIndex::<64>::new([0, 100, 200].map(square))?;
/// let mut found = Vec::new();
/// index.overlapping(square(95), |item| found.push(item));
/// assert_eq!(found, [1]);
/// # Ok::<(), surefoot::Full<Rect>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SpatialIndex<const N: usize> {
    rects: Vec<Rect, N>,
    /// Each rectangle is in the chain of the cell that holds its top left pixel. Cells share chains.
    chains: [Chain; N],
    next: [u16; N],
    /// The chain of those too large for a cell, which every question must look at.
    large: Chain,
    /// The exponents of a cell's width and height.
    cell: [u32; 2],
    /// The width and height of the largest that is not `large`.
    largest: Point,
    /// The box around them all.
    bounds: Rect,
}

#[derive(Clone, Copy, Debug)]
struct Chain {
    first: u16,
    /// A bit for each cell in it, so that an empty cell seldom has to follow the chain that it shares.
    cells: u16,
}

impl Chain {
    const EMPTY: Self = Self {
        first: END,
        cells: 0,
    };
}

impl<const N: usize> SpatialIndex<N> {
    /// Indexes `rects`. If there are more than `N`, the first one too many comes back.
    #[inline(never)]
    pub fn new(rects: impl IntoIterator<Item = Rect>) -> Result<Self, Full<Rect>> {
        const { assert!(0 < N && N < END as usize) };
        let mut index = Self {
            rects: Vec::new(),
            chains: [Chain::EMPTY; N],
            next: [END; N],
            large: Chain::EMPTY,
            cell: [0; 2],
            largest: Point::ZERO,
            bounds: Rect::default(),
        };
        let mut total = Point::ZERO;
        for rect in rects {
            index.rects.push(rect).map_err(Full)?;
            index.bounds = if index.rects.len() == 1 {
                rect
            } else {
                index.bounds.union(rect)
            };
            total = total + Point::new(rect.width().max(0), rect.height().max(0));
        }
        // A cell is over twice the mean size, found from logarithms to spare a division.
        let count = log2(index.rects.len() as i32);
        index.cell =
            [total.x, total.y].map(|total| (log2(total).saturating_sub(count) + 2).clamp(6, 30));
        index.link();
        Ok(index)
    }

    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn link(&mut self) {
        for (item, rect) in (0..).zip(&self.rects) {
            let (width, height) = (rect.width(), rect.height());
            let (chain, bit) = Self::chain_of(self.cell_at(rect.corner()));
            let chain = if width >> self.cell[0] > 0 || height >> self.cell[1] > 0 {
                Some(&mut self.large)
            } else {
                self.largest = Point::new(self.largest.x.max(width), self.largest.y.max(height));
                self.chains.get_mut(chain)
            };
            if let Some((chain, next)) = chain.zip(self.next.get_mut(usize::from(item))) {
                *next = core::mem::replace(&mut chain.first, item);
                chain.cells |= bit;
            }
        }
    }

    /// Calls `found` once with the position, in the order given to [`new`](Self::new), of each
    /// rectangle that overlaps `area`. The order of the calls is the same on every machine.
    #[inline]
    pub fn overlapping(&self, area: Rect, mut found: impl FnMut(usize)) {
        if !area.overlaps(self.bounds) {
            return;
        }
        let first = self.cell_at(area.corner() - self.largest);
        let last = self.cell_at(Point::new(area.right, area.bottom));
        let (columns, rows) = (last.x - first.x + 1, last.y - first.y + 1);
        if columns.saturating_mul(rows) as usize > self.rects.len() {
            let all = self.rects.iter().enumerate();
            return all
                .filter(|(_, rect)| rect.overlaps(area))
                .for_each(|(item, _)| found(item));
        }

        let mut search = |mut item: u16, cell: Option<Point>| {
            while let Some((rect, &next)) = self
                .rects
                .get(usize::from(item))
                .zip(self.next.get(usize::from(item)))
            {
                if rect.overlaps(area)
                    && cell.is_none_or(|cell| self.cell_at(rect.corner()) == cell)
                {
                    found(item.into());
                }
                item = next;
            }
        };
        for row in first.y..last.y + 1 {
            for column in first.x..last.x + 1 {
                let cell = Point::new(column, row);
                let (chain, bit) = Self::chain_of(cell);
                if let Some(chain) = self
                    .chains
                    .get(chain)
                    .filter(|chain| chain.cells & bit != 0)
                {
                    search(chain.first, Some(cell));
                }
            }
        }
        search(self.large.first, None);
    }

    #[inline]
    fn cell_at(&self, pixel: Point) -> Point {
        Point::new(pixel.x >> self.cell[0], pixel.y >> self.cell[1])
    }

    /// Scatters cells over the chains by the top bits of a product, with no division. The next
    /// bits give the cell its own in the chain.
    #[inline]
    fn chain_of(cell: Point) -> (usize, u16) {
        let mixed = (cell.x as u32)
            .wrapping_mul(0x9E37_79B1)
            .wrapping_add((cell.y as u32).wrapping_mul(0x85EB_CA77));
        (
            (((mixed >> 16) * N as u32) >> 16) as usize,
            1 << (mixed >> 12 & 15),
        )
    }
}

/// A small chip has no instruction for this.
#[inline(never)]
fn log2(value: i32) -> u32 {
    value.max(1).ilog2()
}
