//! The usual raycast: a float DDA, which visits each cell on the line until one is in the way.

use surefoot::Point;

use super::ascii_map::{AsciiMap, Axis, Cell};

pub const NAME: &str = "grid-walk-f32";

/// Where the line between two pixels' centres meets a block, a slope, or the top of a one-way
/// platform.
#[inline]
pub fn cast(map: &AsciiMap<'_>, from: Point, to: Point) -> Option<[f32; 2]> {
    let (x, y) = (from.x as f32 + 0.5, from.y as f32 + 0.5);
    let (dx, dy) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
    let (mut across, mut down) = (Walk::new(map.across, x, dx), Walk::new(map.down, y, dy));
    let at = |time: f32| [x + dx * time, y + dy * time];
    let (mut time, mut is_from_above) = (0.0, false);
    while time <= 1.0 {
        match map.cell(across.cell, down.cell) {
            Cell::Block => return Some(at(time)),
            Cell::OneWay if is_from_above => return Some(at(time)),
            Cell::Slope { depth, gradient } => {
                let (left, top) = (map.across.edge(across.cell), map.down.edge(down.cell));
                let height = |[x, y]: [f32; 2]| top + depth + gradient * (x - left) - y;
                let end = across.next.min(down.next).min(1.0);
                let (before, after) = (height(at(time)), height(at(end)));
                if before <= 0.0 {
                    return Some(at(time));
                } else if after <= 0.0 {
                    return Some(at(time + (end - time) * before / (before - after)));
                }
            }
            _ => {}
        }
        (time, is_from_above) = match across.next < down.next {
            true => (across.advance(), false),
            false => (down.advance(), dy > 0.0),
        };
    }
    None
}

/// The way along one axis. Time runs from 0 to 1.
struct Walk {
    cell: i32,
    step: i32,
    /// When the line leaves the cell.
    next: f32,
    time_a_cell: f32,
}

impl Walk {
    #[inline]
    fn new(axis: Axis, start: f32, travel: f32) -> Self {
        // With no travel it is infinite, and a pixel's centre is never on an edge.
        let time_a_pixel = travel.abs().recip();
        let cell = axis.first(start);
        Self {
            cell,
            step: if travel > 0.0 { 1 } else { -1 },
            next: (axis.edge(cell + i32::from(travel > 0.0)) - start).abs() * time_a_pixel,
            time_a_cell: axis.edge(1) * time_a_pixel,
        }
    }

    /// Enters the next cell, and gives the time.
    #[inline]
    fn advance(&mut self) -> f32 {
        let time = self.next;
        self.cell += self.step;
        self.next += self.time_a_cell;
        time
    }
}
