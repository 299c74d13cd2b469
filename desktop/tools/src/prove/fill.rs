//! An optimistic flood fill: everywhere that the player could get if it flew and nothing hurt it.
//!
//! It fills the positions of the feet, exact to the pixel, a span of a row at a time. The only walls
//! are solid tiles that block every layer and that the game does not say may open. Whatever else a
//! level has, such as a one-way or a lift, can only stop the player or move it through free pixels.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use surefoot::{Body, Layers, Material, Point, Rect, Shape, Size, Terrain};
use surefoot_kit::{BodyLimits, Bypass, Level, Provable};

/// Past this many spans it gives up, to bound its time and memory.
const MOST_SPANS: usize = 4_000_000;

/// Whether the game consents to the fill, and the fill then touches no goal. It gives up, and
/// proves nothing, once `is_late`.
pub(super) fn seals_goals<G: Provable>(
    level: &Level<'_>,
    start: Point,
    goals: &[Rect],
    is_late: impl Fn() -> bool,
) -> bool {
    let (mut openings, mut warps) = (FxHashSet::default(), Vec::new());
    let limits = G::body_limits(level, |bypass| match bypass {
        Bypass::Opening(cell) => _ = openings.insert(cell),
        Bypass::Warp { from, to } => warps.push((from, to)),
    });
    let Some(limits) = limits else {
        return false;
    };
    let mut fill = Fill::new(level, limits, openings);
    fill.arrive(start);
    while let Some((y, span)) = fill.queue.pop() {
        let touched = fill.touched_from(y, &span);
        let has_goal = goals.iter().any(|goal| goal.overlaps(touched));
        if has_goal || fill.spans > MOST_SPANS || is_late() {
            return false;
        }
        for (_, to) in warps.extract_if(.., |(from, _)| from.overlaps(touched)) {
            fill.arrive(to);
        }
        fill.spread(y, &span);
    }
    true
}

struct Fill<'a> {
    level: &'a Level<'a>,
    limits: BodyLimits,
    openings: FxHashSet<Point>,
    /// The smallest body, with its feet at the origin.
    body: Rect,
    /// The rows in which the body is just over and just under the map. Each stands for all beyond.
    sky: i32,
    abyss: i32,
    /// For each row looked at, its free spans from left to right, and whether each is filled.
    rows: FxHashMap<i32, Vec<(Range<i32>, bool)>>,
    spans: usize,
    queue: Vec<(i32, Range<i32>)>,
}

impl<'a> Fill<'a> {
    fn new(level: &'a Level<'a>, limits: BodyLimits, openings: FxHashSet<Point>) -> Self {
        let body = standing(limits.smallest);
        Self {
            level,
            limits,
            openings,
            body,
            sky: level.bounds().top,
            abyss: level.bounds().bottom + body.height(),
            rows: FxHashMap::default(),
            spans: 0,
            queue: Vec::new(),
        }
    }

    /// Puts the feet at `feet`, even inside a wall.
    fn arrive(&mut self, feet: Point) {
        let y = feet.y.clamp(self.sky, self.abyss);
        self.queue.push((y, feet.x..feet.x + 1));
    }

    /// Fills all that is one step, or one push out, from `span`.
    fn spread(&mut self, y: i32, span: &Range<i32>) {
        let reach = i32::from(self.limits.push_out).max(1);
        self.enter(y, span.start - reach..span.end + reach);
        for y in (y - reach).max(self.sky)..=(y + reach).min(self.abyss) {
            self.enter(y, span.clone());
        }
    }

    fn enter(&mut self, y: i32, columns: Range<i32>) {
        if !self.rows.contains_key(&y) {
            let free = self.free_spans(y);
            self.spans += free.len();
            self.rows.insert(y, free);
        }
        let row = self.rows.entry(y).or_default();
        let first = row.partition_point(|(span, _)| span.end <= columns.start);
        let met = row[first..].iter_mut();
        for (span, is_filled) in met.take_while(|(span, _)| span.start < columns.end) {
            if !std::mem::replace(is_filled, true) {
                self.queue.push((y, span.clone()));
            }
        }
    }

    /// All that the largest body could touch with its feet in `span`. A push out sweeps the gap
    /// between two places that are both filled, so each answers for half of it.
    fn touched_from(&self, y: i32, span: &Range<i32>) -> Rect {
        let half_gap = |side: i32| (i32::from(self.limits.push_out) - side + 1).max(0) / 2;
        let body = standing(self.limits.largest);
        let body = body.grown(half_gap(self.body.width()), half_gap(self.body.height()));
        Rect {
            left: span.start + body.left,
            right: span.end - 1 + body.right,
            top: if y == self.sky {
                i32::MIN
            } else {
                y + body.top
            },
            bottom: if y == self.abyss {
                i32::MAX
            } else {
                y + body.bottom
            },
        }
    }

    /// Where in row `y` the feet can be. Beside the map all is solid.
    fn free_spans(&self, y: i32) -> Vec<(Range<i32>, bool)> {
        let (grid, bounds) = (self.level.grid(), self.level.bounds());
        let band = Rect {
            top: y + self.body.top,
            bottom: y,
            ..bounds
        };
        let mut walls = Vec::new();
        for cell in grid.cells_in(band) {
            let (tile, area) = (self.level.tile(cell.x, cell.y), grid.cell_rect(cell));
            let is_wall = tile.material == Material::Solid && tile.blocks == Layers::ALL;
            if !is_wall || self.openings.contains(&cell) {
                continue;
            }
            if tile.shape == Shape::Full {
                walls.push((area.left, area.right));
                continue;
            }
            let within = band.moved_by(Point::ZERO - area.corner());
            let column = |left| Rect {
                left,
                right: left + 1,
                ..within
            };
            let blocked = (0..area.width()).filter(|&x| tile.overlaps(grid, column(x)));
            walls.extend(blocked.map(|x| (area.left + x, area.left + x + 1)));
        }
        walls.push((bounds.right, bounds.right));
        walls.sort_unstable();

        let (mut spans, mut free_from) = (Vec::new(), bounds.left);
        for (left, right) in walls {
            if left - free_from >= self.body.width() {
                let span = free_from - self.body.left..left - self.body.right + 1;
                spans.push((span, false));
            }
            free_from = free_from.max(right);
        }
        spans
    }
}

fn standing(size: Size) -> Rect {
    Body::standing_at(Point::ZERO, size).rect()
}
