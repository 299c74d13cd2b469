//! A guess at how far each cell is from a goal. It steers the search, and no verdict rests on it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use surefoot::{Effect, Grid, Layers, Material, Point, Rect, Shape, Terrain};
use surefoot_kit::Level;

/// What it costs to enter a cell, where air costs 1. A wall may turn out to be a door.
const WALL: u32 = 60;
const HAZARD: u32 = 6;
/// Going up or across, with nothing to jump from within `JUMP_CELLS` below.
const FLYING_UP: u32 = 6;
const FLYING_ACROSS: u32 = 2;
const JUMP_CELLS: u8 = 4;

const STEPS: [Point; 4] = [
    Point::new(1, 0),
    Point::new(-1, 0),
    Point::new(0, -1),
    Point::new(0, 1),
];

pub(super) struct Distances {
    grid: Grid,
    /// Columns and rows, with one row of sky.
    cells: Rect,
    distances: Vec<u32>,
}

impl Distances {
    pub(super) fn new(level: &Level<'_>, goals: &[Rect]) -> Self {
        let (grid, bounds) = (level.grid(), level.bounds());
        let first = grid.cell_at(bounds.corner());
        let end = grid.cell_at(Point::new(bounds.right, bounds.bottom));
        let cells = Rect {
            left: first.x,
            top: first.y - 1,
            right: end.x,
            bottom: end.y,
        };
        let mut field = Self {
            grid,
            cells,
            distances: vec![u32::MAX; cells.width() as usize * cells.height() as usize],
        };
        field.spread(&field.costs(level), goals);
        field
    }

    /// In cells of open air.
    pub(super) fn to_goal(&self, pixel: Point) -> u32 {
        self.distances[self.index(self.grid.cell_at(pixel))]
    }

    /// The step to the next cell on the way from `pixel`.
    pub(super) fn bearing(&self, pixel: Point) -> Point {
        let cell = self.grid.cell_at(pixel);
        let distance = |step: &Point| self.distances[self.index(cell + *step)];
        STEPS.into_iter().min_by_key(distance).unwrap_or_default()
    }

    /// For each cell, what it costs to enter, and whether it is out of a jump's reach.
    fn costs(&self, level: &Level<'_>) -> Vec<(u8, bool)> {
        let mut costs = vec![(1, false); self.distances.len()];
        let mut heights = vec![u8::MAX; self.cells.width() as usize];
        for row in (self.cells.top..self.cells.bottom).rev() {
            for (column, height) in (self.cells.left..).zip(&mut heights) {
                let tile = level.tile(column, row);
                let blocks = tile.material != Material::Empty && tile.blocks.meets(Layers::DEFAULT);
                let holds = blocks || matches!(tile.effect, Effect::Ladder | Effect::Water);
                *height = if holds { 0 } else { height.saturating_add(1) };
                let cost = match (tile.material, tile.shape, tile.effect) {
                    (Material::Solid, Shape::Full, _) if blocks => WALL,
                    (_, _, Effect::Hazard) => HAZARD,
                    _ => 1,
                };
                costs[self.index(Point::new(column, row))] = (cost as u8, *height > JUMP_CELLS);
            }
        }
        costs
    }

    /// Dijkstra's algorithm, backward from the goals.
    fn spread(&mut self, costs: &[(u8, bool)], goals: &[Rect]) {
        let mut queue = BinaryHeap::new();
        for goal in goals {
            let first = self.clamp(self.grid.cell_at(goal.corner()));
            let last = self.clamp(
                self.grid
                    .cell_at(Point::new(goal.right - 1, goal.bottom - 1)),
            );
            for y in first.y..=last.y.max(first.y) {
                for x in first.x..=last.x.max(first.x) {
                    let index = self.index(Point::new(x, y));
                    self.distances[index] = 0;
                    queue.push(Reverse((0, x, y)));
                }
            }
        }
        while let Some(Reverse((distance, x, y))) = queue.pop() {
            let to = Point::new(x, y);
            if distance > self.distances[self.index(to)] {
                continue;
            }
            let (cost, is_high) = costs[self.index(to)];
            for step in STEPS {
                let flying = match step.y {
                    -1 if is_high => FLYING_UP,
                    0 if is_high => FLYING_ACROSS,
                    _ => 0,
                };
                let (from, distance) = (to - step, distance + flying.max(cost.into()));
                let index = self.index(from);
                if self.cells.contains(from) && distance < self.distances[index] {
                    self.distances[index] = distance;
                    queue.push(Reverse((distance, from.x, from.y)));
                }
            }
        }
    }

    fn clamp(&self, cell: Point) -> Point {
        Point::new(
            cell.x.clamp(self.cells.left, self.cells.right - 1),
            cell.y.clamp(self.cells.top, self.cells.bottom - 1),
        )
    }

    /// Of the nearest cell that it has.
    fn index(&self, cell: Point) -> usize {
        let cell = self.clamp(cell) - self.cells.corner();
        cell.y as usize * self.cells.width() as usize + cell.x as usize
    }
}
