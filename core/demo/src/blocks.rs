//! Cells that can vanish: breakable blocks, and doors.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{Edit, Edits, Layers, Point, Rect, Terrain};
use surefoot_kit::{BREAKABLE, Level};

use crate::limits;
use crate::objects::{centre, objects};
use crate::particles::{Particles, Shape};
use crate::world::{Tiles, World};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Blocks(Edits<{ limits::BLOCKS }>);

impl Blocks {
    pub(crate) fn over<'a>(&'a self, level: &'a Level<'a>) -> Tiles<'a> {
        self.0.over(level)
    }

    pub(crate) fn edits(&self) -> &Edits<{ limits::BLOCKS }> {
        &self.0
    }

    /// Breaks every breakable block in `area`.
    pub(crate) fn smash(&mut self, level: &Level<'_>, area: Rect, particles: &mut Particles) {
        for cell in level.grid().cells_in(area) {
            if is_breakable(level, cell) {
                self.clear(level, cell, particles);
            }
        }
    }

    pub(crate) fn open_doors(&mut self, level: &Level<'_>, particles: &mut Particles) {
        door_cells(level).for_each(|cell| self.clear(level, cell, particles));
    }

    fn clear(&mut self, level: &Level<'_>, cell: Point, particles: &mut Particles) {
        if self.0.get(cell) == Edit::Original && self.0.set(level, cell, Edit::Cleared, []).is_ok()
        {
            particles.add(Shape::Debris, centre(level.grid().cell_rect(cell)));
        }
    }
}

/// The blocks that a roll passes through in one tick, which break once it has moved.
#[derive(Default)]
pub(crate) struct Wake(pub(crate) Vec<Rect, { limits::BLOCKS }>);

impl Wake {
    pub(crate) fn pass(&mut self, world: &World<'_>, area: Rect) {
        for (cell, tile) in world.tiles_in(area) {
            let block = world.grid().cell_rect(cell);
            let gives_way = tile.tag & BREAKABLE != 0 && !tile.blocks.meets(Layers::ROLLING);
            if gives_way && !self.0.contains(&block) {
                self.0.push(block).ok();
            }
        }
    }
}

/// How many cells could vanish. Doors may lie over each other, so their cells are not visited.
pub(crate) fn count(level: &Level<'_>) -> usize {
    let grid = level.grid();
    let cells = |door: Rect| {
        let last = grid.cell_at(Point::new(door.right - 1, door.bottom - 1));
        let span = last - grid.cell_at(door.corner());
        ((span.x + 1) * (span.y + 1)) as usize
    };
    let breakable = breakable_cells(level).count();
    doors(level)
        .map(cells)
        .fold(breakable, usize::saturating_add)
}

/// The cells that could vanish.
pub(crate) fn vanishing<'a>(level: &'a Level<'a>) -> impl Iterator<Item = Point> {
    breakable_cells(level).chain(door_cells(level))
}

fn breakable_cells<'a>(level: &'a Level<'a>) -> impl Iterator<Item = Point> {
    let cells = level.grid().cells_in(level.bounds());
    cells.filter(|&cell| is_breakable(level, cell))
}

fn is_breakable(level: &Level<'_>, cell: Point) -> bool {
    level.tile(cell.x, cell.y).tag & BREAKABLE != 0
}

fn door_cells<'a>(level: &'a Level<'a>) -> impl Iterator<Item = Point> {
    let cells = doors(level).flat_map(|door| level.grid().cells_in(door));
    cells.take(limits::BLOCKS)
}

/// The part of each door that is on the map.
fn doors<'a>(level: &'a Level<'a>) -> impl Iterator<Item = Rect> {
    let doors = objects(level, "door").map(|(_, door)| door.rect.intersection(level.bounds()));
    doors.filter(|door| !door.is_empty())
}
