//! Small levels, and a game on one.

use surefoot::{Effect, Fx, Grid, Layers, Point, Rect, Size, Tile};
use surefoot_demo::Demo;
use surefoot_kit::{BREAKABLE, Buttons, Frame, Game, Level, Pack, Status};
use surefoot_tools::pack::{self, ArtData, LevelData, ObjectData, Properties, TileData};

const TILES: &str = ".#/\\^XB28U";
const OBJECTS: [(char, &str); 9] = [
    ('G', "goal"),
    ('C', "checkpoint"),
    ('o', "coin"),
    ('m', "monster"),
    ('M', "boss"),
    ('c', "crate"),
    ('D', "door"),
    ('s', "spring"),
    ('|', "switcher"),
];

pub(crate) type Values<'a> = &'a [(&'a str, i32)];

/// A level being made.
pub(crate) struct Plan(LevelData);

impl Plan {
    /// `P` is the start, `^` a hazard, `X` a solid one and `B` breakable. `2` and `8` block those
    /// layers alone, and `U` breaks for a roll. Each of [`OBJECTS`]
    /// is a point on the floor of its cell, but for a door.
    pub(crate) fn new(picture: &str) -> Self {
        Self::with_tiles(picture, 16)
    }

    pub(crate) fn with_tiles(picture: &str, side: u16) -> Self {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let (marks, columns) = (rows.concat(), rows[0].len());
        let grid = Grid::new(side, side).unwrap();
        let cell =
            |at: usize| grid.cell_rect(Point::new((at % columns) as i32, (at / columns) as i32));
        let floor = |at| Point::new(cell(at).left + i32::from(side / 2), cell(at).bottom);
        let objects = OBJECTS.iter().flat_map(|&(mark, class)| {
            marks.match_indices(mark).map(move |(at, _)| ObjectData {
                class: class.into(),
                rect: if mark == 'D' {
                    cell(at)
                } else {
                    Rect::new(floor(at), Size::new(0, 0))
                },
                points: Vec::new(),
                properties: Properties::default(),
            })
        });
        let tiles = [
            Tile::EMPTY,
            Tile::SOLID,
            Tile::slope(0, side),
            Tile::slope(side, 0),
            Tile::HAZARD,
            Tile::SOLID.with_effect(Effect::Hazard),
            Tile::SOLID.tagged(BREAKABLE),
            Tile::SOLID.blocking(Layers::from_bits(2)),
            Tile::SOLID.blocking(Layers::from_bits(8)),
            Tile::SOLID.blocking(Layers::UPRIGHT).tagged(BREAKABLE),
        ];
        let cells = marks.replace('D', "#");
        Self(LevelData {
            origin: Point::ZERO,
            name: "test".into(),
            grid,
            columns: columns as u32,
            rows: rows.len() as u32,
            tiles: tiles.map(TileData::from).into(),
            cells: cells
                .chars()
                .map(|mark| TILES.find(mark).unwrap_or(0) as u32)
                .collect(),
            start: floor(marks.find('P').unwrap()),
            entrances: Vec::new(),
            objects: objects.collect(),
            properties: Properties::default(),
            art: ArtData::blank(Size::new(16, 16)),
        })
    }

    /// Sets the map's properties.
    pub(crate) fn tuned(mut self, values: Values<'_>) -> Self {
        self.0.properties = properties(values);
        self
    }

    /// Sets the properties of every object of a class.
    pub(crate) fn each(mut self, class: &str, values: Values<'_>) -> Self {
        for object in self.0.objects.iter_mut().filter(|it| it.class == class) {
            object.properties = properties(values);
        }
        self
    }

    /// Adds a rectangle, given as x, y, width and height.
    pub(crate) fn with(
        mut self,
        class: &str,
        [x, y, width, height]: [u16; 4],
        values: Values<'_>,
    ) -> Self {
        self.0.objects.push(ObjectData {
            class: class.into(),
            rect: Rect::new(Point::new(x.into(), y.into()), Size::new(width, height)),
            points: Vec::new(),
            properties: properties(values),
        });
        self
    }

    /// Gives the last object a polyline.
    pub(crate) fn along(mut self, points: &[Point]) -> Self {
        self.0.objects.last_mut().unwrap().points = points.into();
        self
    }

    pub(crate) fn start(self) -> Scene {
        let pack = pack::write(&[self.0]).unwrap().leak();
        Scene::on(Pack::open(pack).unwrap().first())
    }
}

fn properties(values: Values<'_>) -> Properties {
    values
        .iter()
        .map(|&(name, value)| (name.into(), Fx::from_int(value)))
        .collect()
}

#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) level: Level<'static>,
    pub(crate) game: Demo,
}

impl Scene {
    pub(crate) fn on(level: Level<'static>) -> Self {
        Self {
            level,
            game: Demo::start(&level),
        }
    }

    /// Holds `buttons` for so many ticks, or until a win or a death.
    pub(crate) fn hold(&mut self, buttons: Buttons, ticks: u32) -> Status {
        let mut statuses = (0..ticks).map(|_| self.game.step(&self.level, buttons));
        statuses
            .find(|&status| status != Status::Playing)
            .unwrap_or(Status::Playing)
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> Status {
        self.hold(Buttons::NONE, ticks)
    }

    /// Stands for a tick, then holds right for five seconds.
    pub(crate) fn run_right(&mut self) -> Status {
        self.wait(1);
        self.hold(Buttons::RIGHT, 300)
    }

    /// Waits out a death.
    pub(crate) fn respawn(&mut self) {
        assert_eq!(self.wait(40), Status::Playing);
    }

    pub(crate) fn feet(&self) -> Point {
        self.game.player().feet()
    }

    pub(crate) fn pixels(&self) -> Vec<u8> {
        let mut pixels = vec![0; 240 * 240];
        self.game.draw(
            &self.level,
            &mut Frame::new(&mut pixels, Demo::SCREEN).unwrap(),
        );
        pixels
    }
}
