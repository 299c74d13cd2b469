use surefoot::{Point, Rect, Terrain, Tile, Tuning, fx};
use surefoot_kit::{Colour, Depth, Pack, Palette, View};
use surefoot_tools::pack::{self, LayerData, LevelData};

use crate::samples::{bytes, different_tiles, empty, everything, frame, layer, level, open};

fn assert_same_tiles(data: &LevelData) {
    let level = open(data);
    for (index, &cell) in (0..).zip(&data.cells) {
        let (column, row) = (index % data.columns as i32, index / data.columns as i32);
        assert_eq!(level.tile(column, row), data.tiles[cell as usize].as_tile());
    }
}

#[test]
fn a_level_reads_back_as_it_was_written() {
    let data = everything();
    assert_same_tiles(&data);
    let level = open(&data);
    assert_eq!(
        (level.name(), level.grid(), level.start()),
        ("sample", data.grid, data.start)
    );
    assert_eq!(
        level.bounds(),
        Rect {
            left: 0,
            top: 0,
            right: 32,
            bottom: 24
        }
    );
    let objects: Vec<_> = level
        .objects()
        .map(|it| (it.class, it.rect, it.property("speed")))
        .collect();
    assert_eq!(
        objects,
        [
            ("goal", data.objects[0].rect, None),
            ("étoile", data.objects[1].rect, Some(fx!(1.25)))
        ]
    );
    assert_eq!(
        (level.property("wind"), level.property("speed")),
        (Some(fx!(-2)), None)
    );
    assert_eq!(
        level.tuning(),
        Tuning {
            gravity: fx!(0.5),
            ..Tuning::for_tile(8)
        }
    );
}

#[test]
fn every_kind_of_tile_reads_back() {
    assert_same_tiles(&level(".#/-H~^TICB<>_M", 16, 16));
}

#[test]
fn an_object_is_found_by_its_index_with_its_own_points() {
    let level = open(&everything());
    let points = |object| [0, 1, 2].map(|index| level.object(object).unwrap().point(index));
    assert_eq!(points(0), [None; 3]);
    assert_eq!(
        points(1),
        [Some(Point::new(-3, 5)), Some(Point::new(20, -7)), None]
    );
    assert!(level.object(2).is_none());
}

#[test]
fn outside_the_map_is_wall_to_the_sides_and_open_above_and_below() {
    let level = open(&everything());
    for row in [i32::MIN, -1, 0, 3, i32::MAX] {
        for column in [i32::MIN, -1, 4, i32::MAX] {
            assert_eq!(level.tile(column, row), Tile::SOLID);
        }
    }
    for (column, row) in [(0, -1), (3, 3), (0, i32::MIN), (3, i32::MAX)] {
        assert_eq!(level.tile(column, row), Tile::EMPTY);
    }
}

#[test]
fn a_large_map_holds_thousands_of_different_tiles() {
    let mut data = empty(2000, 500, 16, 2);
    data.tiles = different_tiles(5000);
    data.cells = (0..1_000_000).map(|n| n % 4999).collect();
    data.art.palette = vec![[0; 3]; 100];
    data.art.tiles = (0..5000)
        .map(|n| vec![1 + (n % 100) as u8, 1 + (n / 100) as u8, 0, 0])
        .collect();
    let cells = data.cells.iter().map(|cell| cell + 1).collect();
    data.art.layers = vec![LayerData {
        cells,
        ..layer(Depth::Behind, "")
    }];
    assert_same_tiles(&data);

    let (level, mut frame) = (open(&data), frame(2, 1));
    level.draw_behind(
        &View::new(data.grid, level.art_tile(), Point::new(3998, 996)),
        &mut frame,
    );
    let tile = &data.art.tiles[data.cells[498 * 2000 + 1999] as usize];
    assert_eq!(
        frame.pixels(),
        [tile[0], tile[1]].map(|pixel| pixel - 1 + Palette::FIRST_LEVEL_COLOUR)
    );
}

#[test]
fn levels_share_art_and_keep_their_own_colours() {
    let mut day = empty(1, 1, 16, 64);
    day.art.palette = vec![[200, 200, 0]];
    day.art.tiles = vec![vec![1; 64 * 64]];
    day.art.layers = vec![layer(Depth::Behind, "1")];
    let mut night = LevelData {
        name: "night".into(),
        ..day.clone()
    };
    night.art.palette = vec![[0, 0, 50]];

    let both = pack::write(&[day, night]).unwrap();
    assert!(both.len() < 2 * 64 * 64);
    let pack = Pack::open(&both).unwrap();
    assert!(
        pack.levels()
            .map(|level| level.name())
            .eq(["sample", "night"])
    );
    assert!(pack.level("dusk").is_none());
    let (night, mut frame) = (pack.level("night").unwrap(), frame(1, 1));
    night.draw_behind(
        &View::new(night.grid(), night.art_tile(), Point::ZERO),
        &mut frame,
    );
    assert!(frame.rgb().eq([[0, 0, 50]]));
    assert_eq!(frame.palette().rgb(Colour::WHITE), [255; 3]);
}

#[test]
fn the_checksum_follows_play_and_not_looks() {
    let checksum = |change: fn(&mut LevelData)| {
        let mut data = everything();
        change(&mut data);
        open(&data).checksum()
    };
    let original = checksum(|_| ());
    assert_eq!(checksum(|data| data.name = "other".into()), original);
    assert_eq!(checksum(|data| data.art.layers.clear()), original);
    assert_eq!(
        checksum(|data| data.tiles.push(Tile::slope(1, 2).into())),
        original
    );
    assert_ne!(checksum(|data| data.cells[0] = 1), original);
    assert_ne!(checksum(|data| data.start.x += 1), original);
    assert_ne!(checksum(|data| data.objects[0].rect.top += 1), original);
    assert_ne!(checksum(|data| data.objects[1].points[0].x += 1), original);
    assert_ne!(checksum(|data| data.properties.clear()), original);
}

#[test]
fn a_pack_opens_at_any_alignment_with_erased_flash_after_it() {
    let pack = bytes(&everything());
    for padding in 0..4 {
        let flash = [&vec![0; padding][..], &pack, &[0xff; 99]].concat();
        assert_eq!(Pack::open(&flash[padding..]).unwrap().bytes(), pack);
    }
}
