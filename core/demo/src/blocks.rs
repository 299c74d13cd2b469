//! Cells that can vanish: breakable blocks, and doors.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{Edit, Edits, Layers, Point, Rect, Terrain};
use surefoot_kit::{BREAKABLE, Level};

use crate::limits;
use crate::particles::{Particles, Shape};
use crate::rules::{centre, objects};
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

/// How many cells could vanish.
pub(crate) fn count(level: &Level<'_>) -> usize {
    vanishing(level).count()
}

/// The cells that could vanish.
pub(crate) fn vanishing<'a>(level: &'a Level<'a>) -> impl Iterator<Item = Point> {
    let cells = level.grid().cells_in(level.bounds());
    let breakable = cells.filter(|&cell| is_breakable(level, cell));
    breakable.chain(door_cells(level))
}

fn is_breakable(level: &Level<'_>, cell: Point) -> bool {
    level.tile(cell.x, cell.y).tag & BREAKABLE != 0
}

fn door_cells<'a>(level: &'a Level<'a>) -> impl Iterator<Item = Point> {
    let doors = objects(level, "door").map(|(_, door)| door.rect.intersection(level.bounds()));
    doors.flat_map(|door| level.grid().cells_in(door))
}
