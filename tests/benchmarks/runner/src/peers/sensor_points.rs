//! The cheap way to have slopes: move first, test eight points, take back what they object to, and
//! seat the foot on the ground. Nothing between the old place and the new is looked at.
//!
//! There is a point for the head, three down each side, and one for the foot.

use surefoot_benchmarks::engines::{Engine, Pose};
use surefoot_benchmarks::scene::Scene;

use super::ascii_map::{AsciiMap, Cell, HAIR};
use super::walker::Walker;

pub struct SensorPoints<'a> {
    map: AsciiMap<'a>,
    bodies: Vec<Walker>,
}

impl<'a> Engine<'a> for SensorPoints<'a> {
    const NAME: &'static str = "sensor-points";

    fn new(scene: &'a Scene) -> Self {
        Self {
            map: AsciiMap::new(scene),
            bodies: Walker::all(scene),
        }
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        for body in &mut self.bodies {
            body.jump_or_fall(jumps());
            body.is_grounded &= body.fall > 0.0;
            let before = *body;
            body.x += body.speed;
            body.y += body.fall;
            test_head(body, &before, &self.map);
            test_sides(body, &before, &self.map);
            seat_foot(body, &before, &self.map);
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.bodies.iter().map(Walker::pose)
    }
}

#[inline]
fn test_head(body: &mut Walker, before: &Walker, map: &AsciiMap<'_>) {
    let middle = body.x + body.width / 2.0;
    if body.fall < 0.0 && map.is_block(map.across.first(middle), map.down.first(body.y)) {
        (body.y, body.fall) = (before.y, 0.0);
    }
}

#[inline]
fn test_sides(body: &mut Walker, before: &Walker, map: &AsciiMap<'_>) {
    let (across, down) = (map.across, map.down);
    // A fall is left out, or the floor that it is about to meet would count as a wall.
    let top = if body.fall < 0.0 { body.y } else { before.y };
    // On the ground, the lowest points are lifted clear of the steepest slope.
    let lift = if body.is_grounded {
        body.width / 2.0 + 2.0
    } else {
        0.0
    };
    let span = body.height - lift;
    let rows = [
        down.first(top),
        down.first(top + span / 2.0),
        down.last(top + span),
    ];
    let is_wall = |column| rows.iter().any(|&row| map.is_block(column, row));

    // A body that came on a corner from above or below was in these columns already, so going
    // back is not enough, and it is pushed clear.
    let (left, right) = (across.first(body.x), across.last(body.x + body.width));
    (body.x, body.speed) = match (is_wall(left), is_wall(right)) {
        (false, false) => return,
        (true, false) => (before.x.max(across.edge(left + 1)), body.speed.abs()),
        (false, true) => (
            before.x.min(across.edge(right) - body.width),
            -body.speed.abs(),
        ),
        (true, true) => (before.x, -body.speed),
    };
}

/// The foot walks in the ground's top pixel.
#[inline]
fn seat_foot(body: &mut Walker, before: &Walker, map: &AsciiMap<'_>) {
    let (x, y) = (body.x + body.width / 2.0, body.y + body.height);
    let (column, row) = (map.across.first(x), map.down.first(y));
    let surface = |row| match map.cell(column, row) {
        Cell::Empty => None,
        Cell::Block => Some(map.down.edge(row)),
        Cell::OneWay => Some(map.down.edge(row)).filter(|top| before.y + body.height < top + HAIR),
        Cell::Slope { depth, gradient } => {
            Some(map.down.edge(row) + depth + gradient * (x - map.across.edge(column)))
        }
    };
    let ground = match map.cell(column, row) {
        // A block may be the earth under a slope.
        Cell::Block if matches!(map.cell(column, row - 1), Cell::Slope { .. }) => surface(row - 1),
        Cell::Empty if body.is_grounded => surface(row + 1),
        _ => surface(row),
    };
    let reach = if body.is_grounded {
        body.speed.abs()
    } else {
        0.0
    };
    body.is_grounded = false;
    if let Some(ground) = ground.filter(|&ground| ground <= y + reach) {
        body.y = ground - body.height;
        if body.fall >= 0.0 {
            (body.fall, body.is_grounded) = (0.0, true);
        }
    }
}
