//! Ticks along one tile: up or down a slope, over a crest, or out to an edge.

use super::{go_by, rect_of};
use crate::terrain::slope_height;
use crate::{Body, Point, Rect, Sketch, Terrain};

/// Walks a body whose way is open down to the last row of `cells`, if its uphill corner stays on one
/// tile and any other under it is no higher. That corner is over the tallest column, and each lift
/// or snap is within a step.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(super) fn walk(body: &mut Body, terrain: &impl Terrain, cells: &Rect, distance: i32) -> bool {
    let (grid, width) = (terrain.grid(), terrain.grid().width.pixels);
    let last = cells.right - 1;
    let Some([_, _, left, right]) = terrain.sketch_corners(&Rect {
        top: cells.bottom - 1,
        ..*cells
    }) else {
        return false;
    };

    // Seen in a mirror, if need be, so that the ground rises to the right.
    let peak = |tile: Sketch| tile.heights[0].max(tile.heights[1]);
    let rect = rect_of(body);
    let (tile, other, [low, high], from, to) =
        if right.heights[1] >= peak(left).max(right.heights[0]) {
            let x = rect.right - 1 - last * width;
            (right, left, right.heights, x, x + distance)
        } else {
            let x = (cells.left + 1) * width - 1 - rect.left;
            (
                left,
                right,
                [left.heights[1], left.heights[0]],
                x,
                x - distance,
            )
        };
    let is_alone = match last - cells.left {
        0 => true,
        1 => {
            !other.kind.blocks(body.layers)
                || (other.kind.is_hill(body.layers) && peak(other) <= low)
        }
        _ => false,
    };
    let is_walkable =
        low <= high && i32::from(high - low) <= i32::from(body.assists.step_height) * width;
    let holds = tile.kind.is_hill(body.layers)
        || (tile.kind.is_floor(body.layers) && body.assists.ledge_inset == 0);
    if !(holds && is_alone && is_walkable) || from < 0 || to < 0 {
        return false;
    }

    let (from, to) = (
        slope_height(grid, low, high, from),
        slope_height(grid, low, high, to),
    );
    let stays_in_cells = to > 0 && rect.top + from - to >= cells.top * grid.height.pixels;
    rect.bottom + from == cells.bottom * grid.height.pixels
        && stays_in_cells
        && go_by(body, terrain, Point::new(distance, from - to)).is_some()
}
