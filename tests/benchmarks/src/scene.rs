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

pub const LIFT: Size = Size::new(48, 8);

const LIFTS: usize = 32;
/// Ticks in each direction, at a pixel a tick.
const LIFT_TRAVEL: usize = 32;
const STOREY: usize = 9;

pub struct Scene {
    pub name: &'static str,
    pub seed: u64,
    /// [`TileMap`]'s symbols, a line a row.
    pub art: String,
    /// Each body's top left corner and sideways speed.
    pub starts: Vec<(Point, f32)>,
    /// Each lift's top left corner.
    pub lifts: Vec<Point>,
}

impl Scene {
    pub fn all(seed: u64, bodies: usize) -> Vec<Self> {
        let scenes = [
            ("flat-walk", false, 0, 1.5),
            ("flat-fast", false, 0, 40.0),
            ("lifts-walk", false, LIFTS, 1.5),
            ("hills-walk", true, 0, 1.5),
            ("hills-fast", true, 0, 40.0),
        ];
        let scene = |(name, hills, lifts, speed): (&'static str, bool, usize, f32)| {
            let rng = &mut Rng::with_seed(seed);
            let cells = draw_map(rng, hills);
            let start = |_| {
                (
                    empty_cell(rng, &cells),
                    if rng.bool() { speed } else { -speed },
                )
            };
            Self {
                name,
                seed,
                starts: (0..bodies).map(start).collect(),
                lifts: (0..lifts).map(|_| clear_lane(rng, &cells)).collect(),
                art: cells
                    .iter()
                    .flat_map(|row| row.iter().chain(&['\n']))
                    .collect(),
            }
        };
        scenes.map(scene).into()
    }

    /// Every lift's sideways speed on a tick.
    pub fn lift_speed(tick: usize) -> f32 {
        if (tick / LIFT_TRAVEL).is_multiple_of(2) {
            1.0
        } else {
            -1.0
        }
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

/// A place for a lift, two tiles above a floor, with room to move and to spare at both ends.
fn clear_lane(rng: &mut Rng, cells: &Cells) -> Point {
    loop {
        let (column, row) = (
            rng.usize(1..COLUMNS - 8),
            STOREY * rng.usize(1..=ROWS / STOREY) - 2,
        );
        if cells[row - 1..=row]
            .iter()
            .all(|line| line[column..column + 7] == ['.'; 7])
        {
            return Point::new((column as i32 + 1) * TILE, row as i32 * TILE);
        }
    }
}
