//! Ticks in which nothing happens: in open air, along a level floor, or along one tile.
//!
//! Every leg of a tick stays in the box around its start and end. If the tiles there are empty, the
//! body starts free and no step is blocked. What is left to ask is what lies under the box.
//!
//! Columns are read in pairs from the outside in, even if that reads one twice. A body that is no
//! wider than a tile then takes the same branches wherever it is, and the processor predicts them.

use super::{has_no_solids, rect_of};
use crate::terrain::slope_height;
use crate::{Body, Grid, Layers, Point, Rect, Sketch, Terrain};

/// Whether the body goes by `travel` through open air, and ends with nothing under it.
#[inline(always)]
pub(super) fn flies(body: &Body, terrain: &impl Terrain, travel: Point) -> bool {
    let area = swept(body, travel);
    let cells = terrain.grid().cells_over(area);
    let (mut left, mut right) = (cells.left, cells.right - 1);
    while are_open(terrain, body.layers, [left, right], cells.top, cells.bottom) {
        (left, right) = (left + 1, right - 1);
        if left > right {
            return has_no_solids(terrain, area.grown(1, 1));
        }
    }
    false
}

/// How far a grounded body drops as it walks `distance`.
#[inline(always)]
pub(super) fn walk(
    body: &Body,
    terrain: &impl Terrain,
    distance: i32,
    is_wary: bool,
) -> Option<i32> {
    let area = swept(body, Point::new(distance, 0));
    let drop = match over_floor(terrain, body.layers, area) {
        Ok(()) => 0,
        // The other corner may be over a drop.
        Err(Some(pair)) if !is_wary && body.assists.edge_slide == 0 => {
            along_tile(terrain.grid(), body, &pair, distance)?
        }
        Err(_) => return None,
    };
    has_no_solids(terrain, area.grown(1, 1 + drop.abs())).then_some(drop)
}

/// The box around a move, and the row of pixels under it.
#[inline(always)]
pub(super) fn swept(body: &Body, travel: Point) -> Rect {
    let rect = rect_of(body);
    Rect {
        left: rect.left + travel.x.min(0),
        top: rect.top + travel.y.min(0),
        right: rect.right + travel.x.max(0),
        bottom: rect.bottom + travel.y.max(0) + 1,
    }
}

/// The one or two tiles that are under a narrow box, when all above them is open.
pub(super) struct Pair {
    cells: Rect,
    tiles: [Sketch; 2],
}

/// Checks that `area` is open but for its last row of pixels, which is all floor. No step along
/// that snaps, tips or falls.
#[inline(always)]
pub(super) fn over_floor(
    terrain: &impl Terrain,
    layers: Layers,
    area: Rect,
) -> Result<(), Option<Pair>> {
    let grid = terrain.grid();
    let cells = grid.cells_over(area);
    let (mut left, mut right, under) = (cells.left, cells.right - 1, cells.bottom - 1);
    let is_level = under * grid.height.pixels + 1 == area.bottom;
    loop {
        if cells.top < under && !are_open(terrain, layers, [left, right], cells.top, under) {
            return Err(None);
        }
        let tiles = [terrain.sketch(left, under), terrain.sketch(right, under)];
        if !is_level || !(tiles[0].floor & tiles[1].floor).meets(layers) {
            return Err((cells.right - cells.left <= 2).then_some(Pair { cells, tiles }));
        }
        (left, right) = (left + 1, right - 1);
        if left > right {
            return Ok(());
        }
    }
}

/// Whether two columns are empty from `row` down to `bottom`, which is further down.
#[inline(always)]
fn are_open(
    terrain: &impl Terrain,
    layers: Layers,
    [left, right]: [i32; 2],
    mut row: i32,
    bottom: i32,
) -> bool {
    while !(terrain.sketch(left, row).blocks | terrain.sketch(right, row).blocks).meets(layers) {
        row += 1;
        if row >= bottom {
            return true;
        }
    }
    false
}

/// How far a body drops whose uphill corner stays on one tile of a `pair`, the other being no
/// higher. That corner is over the tallest column under the body, and each lift or snap is within
/// a step.
#[inline(always)]
fn along_tile(grid: Grid, body: &Body, pair: &Pair, distance: i32) -> Option<i32> {
    let (
        Pair {
            cells,
            tiles: [left, right],
        },
        rect,
    ) = (pair, rect_of(body));
    let peak = |tile: &Sketch| tile.heights[0].max(tile.heights[1]);
    // Seen in a mirror, if need be, so that the ground rises to the right.
    let rises = right.heights[0] <= right.heights[1] && peak(left) <= peak(right);
    let (tile, other, [low, high], x, distance) = match rises {
        true => (
            right,
            left,
            right.heights,
            rect.right - 1 - (cells.right - 1) * grid.width.pixels,
            distance,
        ),
        false => {
            let x = (cells.left + 1) * grid.width.pixels - 1 - rect.left;
            (
                left,
                right,
                [left.heights[1], left.heights[0]],
                x,
                -distance,
            )
        }
    };
    let is_under = |tile: &Sketch| tile.hill.meets(body.layers) && peak(tile) <= low;
    let is_alone =
        cells.right - cells.left == 1 || !other.blocks.meets(body.layers) || is_under(other);
    let is_walkable = low <= high
        && i32::from(high - low) <= i32::from(body.assists.step_height) * grid.width.pixels;
    if !(tile.hill.meets(body.layers) && is_alone && is_walkable) || x.min(x + distance) < 0 {
        return None;
    }

    let (from, to) = (
        slope_height(grid, low, high, x),
        slope_height(grid, low, high, x + distance),
    );
    let stays_in_cells = to > 0 && rect.top + from - to >= cells.top * grid.height.pixels;
    (rect.bottom + from == cells.bottom * grid.height.pixels && stays_in_cells).then_some(from - to)
}
