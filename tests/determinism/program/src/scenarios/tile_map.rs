//! ASCII maps, whose reading and edges rest on `usize`.

use core::array;

use surefoot::{Body, Point, Terrain, Tile, TileMap, Velocity, fx};

use crate::log::Log;
use crate::random::Random;
use crate::world;

const SYMBOLS: &[u8] = br"#_=/\([])<>P............";
/// The bytes of a row, with its line end.
const ROW: usize = 9;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let mut art: [u8; ROW * 6] = array::from_fn(|at| {
        if at % ROW == ROW - 1 {
            b'\n'
        } else {
            random.pick(SYMBOLS)
        }
    });
    if random.one_in(4) {
        art[random.range(0..=art.len() as i32 - 1) as usize] = b' ';
    }
    let grid = world::grid(random);
    let map = TileMap::from_ascii(grid, str::from_utf8(&art).unwrap());
    log.observe(map.as_ref().err().map(|error| error.row as i32));
    log.event("a ragged map", map.is_err());
    log.end_tick();
    let Ok(map) = map else { return };

    let map = map
        .with('P', Tile::ONE_WAY.tagged(7))
        .with_outside(random.pick(&[Tile::EMPTY, Tile::SOLID]));
    log.observe([map.columns() as i32, map.rows() as i32]);
    map.cells_of('P').for_each(|cell| log.observe(cell));

    let start = grid.cell_rect(map.cells_of('P').next().unwrap_or(Point::ZERO));
    let mut body = Body::new(start.corner(), random.size(grid.tile_size()));
    for _ in 0..50 {
        body.velocity.y += fx!(0.5);
        if random.one_in(8) {
            body.velocity = Velocity::new(random.fx(12), random.fx(12));
        }
        let moved = body.step(&map);
        log.observe(moved);
        log.observe(body);
        log.observe(map.tile(random.extreme(), random.extreme()).material as i32);
        log.end_tick();

        log.event("a landing on a map", moved.landed());
        log.event(
            "leaving a map by its left or top",
            body.feet().x < 0 || body.feet().y < 0,
        );
    }
}
