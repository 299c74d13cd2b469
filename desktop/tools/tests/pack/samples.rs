//! Levels and pictures written as text.

use surefoot::{Effect, Grid, Layers, Point, Rect, Shape, Side, Size, Tile, Turn, fx};
use surefoot_kit::{BREAKABLE, Colour, Depth, Frame, Level, Pack, Palette, Scrolling, ShownIn};
use surefoot_tools::pack::{
    self, ArtData, FrameData, LayerData, LayerKind, LevelData, ObjectData, TileData,
};

/// A level with no art, on square tiles of `tile` px that are `art` px on screen.
pub(crate) fn level(map: &str, tile: u16, art: u16) -> LevelData {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let index = |symbol| ".#/-H~^TICB<>_M".find(symbol).unwrap() as u32;
    LevelData {
        origin: Point::ZERO,
        name: "sample".into(),
        grid: Grid::new(tile, tile).unwrap(),
        columns: rows[0].len() as u32,
        rows: rows.len() as u32,
        tiles: vec![
            TileData::EMPTY,
            TileData::SOLID,
            Tile::slope(0, tile).into(),
            Tile::ONE_WAY.into(),
            Tile::LADDER.into(),
            Tile::WATER.into(),
            Tile::HAZARD.into(),
            Tile::LADDER_TOP.into(),
            Tile::ICE.into(),
            Tile::SOLID.with_effect(Effect::Conveyor(fx!(-1.5))).into(),
            Tile::SOLID.tagged(BREAKABLE).into(),
            Tile::SOLID.facing(Side::Left).into(),
            Tile::SOLID.facing(Side::Right).into(),
            Tile::SOLID.facing(Side::Down).into(),
            Tile::SOLID.blocking(Layers::from_bits(6)).into(),
        ],
        cells: rows.concat().chars().map(index).collect(),
        start: Point::new((tile / 2).into(), tile.into()),
        entrances: Vec::new(),
        objects: vec![],
        properties: Default::default(),
        art: ArtData::blank(Size::new(art, art)),
    }
}

pub(crate) fn empty(columns: usize, rows: usize, tile: u16, art: u16) -> LevelData {
    level(&(".".repeat(columns) + " ").repeat(rows), tile, art)
}

pub(crate) fn different_tiles(count: u16) -> Vec<TileData> {
    let block = |[left, top]: [u8; 2]| Shape::Block {
        left,
        top,
        right: 0,
        bottom: 0,
    };
    let tiles = (0..count).map(|number| Tile::solid(block(number.to_le_bytes())));
    tiles.map(TileData::from).collect()
}

/// A small level that uses most parts of the format.
pub(crate) fn everything() -> LevelData {
    let mut level = level("<.H~ -./^ #ICM", 8, 2);
    level
        .tiles
        .push(Tile::mask(&[[1, 2], [3, 0]]).turned(Turn::CLOCKWISE).into());
    let block = Shape::Block {
        left: 1,
        top: 2,
        right: 3,
        bottom: 4,
    };
    level.tiles.push(
        Tile::solid(block)
            .facing(Side::Down)
            .tagged(BREAKABLE)
            .into(),
    );
    (level.cells[1], level.cells[5]) = (15, 16);
    level.properties = [("gravity".into(), fx!(0.5)), ("wind".into(), fx!(-2))].into();
    let object = |class: &str, rect, properties| ObjectData {
        class: class.into(),
        rect,
        points: vec![],
        properties,
    };
    level.objects = vec![
        object(
            "goal",
            Rect::new(Point::new(24, 0), Size::new(8, 16)),
            [].into(),
        ),
        object(
            "étoile",
            Rect::new(Point::new(-3, 5), Size::new(0, 0)),
            [("speed".into(), fx!(1.25))].into(),
        ),
    ];
    level.objects[1].points = vec![Point::new(-3, 5), Point::new(20, -7)];
    level.art.background = [9, 8, 7];
    level.art.palette = vec![[10, 0, 0], [0, 20, 0], [0, 0, 30], [40, 40, 40]];
    level.art.tiles = vec![
        vec![1, 2, 2, 1],
        vec![0, 3, 3, 3],
        vec![4, 0, 0, 0],
        vec![0; 4],
    ];
    level.art.layers = vec![
        layer(Depth::InFront, "0000 0300 0030"),
        layer(Depth::Behind, "0004 0010 1111"),
        layer(Depth::Behind, "2000 0020 0000"),
        LayerData {
            kind: LayerKind::Backdrop {
                cells: Rect::new(Point::new(4, 0), Size::new(2, 1)),
                scrolling: [(fx!(0.5), 64), (fx!(1), 0)].map(|(parallax, period)| Scrolling {
                    parallax,
                    offset: 0,
                    period,
                }),
            },
            ..layer(Depth::InFront, "51")
        },
    ];
    let frames = [(2, 100), (3, 50)].map(|(tile, milliseconds)| FrameData { tile, milliseconds });
    level.art.animations = vec![frames.into()];
    level
}

pub(crate) fn layer(depth: Depth, cells: &str) -> LayerData {
    LayerData {
        depth,
        shown_in: ShownIn::All,
        kind: LayerKind::Scenery,
        cells: cells.chars().filter_map(|cell| cell.to_digit(10)).collect(),
    }
}

pub(crate) fn bytes(level: &LevelData) -> Vec<u8> {
    pack::write(std::slice::from_ref(level)).unwrap()
}

pub(crate) fn open(level: &LevelData) -> Level<'static> {
    Pack::open(bytes(level).leak()).unwrap().first()
}

pub(crate) fn frame(width: u16, height: u16) -> Frame<'static> {
    let pixels = vec![0; usize::from(width) * usize::from(height)];
    Frame::new(pixels.leak(), Size::new(width, height)).unwrap()
}

/// Draws on a frame the size of `expected`, in which digits are the level's colours.
#[track_caller]
pub(crate) fn assert_draws(expected: &str, draw: impl FnOnce(&mut Frame<'_>)) {
    let expected: Vec<&str> = expected.split_whitespace().collect();
    let mut frame = frame(expected[0].len() as u16, expected.len() as u16);
    draw(&mut frame);
    let symbol = |&index: &u8| match Colour(index) {
        Colour::TRANSPARENT => '.',
        Colour::MAGENTA => '#',
        Colour::YELLOW => '-',
        Colour::ORANGE => 'H',
        Colour::BLUE => '~',
        Colour::RED => '^',
        Colour::WHITE => 'W',
        Colour::GREEN => 'G',
        Colour::CYAN => 'v',
        Colour::PURPLE => 'C',
        Colour::BROWN => 'B',
        Colour::GREY => 'M',
        Colour::DARK_GREY => 'o',
        Colour::LIGHT_GREY => 'L',
        _ => char::from(index - Palette::FIRST_LEVEL_COLOUR + b'1'),
    };
    let rows = frame.pixels().chunks(expected[0].len());
    let drawn: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
    assert!(
        drawn == expected,
        "drew\n{}\nnot\n{}",
        drawn.join("\n"),
        expected.join("\n")
    );
}
