//! Cells that are stored as blocks read like plain rows.

use surefoot::{Point, Terrain, Tile};
use surefoot_kit::format::{self, BLOCKS, HEADER_LENGTH, sections, tag};
use surefoot_kit::{Depth, Pack, PackError, Palette, View};
use surefoot_tools::pack::{LayerData, LevelData};

use crate::damage::repair;
use crate::samples::{bytes, different_tiles, empty, frame, layer};

/// A map of `kinds` different stamps, each `side` cells square, made of `tiles` different tiles.
pub(crate) fn stamped(
    [columns, rows]: [usize; 2],
    side: usize,
    kinds: u64,
    tiles: u16,
) -> LevelData {
    let mut data = empty(columns, rows, 16, 1);
    data.tiles = different_tiles(tiles);
    let pick = |seed: u64, count: u64| fastrand::Rng::with_seed(seed).u64(..count);
    let cell = |index: usize| {
        let (x, y) = (index % columns, index / columns);
        let stamp = pick((y / side * columns + x / side) as u64, kinds);
        pick(
            stamp << 16 | (y % side * side + x % side) as u64,
            tiles.into(),
        ) as u32
    };
    data.cells = (0..columns * rows).map(cell).collect();
    data.art.palette = vec![[0; 3]; 7];
    data.art.tiles = (1..=7).map(|colour| vec![colour]).collect();
    data.art.layers = vec![LayerData {
        cells: data.cells.iter().map(|cell| cell % 7 + 1).collect(),
        ..layer(Depth::Behind, "")
    }];
    data
}

fn level_sections(pack: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    sections(sections(&pack[HEADER_LENGTH..]).next().unwrap().1)
}

fn cells(pack: &[u8]) -> &[u8] {
    let mut sections = level_sections(pack);
    sections.find(|(tag, _)| *tag == tag::CELLS).unwrap().1
}

#[test]
fn blocks_and_numbers_of_several_sizes_read_back_up_to_ragged_edges() {
    let mut shifts = Vec::new();
    for (shift, kinds, tiles) in [
        (1, 200, 600),
        (2, 300, 9),
        (3, 9, 600),
        (4, 2, 9),
        (5, 1, 2),
    ] {
        let data = stamped([319, 253], 1 << shift, kinds, tiles);
        let pack = bytes(&data);
        assert_eq!(cells(&pack)[8], BLOCKS);
        shifts.push(cells(&pack)[9]);
        assert_eq!(pack, bytes(&data));

        let (level, mut frame) = (Pack::open(&pack).unwrap().first(), frame(319, 253));
        level.draw_behind(
            &View::new(data.grid, level.art_tile(), Point::ZERO),
            &mut frame,
        );
        for ((index, &cell), &pixel) in (0..).zip(&data.cells).zip(frame.pixels()) {
            let tile = level.tile(index % 319, index / 319);
            assert_eq!(tile, data.tiles[cell as usize].as_tile());
            assert_eq!(pixel, Palette::FIRST_LEVEL_COLOUR + (cell % 7) as u8);
        }
        assert_eq!(
            [level.tile(319, 0), level.tile(0, 253)],
            [Tile::SOLID, Tile::EMPTY]
        );
    }
    assert_eq!(shifts[..3], [1, 2, 3]);
}

#[test]
fn a_void_costs_next_to_nothing() {
    let mut data = empty(2000, 500, 16, 16);
    (data.cells[0], data.cells[999_999]) = (1, 1);
    assert!(bytes(&data).len() < 5000);
}

#[test]
fn small_maps_and_maps_with_no_repeats_stay_plain() {
    for data in [empty(60, 30, 16, 16), stamped([200, 100], 1, 1 << 40, 200)] {
        assert_eq!(cells(&bytes(&data)).len(), 9 + data.cells.len());
    }
}

#[test]
fn the_checksum_is_that_of_plain_rows() {
    let pack = bytes(&empty(200, 100, 16, 16));
    assert_eq!(cells(&pack)[8], BLOCKS);
    let plain = [&cells(&pack)[..8], &[1], &[0; 200 * 100]].concat();
    let mut play = Vec::new();
    for (tag, payload) in level_sections(&pack).take_while(|(tag, _)| *tag != tag::NAME) {
        let payload = if tag == tag::CELLS { &plain } else { payload };
        play.extend([&tag, &(payload.len() as u32).to_le_bytes(), payload].concat());
    }
    assert_eq!(
        Pack::open(&pack).unwrap().first().checksum(),
        format::crc(&play)
    );
}

#[test]
fn a_block_or_a_tile_that_does_not_exist_is_refused() {
    let pack = bytes(&empty(200, 100, 16, 16));
    let start = pack.windows(4).position(|tag| tag == b"CELL").unwrap() + 8;
    // The blocks' size, the first block of the map, and the last cell of the last block.
    for offset in [9, 11, cells(&pack).len() - 1] {
        let mut damaged = pack.clone();
        damaged[start + offset] = 7;
        repair(&mut damaged);
        assert_eq!(
            Pack::open(&damaged).unwrap_err(),
            PackError::Malformed(tag::CELLS)
        );
    }
}
