//! Valid levels with numbers at the ends of their ranges. Changed bytes would seldom spell a name.

use fastrand::Rng;
use surefoot::{
    Effect, Fx, Grid, Layers, Momentum, Point, Rect, Side, Size, Tile, Tuning, TuningError, Turn,
    WORLD_LIMIT,
};
use surefoot_kit::BREAKABLE;
use surefoot_tools::pack::{ArtData, LevelData, ObjectData, Properties, TileData};

const CLASSES: &str = "goal checkpoint coin monster boss door crate lift spring switcher";
const OF_OBJECTS: &str = "speed count tiny turns_at_ledges health dx dy width height one_way crusher facing back grounded";
const OF_MAPS: &str = "activation_range painted_goal ending";

pub(crate) fn level(random: &mut Rng) -> LevelData {
    let [width, height] = [(); 2].map(|()| pick(random, &[4, 5, 16, 16, 16, 255, 256]));
    let [across, down] = [(); 2].map(|()| pick(random, &[1, 7, 16, 16, 16, 16, 40, 40, 256, 256]));
    let [columns, rows] = [(); 2].map(|()| pick(random, &[1, 3, 8, 20]));
    let mut first = |cells: u32, side: u16| {
        let edge = WORLD_LIMIT / i32::from(side);
        pick(random, &[0, 0, -edge, edge - cells as i32])
    };
    let origin = Point::new(first(columns, width), first(rows, height));
    let grid = Grid::new(width, height).unwrap();
    let size = Size::new(columns as u16 * width, rows as u16 * height);
    let map = Rect::new(grid.cell_rect(origin).corner(), size);

    let mut tiles = vec![TileData::EMPTY; random.usize(1..24)];
    tiles.extend((0..6).map(|_| tile(random, height)));
    LevelData {
        name: "extreme".into(),
        grid,
        origin,
        columns,
        rows,
        cells: Vec::from_iter((0..columns * rows).map(|_| random.u32(..tiles.len() as u32))),
        tiles,
        start: point(random, map),
        entrances: Vec::new(),
        objects: Vec::from_iter((0..random.u8(..12)).map(|_| object(random, map))),
        properties: map_properties(random),
        art: ArtData::blank(Size::new(across, down)),
    }
}

fn tile(random: &mut Rng, height: u16) -> TileData {
    let slope = Tile::slope(random.u16(..=height), random.u16(..=height));
    let kinds = [
        Tile::SOLID,
        Tile::WATER,
        Tile::LADDER_TOP,
        Tile::HAZARD,
        Tile::mask(&[[0, 0], [2, 1], [255, 255], [3, 0]]),
        Tile::SOLID.with_effect(Effect::Conveyor(number(random))),
        Tile::SOLID.with_effect(Effect::Ice(number(random))),
        Tile::SOLID
            .tagged(BREAKABLE)
            .blocking(Layers::from_bits(random.u8(..))),
        slope,
        slope.facing(pick(random, &Side::ALL)),
    ];
    pick(random, &kinds)
        .turned(Turn::from_bits(random.u8(..)))
        .into()
}

fn object(random: &mut Rng, map: Rect) -> ObjectData {
    let [one, other] = [(); 2].map(|()| Rect::new(point(random, map), Size::new(0, 0)));
    let mut properties = Properties::new();
    for _ in 0..random.u8(..8) {
        properties.insert(word(random, OF_OBJECTS), number(random));
    }
    ObjectData {
        class: word(random, CLASSES),
        rect: pick(random, &[one, one.union(other)]),
        points: Vec::from_iter((0..pick(random, &[0, 0, 1, 2, 5])).map(|_| point(random, map))),
        properties,
    }
}

fn map_properties(random: &mut Rng) -> Properties {
    let mut properties = Properties::new();
    for _ in 0..random.u8(..40) {
        let names = pick(random, &[Tuning::NAMES, Momentum::NAMES]);
        let (name, value) = (pick(random, names), number(random).abs());
        let outcomes = [
            Tuning::default().set(name, value),
            Momentum::default().set(name, value),
        ];
        let value = outcomes
            .iter()
            .fold(value, |value, outcome| match *outcome {
                Err(TuningError::OutOfRange { max, .. }) => Fx::from_int(max.into()),
                _ => value,
            });
        // A huge player is slow, and would take most of the time.
        if !name.starts_with("player") || value.trunc() < 256 || random.u8(..8) == 0 {
            properties.insert(name.into(), value);
        }
    }
    properties.insert(word(random, OF_MAPS), number(random));
    properties.insert("controller".into(), Fx::from_int(random.i32(0..2)));
    properties
}

/// Mostly on the map.
fn point(random: &mut Rng, map: Rect) -> Point {
    let mut along = |start, end| match random.u8(..16) {
        0 => pick(random, &[-WORLD_LIMIT, WORLD_LIMIT]),
        _ => random.i32(start..=end),
    };
    Point::new(along(map.left, map.right), along(map.top, map.bottom))
}

fn number(random: &mut Rng) -> Fx {
    let any = Fx::from_bits(random.i32(..) >> random.u8(..32));
    let small = Fx::from_int(random.i32(0..20));
    pick(
        random,
        &[any, small, small, Fx::ZERO, Fx::ONE, Fx::MIN, Fx::MAX],
    )
}

fn word(random: &mut Rng, words: &str) -> String {
    pick(random, &Vec::from_iter(words.split(' '))).into()
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}
