//! Counts the bodies that an engine puts where they cannot be.

use surefoot::{Body, Point, TileMap};

use crate::scene::{BODY, COLUMNS, ROWS, Scene, TILE};

/// How many bodies were, on some tick, inside a wall, or in a room that they did not start in.
pub struct Faults {
    pub inside: usize,
    pub through: usize,
}

pub struct Referee<'a> {
    map: TileMap<'a>,
    /// Each cell's room. Floors and full walls seal the rooms off; blocks are in none.
    rooms: Vec<Option<usize>>,
    bodies: Vec<Record>,
}

struct Record {
    room: Option<usize>,
    inside: bool,
    through: bool,
}

impl<'a> Referee<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let rooms = flood_rooms(scene);
        let record = |&(corner, _): &(Point, f32)| Record {
            room: room_at(&rooms, corner),
            inside: false,
            through: false,
        };
        Self {
            map: scene.map(),
            bodies: scene.starts.iter().map(record).collect(),
            rooms,
        }
    }

    pub fn watch(&mut self, corners: impl Iterator<Item = Point>) {
        for (record, corner) in self.bodies.iter_mut().zip(corners) {
            let is_free = Body::new(corner, BODY).is_free(&self.map);
            record.inside |= !is_free;
            record.through |= is_free && room_at(&self.rooms, corner) != record.room;
        }
    }

    pub fn faults(&self) -> Faults {
        let count = |test: fn(&&Record) -> bool| self.bodies.iter().filter(test).count();
        Faults {
            inside: count(|record| record.inside),
            through: count(|record| record.through),
        }
    }
}

fn room_at(rooms: &[Option<usize>], pixel: Point) -> Option<usize> {
    let (column, row) = (
        pixel.x.div_euclid(TILE) as usize,
        pixel.y.div_euclid(TILE) as usize,
    );
    if column < COLUMNS && row < ROWS {
        rooms[row * COLUMNS + column]
    } else {
        None
    }
}

fn flood_rooms(scene: &Scene) -> Vec<Option<usize>> {
    let is_open: Vec<_> = scene
        .art
        .lines()
        .flat_map(str::chars)
        .map(|symbol| symbol != '#')
        .collect();
    let mut rooms = vec![None; is_open.len()];
    for room in 0..rooms.len() {
        let mut frontier = vec![room];
        while let Some(cell) = frontier.pop() {
            if is_open[cell] && rooms[cell].is_none() {
                rooms[cell] = Some(room);
                frontier.extend([cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS]);
            }
        }
    }
    rooms
}
