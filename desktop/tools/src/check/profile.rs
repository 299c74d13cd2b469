//! The outline of a tile's shape, column by column.

use std::collections::HashMap;

use surefoot::{Grid, Material, Shape, Tile, Turn};

/// What is measured of one shape.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    /// It fills 98% of its cell or more.
    pub is_full: bool,
    /// Its top or its bottom has a slanted edge at least half a cell wide.
    pub is_slanted: bool,
    /// The most that its top rises or falls in a column, along a slant.
    pub steepness: i32,
}

/// Measures each different shape once.
pub(super) struct Profiles<'a> {
    grid: Grid,
    known: HashMap<(Shape<'a>, Turn), Profile>,
}

impl<'a> Profiles<'a> {
    pub(super) fn new(grid: Grid) -> Self {
        let known = HashMap::new();
        Self { grid, known }
    }

    pub(super) fn of(&mut self, tile: Tile<'a>) -> Profile {
        let known = self.known.entry((tile.shape, tile.turn));
        *known.or_insert_with(|| measure(tile, self.grid))
    }
}

fn measure(tile: Tile<'_>, grid: Grid) -> Profile {
    let tile = Tile {
        material: Material::Solid,
        ..tile
    };
    let size = grid.tile_size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    let (mut filled, mut tops, mut bottoms) = (0, Vec::new(), Vec::new());
    for x in 0..width {
        let rows = Vec::from_iter((0..height).filter(|&y| tile.covers(grid, x, y)));
        filled += rows.len() as i32;
        tops.push(rows.first().copied().unwrap_or(height));
        bottoms.push(rows.last().map_or(0, |last| last + 1));
    }
    let [tops, bottoms] = [tops, bottoms].map(|edge| slants(&edge));
    let is_line = matches!(tile.shape, Shape::Slope { left, right } if left != right);
    let is_level_line = is_line && tile.turn.to_bits() & Turn::TRANSPOSE.to_bits() == 0;
    Profile {
        is_full: filled * 100 >= width * height * 98,
        is_slanted: is_level_line || tops.iter().chain(&bottoms).any(|it| 2 * it.width >= width),
        steepness: tops.iter().map(|it| it.steepness).max().unwrap_or(0),
    }
}

struct Slant {
    width: i32,
    steepness: i32,
}

/// The stretches of an edge that run one way in small or like steps. A stair has neither.
fn slants(edge: &[i32]) -> Vec<Slant> {
    let steps = (0..)
        .zip(edge.windows(2))
        .map(|(x, pair)| (x, pair[1] - pair[0]));
    let steps = Vec::from_iter(steps.filter(|&(_, rise)| rise != 0));
    let continues = |&(x, rise): &(i32, i32), &(next_x, next): &(i32, i32)| {
        let (less, more) = (rise.abs().min(next.abs()), rise.abs().max(next.abs()));
        rise.signum() == next.signum() && (more == 1 || (next_x - x == 1 && more <= 2 * less + 1))
    };
    let slant = |run: &[(i32, i32)]| {
        let (span, treads) = (run[run.len() - 1].0 - run[0].0, run.len() as i32 - 1);
        Slant {
            // The treads at the two ends make about one more.
            width: span + (span + treads - 1) / treads,
            steepness: run.iter().map(|&(_, rise)| rise.abs()).max().unwrap_or(0),
        }
    };
    let runs = steps.chunk_by(continues).filter(|run| run.len() > 1);
    runs.map(slant).collect()
}
