//! `yard` has a replay, `parts` every other kind of section and value, and `large` each way to store
//! cells. The pack and `parts` also hold a section that no release knows.

use surefoot::{
    Edit, Edits, Effect, Layers, Point, Rect, Shape, Side, Size, Terrain, Tile, Turn, fx,
};
use surefoot_demo::Demo;
use surefoot_kit::{BREAKABLE, Depth, Frame, Game, Level, Pack, Palette, View};
use surefoot_tools::Levels;

use crate::{PACK, REPLAY, level};

/// The rows of the level's picture. A letter is one of its colours, and a dot the background.
fn picture(
    level: &Level<'_>,
    edits: &Edits<3>,
    scroll: Point,
    tick: u32,
    size: Size,
) -> Vec<String> {
    let mut pixels = vec![0; usize::from(size.width * size.height)];
    let mut frame = Frame::new(&mut pixels, size).unwrap();
    let view = View::new(level.grid(), level.art_tile(), scroll).at_tick(tick);
    for depth in [Depth::Behind, Depth::InFront] {
        level.draw_edited(depth, edits, &view, &mut frame);
    }
    let symbol = |index: &u8| {
        index
            .checked_sub(Palette::FIRST_LEVEL_COLOUR)
            .map_or('.', letter)
    };
    let rows = pixels.chunks(size.width.into());
    rows.map(|row| row.iter().map(symbol).collect()).collect()
}

fn letter(colour: u8) -> char {
    (b'a' + colour).into()
}

#[test]
fn its_levels_have_their_names_checksums_starts_and_replays() {
    let levels = Pack::open(PACK).unwrap().levels();
    let rooms = levels.flat_map(|level| [level].into_iter().chain(level.entrances()));
    let found = rooms.map(|it| {
        (
            it.name(),
            it.checksum(),
            it.start(),
            Vec::from_iter(it.replays()),
        )
    });
    assert_eq!(
        Vec::from_iter(found),
        [
            ("yard", 0x69ea_394d, Point::new(24, 112), vec![REPLAY]),
            ("parts", 0xfbf0_c6cd, Point::new(-12, 32), vec![]),
            ("cellar", 0xe773_7ebb, Point::new(4, 64), vec![]),
            ("large", 0x3279_7c66, Point::ZERO, vec![]),
        ]
    );
}

#[test]
fn every_material_shape_turn_and_effect_reads_back() {
    let parts = level("parts");
    assert_eq!(parts.grid().tile_size(), Size::new(8, 16));
    assert_eq!(
        parts.bounds(),
        Rect::new(Point::new(-16, 16), Size::new(32, 64))
    );
    let block = Shape::Block {
        left: 1,
        top: 2,
        right: 3,
        bottom: 4,
    };
    let cells = parts.grid().cells_in(parts.bounds());
    assert_eq!(
        Vec::from_iter(cells.map(|cell| parts.tile(cell.x, cell.y))),
        [
            Tile::EMPTY,
            Tile::SOLID,
            Tile::ONE_WAY,
            Tile::SOLID.facing(Side::Down),
            Tile::SOLID.facing(Side::Left),
            Tile::SOLID.facing(Side::Right),
            Tile::solid(block).turned(Turn::FLIP_X),
            Tile::slope(3, 12).turned(Turn::FLIP_Y),
            Tile::mask(&[[1, 2], [3, 0]]).turned(Turn::TRANSPOSE),
            Tile::mask(&[[5, 6]]),
            Tile::WATER,
            Tile::LADDER,
            Tile::HAZARD,
            Tile::SOLID.with_effect(Effect::Conveyor(fx!(-1.5))),
            Tile::SOLID.with_effect(Effect::Ice(fx!(0.25))),
            Tile::SOLID.tagged(BREAKABLE).blocking(Layers::from_bits(6)),
        ]
    );
}

