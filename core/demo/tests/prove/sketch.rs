//! Levels as rows of marks.

use surefoot::{Effect, Fx, Grid, Layers, Point, Rect, Side, Size, Tile};
use surefoot_kit::{BREAKABLE, Level, Pack};
use surefoot_tools::pack::{self, ArtData, LevelData, ObjectData, Properties, TileData};

/// Air, ground, two ramps, two halves of a gentle ramp, a one-way, a ladder and its top, water, a
/// hazard, a breakable block, ice, a belt, a half block, a one-way wall, a fence for monsters, and
/// a wall 2 px thick.
const TILES: &str = ".#/\\ab=HT~^Bi>_{f|";
/// Each is a point on the floor of its cell.
const OBJECTS: [(u8, &str); 6] = [
    (b'G', "goal"),
    (b'C', "checkpoint"),
    (b'o', "coin"),
    (b'm', "monster"),
    (b'M', "boss"),
    (b'c', "crate"),
];

#[derive(Clone)]
pub(crate) struct Sketch {
    /// `P` is the start and `D` a door, and the rest are in `TILES` and `OBJECTS`.
    pub(crate) rows: Vec<Vec<u8>>,
    pub(crate) tile: u16,
    objects: Vec<ObjectData>,
    properties: Properties,
}

impl Sketch {
    pub(crate) fn new(picture: &str) -> Self {
        Self::of(picture.split_whitespace().map(Vec::from).collect(), 16)
    }

    pub(crate) fn of(rows: Vec<Vec<u8>>, tile: u16) -> Self {
        Self {
            rows,
            tile,
            objects: Vec::new(),
            properties: Properties::new(),
        }
    }

    pub(crate) fn tuned(mut self, values: &[(&str, f64)]) -> Self {
        self.properties.extend(properties(values));
        self
    }

    /// Adds a rectangle, given as x, y, width and height.
    pub(crate) fn with(mut self, class: &str, rect: [i32; 4], values: &[(&str, f64)]) -> Self {
        let [x, y, width, height] = rect;
        let rect = Rect::new(Point::new(x, y), Size::new(width as u16, height as u16));
        self.objects.push(object(class, rect, values));
        self
    }

    pub(crate) fn pack(&self) -> &'static [u8] {
        let grid = Grid::new(self.tile, self.tile).unwrap();
        let (marks, columns) = (self.rows.concat(), self.rows[0].len());
        let mut objects = self.objects.clone();
        let start = objects.iter().find(|object| object.class == "start");
        let mut start = start.map_or(Point::ZERO, |start| start.rect.corner());
        for (at, &mark) in marks.iter().enumerate() {
            let cell = grid.cell_rect(Point::new((at % columns) as i32, (at / columns) as i32));
            let floor = Point::new((cell.left + cell.right) / 2, cell.bottom);
            match (mark, OBJECTS.iter().find(|it| it.0 == mark)) {
                (b'P', _) => start = floor,
                (b'D', _) => objects.push(object("door", cell, &[])),
                (_, Some((_, class))) => {
                    objects.push(object(class, Rect::new(floor, Size::new(0, 0)), &[]));
                }
                _ => {}
            }
        }
        let tile = |&mark| TILES.find(if mark == b'D' { '#' } else { char::from(mark) });
        let level = LevelData {
            origin: Point::ZERO,
            name: "sketch".into(),
            grid,
            columns: columns as u32,
            rows: self.rows.len() as u32,
            tiles: tiles(self.tile),
            cells: marks
                .iter()
                .map(|it| tile(it).unwrap_or(0) as u32)
                .collect(),
            start,
            entrances: Vec::new(),
            objects,
            properties: self.properties.clone(),
            art: ArtData::blank(Size::new(16, 16)),
        };
        pack::write(&[level]).unwrap().leak()
    }

    pub(crate) fn level(&self) -> Level<'static> {
        Pack::open(self.pack()).unwrap().first()
    }
}

fn tiles(side: u16) -> Vec<TileData> {
    let thin = surefoot::Shape::Block {
        left: 0,
        top: 0,
        right: (side - 2) as u8,
        bottom: 0,
    };
    let tiles = [
        Tile::EMPTY,
        Tile::SOLID,
        Tile::slope(0, side),
        Tile::slope(side, 0),
        Tile::slope(0, side / 2),
        Tile::slope(side / 2, side),
        Tile::ONE_WAY,
        Tile::LADDER,
        Tile::LADDER_TOP,
        Tile::WATER,
        Tile::HAZARD,
        Tile::SOLID.tagged(BREAKABLE),
        Tile::ICE,
        Tile::SOLID.with_effect(Effect::Conveyor(Fx::ONE)),
        Tile::slope(side / 2, side / 2),
        Tile::SOLID.facing(Side::Right),
        Tile::SOLID.blocking(Layers::from_bits(2)),
        Tile::solid(thin),
    ];
    tiles.map(TileData::from).into()
}

fn object(class: &str, rect: Rect, values: &[(&str, f64)]) -> ObjectData {
    ObjectData {
        class: class.into(),
        rect,
        points: Vec::new(),
        properties: properties(values),
    }
}

fn properties(values: &[(&str, f64)]) -> Properties {
    let number = |value: f64| Fx::from_bits((value * 65536.0) as i32);
    let named = values.iter().map(|&(name, it)| (name.into(), number(it)));
    named.collect()
}
