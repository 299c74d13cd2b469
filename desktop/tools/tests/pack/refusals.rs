use surefoot::{Size, Tile, fx};
use surefoot_tools::pack::{self, LevelData};

use crate::samples::{empty, everything, open};

#[track_caller]
fn assert_refused(change: fn(&mut LevelData), message: &str) {
    let mut level = everything();
    change(&mut level);
    let error = pack::write(&[level]).unwrap_err();
    assert_eq!(error.to_string(), format!("level \"sample\": {message}"));
}

#[test]
fn the_writer_says_what_a_pack_cannot_hold_and_where() {
    assert_refused(|it| it.cells[6] = 99, "cell (2, 1): there is no tile 99");
    assert_refused(
        |it| it.cells.truncate(5),
        "5 cells do not fill a map of 4×3",
    );
    assert_refused(|it| it.rows = 0, "a map of 4×0 has no cells");
    assert_refused(
        |it| it.columns = 62_501,
        "a map of 500008×24 px reaches past the limit of 500000 px",
    );
    assert_refused(
        |it| it.start.y = -500_001,
        "the start at (4, -500001) reaches past the limit of 500000 px",
    );
    assert_refused(
        |it| it.objects[0].rect.right = 0,
        "the \"goal\" object at (24, 0) has a negative size",
    );
    assert_refused(
        |it| it.properties = [("max_fall".into(), fx!(2000))].into(),
        "max_fall is 2000, but must be a number from 0 to 1024",
    );
    assert_refused(
        |it| it.properties = [("controller".into(), fx!(1)), ("friction".into(), fx!(-1))].into(),
        "friction is -1, but must be a number from 0 to 32767",
    );
    assert_refused(
        |it| (it.columns, it.rows) = (4097, 4096),
        "a map of 4097×4096 has more than 16777216 cells",
    );
    assert_refused(
        |it| it.objects[0].class = "ab".repeat(128),
        "the name \"abababababababababababababababab…\" is longer than 255 bytes",
    );
    assert_refused(
        |it| it.art.tile_size = Size::new(0, 2),
        "art tiles are 0×2 px, but a side must be from 1 to 256",
    );
    assert_refused(
        |it| it.art.palette.resize(209, [0; 3]),
        "the palette has 209 colours, but the most is 208",
    );
    assert_refused(
        |it| it.art.tiles[1].push(0),
        "art tile 2 has 5 pixels, not 2×2",
    );
    assert_refused(
        |it| it.art.tiles[0][0] = 5,
        "art tile 1 uses colour 5, but the palette has 4",
    );
    assert_refused(
        |it| it.art.layers[1].cells[4] = 6,
        "art layer 2: cell (0, 1): there is no tile 6",
    );
}

#[test]
fn a_pack_needs_levels_with_different_names() {
    let message = |levels: &[LevelData]| pack::write(levels).unwrap_err().to_string();
    assert_eq!(message(&[]), "a pack needs at least one level");
    assert_eq!(
        message(&[everything(), everything()]),
        "two levels are named \"sample\""
    );
}

#[test]
fn tile_numbers_are_refused_before_they_wrap() {
    let mut level = empty(256, 256, 4, 4);
    level.tiles = (0..=u16::MAX)
        .map(|left| Tile::slope(left, 0).into())
        .collect();
    level.cells = (0..65_536).map(|cell| cell.min(65_533)).collect();
    assert_eq!(
        surefoot::Terrain::tile(&open(&level), 255, 255),
        Tile::slope(65_533, 0)
    );
    level.cells[65_535] = 65_534;
    assert!(
        pack::write(&[level])
            .unwrap_err()
            .to_string()
            .contains("too many different tiles")
    );
}
