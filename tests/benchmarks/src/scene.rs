//! The seeded maps and starts that every engine gets.

use fastrand::Rng;
use surefoot::{Grid, Point, Size, TileMap};

pub const TILE: i32 = 16;
pub const COLUMNS: usize = 256;
pub const ROWS: usize = 64;
pub const BODY: Size = Size::new(12, 14);
pub const GRAVITY: f32 = 0.25;
pub const MAX_FALL: f32 = 8.0;
pub const JUMP: f32 = -5.5;

const STOREY: usize = 9;

pub struct Scene {
    pub name: String,
    pub seed: u64,
    /// [`TileMap`]'s symbols, a line a row.
    pub art: String,
    /// Each body's top left corner and sideways speed.
    pub starts: Vec<(Point, f32)>,
}

impl Scene {
    pub fn all(seed: u64, bodies: usize) -> Vec<Self> {
        let mut scenes = Vec::new();
        for (map, hills) in [("flat", false), ("hills", true)] {
            for (pace, speed) in [("walk", 1.5), ("fast", 40.0)] {
                let rng = &mut Rng::with_seed(seed);
                let cells = draw_map(rng, hills);
                let starts = (0..bodies).map(|_| {
                    (
                        empty_cell(rng, &cells),
                        if rng.bool() { speed } else { -speed },
                    )
                });
                scenes.push(Self {
                    name: format!("{map}-{pace}"),
                    seed,
                    starts: starts.collect(),
                    art: cells
                        .iter()
                        .flat_map(|row| row.iter().chain(&['\n']))
                        .collect(),
                });
            }
        }
        scenes
    }

    pub fn map(&self) -> TileMap<'_> {
        TileMap::from_ascii(Grid::DEFAULT, &self.art).expect("the generator draws a rectangle")
    }
}

type Cells = Vec<[char; COLUMNS]>;

fn draw_map(rng: &mut Rng, hills: bool) -> Cells {
    let mut cells: Cells = (0..ROWS)
        .map(|row| [if row % STOREY == 0 { '#' } else { '.' }; COLUMNS])
        .collect();
    for row in &mut cells {
        (row[0], row[COLUMNS - 1]) = ('#', '#');
    }
    for floor in (STOREY..ROWS).step_by(STOREY) {
        let mut column = 1;
        loop {
            column += rng.usize(3..=8);
            let (feature, is_hill) = feature(rng);
            let width = feature[0].len();
            if column + width + 2 > COLUMNS {
                break;
            }
            if hills || !is_hill {
                for (line, row) in feature.iter().zip((0..floor).rev()) {
                    cells[row]
                        .iter_mut()
                        .skip(column)
                        .zip(line.chars())
                        .for_each(|(cell, symbol)| *cell = symbol);
                }
            }
            column += width;
        }
    }
    cells
}

/// Something that stands on a floor, as rows from the bottom up, and whether it is a hill.
fn feature(rng: &mut Rng) -> (Vec<String>, bool) {
    let shelf = |rng: &mut Rng, symbol: &str| {
        let width = rng.usize(2..=5);
        let mut rows = vec![".".repeat(width); rng.usize(1..=2)];
        rows.push(symbol.repeat(width));
        rows
    };
    let hill = |rng: &mut Rng, up: &str, down: &str| {
        let (height, top) = (rng.usize(1..=2), rng.usize(1..=3));
        let row = |level: usize| {
            let (air, earth) = (
                ".".repeat(level * up.len()),
                "#".repeat(top + 2 * (height - 1 - level) * up.len()),
            );
            format!("{air}{up}{earth}{down}{air}")
        };
        (0..height).map(row).collect()
    };
    match rng.u8(..10) {
        0 => (vec!["#".into(); STOREY - 1], false),
        1 => (vec!["#".into(); rng.usize(1..=2)], false),
        2..=4 => (shelf(rng, "="), false),
        5 => (shelf(rng, "#"), false),
        6..=7 => (hill(rng, "/", "\\"), true),
        _ => (hill(rng, "([", "])"), true),
    }
}

fn empty_cell(rng: &mut Rng, cells: &Cells) -> Point {
    loop {
        let (column, row) = (rng.usize(..COLUMNS), rng.usize(..ROWS));
        if cells[row][column] == '.' {
            return Point::new(column as i32 * TILE + 2, row as i32 * TILE + 2);
        }
    }
}
