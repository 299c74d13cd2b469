//! Counts the bodies that an engine puts where they cannot be.

#[cfg(test)]
mod tests;

use surefoot::{Body, Point, Rect, Size, TileMap};
use surefoot_benchmarks::engines::{Engine, Pose};
use surefoot_benchmarks::play::{Play, TIMED_TICKS, WARM_UP_TICKS};
use surefoot_benchmarks::scene::{BODY, Scene, TILE};

/// The part of a body that every engine means to keep out of walls. One that stands on a single
/// point lets its lower corners into a slope, and rounding may sink its foot by a pixel.
const CHEST: Rect = Rect::new(Point::ZERO, Size::new(BODY.width, BODY.height / 2));
/// The two middle columns, of which one must be free.
const LEGS: [Rect; 2] = [leg(BODY.width / 2 - 1), leg(BODY.width / 2)];
/// The most pixels of air under a body that still counts as on the ground.
const HOVER: i32 = 2;

/// How many bodies had each fault on some tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Faults {
    pub inside: usize,
    /// It was in a room that it did not start in, or outside the map.
    pub through: usize,
    /// It stood on a hill, did not jump, and then had air under it.
    pub off_ground: usize,
}

pub fn judge<'a, E: Engine<'a>>(scene: &'a Scene) -> Faults {
    let (mut play, mut referee) = (Play::<E>::new(scene), Referee::new(scene));
    for _ in 0..WARM_UP_TICKS + TIMED_TICKS {
        let mut jumps = play.jumps;
        play.tick();
        let odds = play.engine.jump_odds();
        referee.watch(play.engine.poses().map(|pose| (pose, jumps.draw(odds))));
    }
    referee.faults()
}

struct Referee<'a> {
    scene: &'a Scene,
    map: TileMap<'a>,
    /// Each cell's room. Floors and full walls seal the rooms off; blocks are in none.
    rooms: Vec<Option<usize>>,
    /// Whether each cell is in a hill's columns, and no higher than just above its top.
    is_on_hill: Vec<bool>,
    records: Vec<Record>,
}

#[derive(Default)]
struct Record {
    room: Option<usize>,
    is_walking_on_hill: bool,
    inside: bool,
    through: bool,
    off_ground: bool,
}

impl<'a> Referee<'a> {
    fn new(scene: &'a Scene) -> Self {
        let rooms = flood_rooms(scene);
        let record = |&(corner, _): &(Point, f32)| Record {
            room: cell_of(scene, corner).and_then(|cell| rooms[cell]),
            ..Record::default()
        };
        let mut is_on_hill = vec![false; scene.art.len()];
        for hill in &scene.hills {
            for row in hill.top - 1..hill.bottom {
                let first = scene.index(hill.left as usize, row as usize);
                is_on_hill[first..][..hill.width() as usize].fill(true);
            }
        }
        Self {
            scene,
            map: scene.map(),
            records: scene.starts.iter().map(record).collect(),
            rooms,
            is_on_hill,
        }
    }

    /// Takes each body's pose after a tick, and whether it was told to jump in that tick.
    fn watch(&mut self, bodies: impl Iterator<Item = (Pose, bool)>) {
        for (record, (pose, was_told_to_jump)) in self.records.iter_mut().zip(bodies) {
            let is_free = |part: Rect| {
                let corner = Point::new(pose.corner.x + part.left, pose.corner.y + part.top);
                let size = Size::new(part.width() as u16, part.height() as u16);
                Body::new(corner, size).is_free(&self.map)
            };
            let cell = cell_of(self.scene, pose.corner);
            if is_free(CHEST) && LEGS.into_iter().any(is_free) {
                record.through |= cell.and_then(|cell| self.rooms[cell]) != record.room;
            } else {
                record.inside = true;
            }

            let was_walking = record.is_walking_on_hill && !was_told_to_jump;
            let lowered = Rect::new(Point::new(0, HOVER + 1), BODY);
            record.off_ground |= was_walking && is_free(lowered);
            let is_on_hill = cell.is_some_and(|cell| self.is_on_hill[cell]);
            record.is_walking_on_hill = is_on_hill && (was_walking || pose.is_grounded);
        }
    }

    fn faults(&self) -> Faults {
        let count = |test: fn(&&Record) -> bool| self.records.iter().filter(test).count();
        Faults {
            inside: count(|record| record.inside),
            through: count(|record| record.through),
            off_ground: count(|record| record.off_ground),
        }
    }
}

const fn leg(column: u16) -> Rect {
    Rect::new(Point::new(column as i32, 0), Size::new(1, BODY.height - 1))
}

/// The cell that holds the middle of a body.
fn cell_of(scene: &Scene, corner: Point) -> Option<usize> {
    let index = |edge: i32, side: u16| (edge + i32::from(side) / 2).div_euclid(TILE) as usize;
    let (column, row) = (index(corner.x, BODY.width), index(corner.y, BODY.height));
    (column < scene.plan.columns && row < scene.plan.rows()).then(|| scene.index(column, row))
}

fn flood_rooms(scene: &Scene) -> Vec<Option<usize>> {
    let stride = scene.index(0, 1);
    let mut rooms = vec![None; scene.art.len()];
    for room in 0..rooms.len() {
        let mut frontier = vec![room];
        while let Some(cell) = frontier.pop() {
            if !b"#\n".contains(&scene.art[cell]) && rooms[cell].is_none() {
                rooms[cell] = Some(room);
                frontier.extend([cell - 1, cell + 1, cell - stride, cell + stride]);
            }
        }
    }
    rooms
}