#[test]
fn objects_paths_and_properties_read_back() {
    let parts = level("parts");
    let objects = parts.objects().map(|object| {
        let points = Vec::from_iter((0..).map_while(|index| object.point(index)));
        (object.class, object.rect, object.property("speed"), points)
    });
    let (goal, path) = (
        Rect::new(Point::new(8, 16), Size::new(8, 32)),
        [Point::new(-3, 5), Point::new(20, -7)],
    );
    assert_eq!(
        Vec::from_iter(objects),
        [
            ("goal", goal, None, vec![]),
            (
                "étoile",
                Rect::new(path[0], Size::new(0, 0)),
                Some(fx!(1.25)),
                path.into()
            ),
        ]
    );
    assert_eq!(
        ["wind", "speed"].map(|name| parts.property(name)),
        [Some(fx!(-2)), None]
    );
    assert_eq!(parts.tuning().gravity, fx!(0.5));
    assert_eq!(parts.momentum().unwrap().friction, fx!(0.125));
}

#[test]
fn every_kind_of_layer_draws_as_it_did() {
    let (parts, mut edits) = (level("parts"), Edits::new());
    let draw =
        |edits: &Edits<3>, x, tick| picture(&parts, edits, Point::new(x, 1), tick, Size::new(8, 4));
    // `g` is a backdrop, `e` and `f` the frames of an animation, and `b` lies in front of `a`.
    assert_eq!(
        draw(&edits, -4, 5),
        ["e.......", "....gg..", "......cc", "aaba..aa"]
    );
    assert_eq!(draw(&edits, -4, 6)[0], "f.......");
    assert_eq!(draw(&edits, -4, 9)[0], "e.......");
    // The backdrop goes at half speed, and repeats.
    assert_eq!(draw(&edits, 0, 0)[1], "..gg....");
    assert_eq!(draw(&edits, 128, 0)[1], "..gg....");

    // Terrain follows edits, scenery stays, and `d` takes the place of `c`.
    let copy = Edit::CopyOf(Point::new(1, 4));
    for (column, row, edit) in [(1, 3, Edit::Cleared), (-1, 4, Edit::Cleared), (0, 4, copy)] {
        edits
            .set(&parts, Point::new(column, row), edit, [])
            .unwrap();
    }
    assert_eq!(draw(&edits, -4, 0)[2..], [".......d", "aab.aaaa"]);
}

#[test]
fn colours_read_back() {
    let (parts, mut pixels) = (level("parts"), [0]);
    let mut frame = Frame::new(&mut pixels, Size::new(1, 1)).unwrap();
    parts.draw_behind(
        &View::new(parts.grid(), parts.art_tile(), Point::ZERO),
        &mut frame,
    );
    let colours = frame.palette().colours();
    assert_eq!(colours[0], [9, 8, 7]);
    assert_eq!(
        colours[48..55],
        Vec::from_iter((1..=7).map(|n| [10 * n, n, 0]))
    );
}

/// Collision is in blocks of wide numbers, one layer in blocks of narrow ones, and the other in
/// plain rows of wide ones.
#[test]
fn blocks_and_wide_numbers_read_back() {
    let large = level("large");
    let rows = picture(&large, &Edits::new(), Point::ZERO, 0, Size::new(160, 48));
    for (x, y) in (0..80_u8).flat_map(|x| (0..48_u8).map(move |y| (x, y))) {
        let (height, colours) = match x < 20 && y < 13 {
            true => (u16::from(y) * 20 + u16::from(x), [x, y]),
            false => (u16::from(x + y) % 2, [x % 2, 0]),
        };
        assert_eq!(large.tile(x.into(), y.into()), Tile::slope(height, 0));
        let drawn = &rows[usize::from(y)][2 * usize::from(x)..][..2];
        assert_eq!(drawn, String::from_iter(colours.map(letter)));
    }
}

#[test]
fn its_levels_can_be_played_and_packed_again() {
    let old = Pack::open(PACK).unwrap();
    assert!(
        old.levels()
            .all(|level| Demo::why_unplayable(&level).is_none())
    );
    let new = Levels::built_in(old).to_pack().unwrap();
    let checksums = |pack: Pack<'_>| Vec::from_iter(pack.levels().map(|it| it.checksum()));
    assert_eq!(checksums(Pack::open(&new).unwrap()), checksums(old));
}
