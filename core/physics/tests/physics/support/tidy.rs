//! Seeded levels as a designer would draw them, which random tiles seldom give.

use fastrand::Rng;
use surefoot::{
    Assists, Body, Effect, Grid, Layers, Point, Rect, Shape, Size, Terrain, Tile, TileMap, Turn, fx,
};

use super::random;
use super::world::World;

const COLUMNS: usize = 40;
const ROWS: usize = 12;

/// Two floors, with hills, walls and shelves on each.
fn art(rng: &mut Rng) -> String {
    const FEATURES: [&[&str]; 12] = [
        &["/\\"],
        &["([#])"],
        &["/###\\", "./#\\."],
        &["([###F", "../\\.."],
        &["/#"],
        &["#", "#", "#"],
        &["__#"],
        &["...", "==="],
        &["./\\.", "....", "####"],
        &["..", "#="],
        &["L"],
        &["/##", "..#"],
    ];
    let mut rows = [['.'; COLUMNS]; ROWS];
    for floor in [5, ROWS - 1] {
        rows[floor].fill_with(|| rng.choice(*b"####################=.bL-").unwrap().into());
        let mut column = 0;
        while column + 6 < COLUMNS {
            let feature = FEATURES[rng.usize(..FEATURES.len())];
            for (line, row) in feature.iter().zip((0..floor).rev()) {
                rows[row]
                    .iter_mut()
                    .skip(column)
                    .zip(line.chars())
                    .for_each(|(cell, symbol)| *cell = symbol);
            }
            column += feature[0].len() + rng.usize(..4);
        }
    }
    rows.map(String::from_iter).join("\n")
}

/// The same level twice.
pub(crate) fn level(rng: &mut Rng) -> (&'static TileMap<'static>, World) {
    let side = [4, 8, 16, 16, 18, 35][rng.usize(..6)];
    let grid = Grid::new(
        side,
        if rng.u8(..4) == 0 {
            rng.u16(4..40)
        } else {
            side
        },
    )
    .unwrap();
    let height = grid.tile_size().height;
    let slab = Shape::Block {
        left: 0,
        top: 0,
        right: 0,
        bottom: (height - 1) as u8,
    };
    let map = TileMap::from_ascii(grid, art(rng).leak())
        .unwrap()
        .with('b', Tile::SOLID.with_effect(Effect::Conveyor(fx!(0.75))))
        .with('L', Tile::SOLID.blocking(Layers::from_bits(2)).tagged(7))
        .with('-', Tile::solid(slab))
        .with('F', Tile::slope(0, height).turned(Turn::FLIP_X))
        .with_outside(Tile::SOLID);
    let map: &'static TileMap = Box::leak(Box::new(map));
    let cells = Rect::new(Point::ZERO, Size::new(COLUMNS as u16, ROWS as u16));
    (
        map,
        World::from_fn(grid, cells, true, |column, row| map.tile(column, row)),
    )
}

/// Mostly about as large as a tile.
pub(crate) fn walker(rng: &mut Rng, world: &World) -> Body {
    let (mut body, tile) = (random::body(rng, world), world.grid.tile_size());
    let size = Size::new(rng.u16(1..tile.width * 3 / 2), rng.u16(1..tile.height * 2));
    // If there is no room, it keeps the size that it has.
    let _ = body.resize(world, size);
    if rng.bool() {
        body.assists = Assists::DEFAULT;
    }
    body
}
