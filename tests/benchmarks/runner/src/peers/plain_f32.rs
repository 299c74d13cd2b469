//! The usual loop: sideways and then up or down, against blocks and one-way platforms. It looks only
//! at the cells that a leading edge enters, but at all of those, so no speed takes it through a wall.

use surefoot_benchmarks::engines::{Engine, Pose};
use surefoot_benchmarks::scene::Scene;

use super::ascii_map::{AsciiMap, Cell};
use super::walker::Walker;

pub struct PlainF32<'a> {
    map: AsciiMap<'a>,
    bodies: Vec<Walker>,
}

impl<'a> Engine<'a> for PlainF32<'a> {
    const NAME: &'static str = "plain-f32";

    fn new(scene: &'a Scene) -> Self {
        Self {
            map: AsciiMap::new(scene),
            bodies: Walker::all(scene),
        }
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        for body in &mut self.bodies {
            body.jump_or_fall(jumps());
            move_sideways(body, &self.map);
            move_vertically(body, &self.map);
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.bodies.iter().map(Walker::pose)
    }
}

#[inline]
fn move_sideways(body: &mut Walker, map: &AsciiMap<'_>) {
    let (across, down, goal) = (map.across, map.down, body.x + body.speed);
    let is_wall = |&column: &i32| {
        (down.first(body.y)..down.last(body.y + body.height) + 1)
            .any(|row| map.is_block(column, row))
    };
    let stop = if body.speed > 0.0 {
        let mut entered = across.last(body.x + body.width) + 1..across.last(goal + body.width) + 1;
        entered
            .find(is_wall)
            .map(|wall| across.edge(wall) - body.width)
    } else {
        let mut entered = across.first(goal)..across.first(body.x);
        entered.rfind(is_wall).map(|wall| across.edge(wall + 1))
    };
    match stop {
        Some(x) => (body.x, body.speed) = (x, -body.speed),
        None => body.x = goal,
    }
}

#[inline]
fn move_vertically(body: &mut Walker, map: &AsciiMap<'_>) {
    let (across, down, goal) = (map.across, map.down, body.y + body.fall);
    let columns = || across.first(body.x)..across.last(body.x + body.width) + 1;
    let is_falling = body.fall > 0.0;
    let stop = if is_falling {
        let holds = |column, row| matches!(map.cell(column, row), Cell::Block | Cell::OneWay);
        let mut entered = down.last(body.y + body.height) + 1..down.last(goal + body.height) + 1;
        let floor = entered.find(|&row| columns().any(|column| holds(column, row)));
        floor.map(|row| down.edge(row) - body.height)
    } else {
        let mut entered = down.first(goal)..down.first(body.y);
        let ceiling = entered.rfind(|&row| columns().any(|column| map.is_block(column, row)));
        ceiling.map(|row| down.edge(row + 1))
    };
    match stop {
        Some(y) => (body.y, body.fall, body.is_grounded) = (y, 0.0, is_falling),
        None => (body.y, body.is_grounded) = (goal, false),
    }
}
