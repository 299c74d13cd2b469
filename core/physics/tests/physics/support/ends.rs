//! The ends of each numeric range.

use fastrand::Rng;
use surefoot::{Assists, Body, Fx, Layers, Point, Size, Solid, Velocity, WORLD_LIMIT, fx};

use super::world::World;

/// `world`, moved so that a corner of the world's limit lies in it.
pub(crate) fn at_the_limit(rng: &mut Rng, world: &World) -> World {
    let [x, y] = [(); 2].map(|()| rng.choice([-WORLD_LIMIT, WORLD_LIMIT]).unwrap());
    let (cells, limit) = (world.cells, world.grid.cell_at(Point::new(x, y)));
    let inner = Point::new(
        rng.i32(cells.left..cells.right),
        rng.i32(cells.top..cells.bottom),
    );
    world.shifted(limit - inner)
}

pub(crate) fn velocity(rng: &mut Rng) -> Velocity {
    let bit = Fx::from_bits(1);
    let speeds = [
        Fx::ZERO,
        bit,
        Fx::ONE - bit,
        fx!(1024) - bit,
        fx!(1024),
        fx!(1024) + bit,
        Fx::MAX,
    ];
    let [x, y] =
        [(); 2].map(|()| rng.choice(speeds).unwrap() * rng.choice([fx!(-1), fx!(1)]).unwrap());
    Velocity::new(x, y)
}

pub(crate) fn assists(rng: &mut Rng) -> Assists {
    let mut assist = || rng.choice([0, 1, 255]).unwrap();
    Assists {
        step_height: assist(),
        corner_correction: assist(),
        ledge_inset: assist(),
        ledge_grace: assist(),
        edge_slide: assist(),
        push_out: assist(),
        drop_through: assist() == 0,
        ride: assist() != 0,
    }
}

/// A body like `body`, with one of its numbers, or its assists, at an end. Were they all, a naive
/// tick would take hours.
pub(crate) fn body(rng: &mut Rng, mut body: Body) -> Body {
    let resized = |width, height| {
        let mut resized = Body::standing_at(body.feet(), Size::new(width, height));
        resized.assists.push_out = 1;
        resized
    };
    match rng.u8(..8) {
        0 => body = resized(u16::MAX, 1),
        1 => body = resized(1, u16::MAX),
        2 => body = resized(0, 0),
        3 => body.layers = rng.choice([Layers::NONE, Layers::ALL]).unwrap(),
        _ => body.assists = assists(rng),
    }
    body
}

/// A solid as large or as fast as can be, that has just moved from beside `body`.
pub(crate) fn solid(rng: &mut Rng, body: &Body) -> Solid {
    let [width, height] = [(); 2].map(|()| rng.choice([1, u16::MAX]).unwrap());
    let near = body.rect();
    let corner = Point::new(
        rng.choice([near.left - i32::from(width), near.left, near.right])
            .unwrap(),
        rng.choice([near.top - i32::from(height), near.top, near.bottom])
            .unwrap(),
    );
    let mut solid = Solid::new(corner, Size::new(width, height));
    solid.set_velocity(velocity(rng));
    solid.step();
    solid
}
