//! Raycasts, which go cell by cell.

use core::ops::Range;

use super::{Cast, Line};
use crate::body::is_in_world;
use crate::terrain::{Kind, slope_height};
use crate::{Body, Contact, Layers, Point, Rect, Side, Size, Sketch, Terrain};

/// The longest ray whose times fit in 32 bits, in which a small chip can divide.
const LONGEST_WALK: i32 = 1 << 15;

/// A ray from the pixel `from` to the pixel `to`, which one-way platforms stop from above. For
/// other layers, or to ignore those, [`cast`](Body::cast) a body of one pixel.
///
/// ```
/// use surefoot::{Grid, Point, TileMap, cast_ray};
///
/// let map = TileMap::from_ascii(Grid::DEFAULT, "..#..")?;
/// let ray = cast_ray(&map, Point::new(0, 8), Point::new(70, 8));
/// assert_eq!((ray.arrived(), ray.rect.left), (false, 31));
/// # Ok::<(), surefoot::AsciiError>(())
/// ```
#[inline]
pub fn cast_ray(terrain: &impl Terrain, from: Point, to: Point) -> Cast {
    let (mut pixel, travel) = (Body::new(from, Size::new(1, 1)), to - from);
    // Any more, and a one-way platform that it passes under would be a step to climb.
    pixel.assists.step_height = 1;
    let line = Line::new(pixel.rect(), travel);
    let can_walk =
        is_in_world(from) && is_in_world(to) && travel.x.abs().max(travel.y.abs()) <= LONGEST_WALK;
    let known_free = match can_walk.then(|| walk(terrain, &line, travel)) {
        Some(Ok(cast)) => return cast,
        Some(Err(time)) => time.saturating_sub(1),
        None => 0,
    };
    pixel.follow_from(terrain, &line, known_free.into()).0
}

/// Follows a ray past tiles with straight tops. If it may meet anything else, that time is the error.
#[inline(always)]
fn walk(terrain: &impl Terrain, line: &Line, travel: Point) -> Result<Cast, u32> {
    let (grid, end) = (terrain.grid(), line.near(0).offset(travel.x, travel.y));
    let until = first_solid(terrain, line, end).unwrap_or(line.end() as u32 + 1);
    let [mut columns, mut rows] = line.crossings(grid);
    let mut ray = Ray {
        line,
        sides: [
            if travel.y < 0 { Side::Up } else { Side::Down },
            Side::along(travel.x),
        ],
        in_one_way: None,
    };
    let mut enters = 0;
    while enters < until {
        let (cell, leaves) = (
            Point::new(columns.cell, rows.cell),
            columns.next.min(rows.next),
        );
        let sketch = terrain.sketch(cell.x, cell.y);
        if sketch.kind.blocks(Layers::DEFAULT)
            && let Some(time) = ray.cross(terrain, cell, sketch, enters..leaves.min(until))?
        {
            let tile = terrain.tile(cell.x, cell.y);
            let hit = Contact::with_tile(ray.side_at(time), cell, &tile);
            return Ok(Cast::new(line.near(time - 1), Some(hit)));
        }
        enters = leaves;
        match columns.next < rows.next {
            _ if leaves >= until => break,
            true => columns.advance(),
            false => rows.advance(),
        }
    }
    (u64::from(until) > line.end())
        .then(|| Cast::new(end, None))
        .ok_or(until)
}

#[inline(always)]
fn first_solid(terrain: &impl Terrain, line: &Line, end: Rect) -> Option<u32> {
    let (solids, mut first) = (terrain.solids(), u64::MAX);
    if !solids.is_empty() {
        terrain.find_solids(line.near(0).union(end), &mut |index| {
            let time = solids
                .get(index)
                .and_then(|solid| line.first_overlap(solid.rect(), line.end()));
            first = first.min(time.unwrap_or(first));
        });
    }
    first.try_into().ok()
}

struct Ray<'l> {
    line: &'l Line,
    /// The way that it steps at even times, and at odd ones.
    sides: [Side; 2],
    /// The last time at which it was on a pixel of a one-way platform.
    in_one_way: Option<u32>,
}

impl Ray<'_> {
    #[inline(always)]
    fn side_at(&self, time: u32) -> Side {
        let [even, odd] = self.sides;
        if time & 1 == 0 { even } else { odd }
    }

    /// When the tile in `cell` stops it, during the `times` that it is there. An error is as [`walk`]'s.
    #[inline(always)]
    fn cross(
        &mut self,
        terrain: &impl Terrain,
        cell: Point,
        sketch: Sketch,
        times: Range<u32>,
    ) -> Result<Option<u32>, u32> {
        if sketch.kind.has(Kind::BLOCK) {
            return if times.start == 0 {
                Err(0)
            } else {
                Ok(Some(times.start))
            };
        }
        let (grid, line, [left, right]) = (terrain.grid(), self.line, sketch.heights);
        let (pixels, is_one_way) = (
            grid.pixels_of(cell.x, cell.y),
            sketch.kind.has(Kind::ONE_WAY),
        );
        let swept = line.near(times.start).union(line.near(times.end - 1));
        // A sketch gives no heights for an irregular tile, and no thickness for a slab.
        if left == right && !is_one_way {
            let is_near = terrain.tile(cell.x, cell.y).is_in(&grid, &pixels, &swept);
            return if is_near { Err(times.start) } else { Ok(None) };
        }
        let top = |x| pixels.bottom - slope_height(grid, left, right, x - pixels.left);
        let meets = |area: Rect| {
            let [a, b] = [top(area.left), top(area.right - 1)];
            a.min(b) < area.bottom && (!is_one_way || a.max(b) >= area.top)
        };
        if !meets(swept) {
            return Ok(None);
        }
        for time in times.filter(|&time| meets(line.near(time))) {
            let before = time.checked_sub(1).ok_or(time)?;
            let was_in_one_way = self.in_one_way.replace(time) == Some(before);
            match self.side_at(time) {
                _ if !is_one_way => return Ok(Some(time)),
                Side::Down if line.near(time) != line.near(before) => return Ok(Some(time)),
                Side::Left | Side::Right if !was_in_one_way => return Err(time),
                _ => {}
            }
        }
        Ok(None)
    }
}
