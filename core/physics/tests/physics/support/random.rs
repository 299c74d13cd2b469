//! Seeded worlds, bodies and ways of driving them.

use fastrand::Rng;
use surefoot::{
    Assists, Body, Controls, Fx, Grid, Layers, Point, Rect, Shape, Side, Size, Solid, Tile, Turn,
    Velocity,
};

use super::world::World;

/// From `low` to `high`, with each doubling about as likely as any other.
pub(crate) fn spread(rng: &mut Rng, low: i32, high: i32) -> i32 {
    let ceiling = (low.max(1) << rng.u32(1..=(high / low.max(1)).ilog2() + 1)).min(high);
    rng.i32((ceiling / 2).max(low)..=ceiling)
}

pub(crate) fn grid(rng: &mut Rng) -> Grid {
    let side = |rng: &mut Rng| match rng.u8(..8) {
        0 => [4, 16, 256][rng.usize(..3)],
        1 => spread(rng, 4, 256) as u16,
        _ => spread(rng, 4, 40) as u16,
    };
    let width = side(rng);
    Grid::new(width, if rng.u8(..4) == 0 { side(rng) } else { width }).unwrap()
}

pub(crate) fn world(rng: &mut Rng) -> World {
    let grid = grid(rng);
    world_on(rng, grid)
}

/// Scattered tiles of every kind, and joined-up hills, since chance alone seldom makes those.
pub(crate) fn world_on(rng: &mut Rng, grid: Grid) -> World {
    let size = grid.tile_size();
    let [columns, rows] =
        [size.width, size.height].map(|side| (rng.i32(200..700) / i32::from(side)).clamp(5, 60));
    let (left, top) = (rng.i32(-columns..=0), rng.i32(-rows..=0));
    let cells = Rect {
        left,
        top,
        right: left + columns,
        bottom: top + rows,
    };
    let kinds: Vec<_> = (0..rng.usize(1..12)).map(|_| tile(rng, grid)).collect();
    let one_in = spread(rng, 2, 100);
    let mut world = World::from_fn(grid, cells, rng.u8(..4) != 0, |_, _| {
        if rng.i32(0..one_in) == 0 {
            kinds[rng.usize(..kinds.len())]
        } else {
            Tile::EMPTY
        }
    });
    for _ in 0..rng.usize(..5) {
        add_hills(rng, &mut world);
    }
    world
}

/// A few tiny tiles of a few kinds, close together.
pub(crate) fn cramped_world(rng: &mut Rng) -> World {
    let grid = Grid::new(rng.u16(4..9), rng.u16(4..9)).unwrap();
    let kinds = [tile(rng, grid), tile(rng, grid), Tile::SOLID, Tile::ONE_WAY];
    let cells = Rect::new(Point::new(-3, -3), Size::new(6, 6));
    let mut world = World::from_fn(grid, cells, true, |_, _| {
        kinds.get(rng.usize(..16)).copied().unwrap_or(Tile::EMPTY)
    });
    if rng.bool() {
        add_hills(rng, &mut world);
    }
    world
}

fn add_hills(rng: &mut Rng, world: &mut World) {
    let full = i32::from(world.grid.tile_size().height);
    let (one_way, hanging) = (rng.u8(..3) == 0, rng.u8(..5) == 0);
    let (mut row, mut height) = (rng.i32(world.cells.top..world.cells.bottom), full);
    let mut rise = 0;
    for column in world.cells.left..world.cells.right {
        if rng.u8(..3) == 0 {
            rise =
                [0, 0, full, full / 2, rng.i32(0..=full)][rng.usize(..5)] * [-1, 1][rng.usize(..2)];
        }
        let up = if hanging { 1 } else { -1 };
        if height == full && rise > 0 {
            (row, height) = (row + up, 0);
        } else if height == 0 && rise <= 0 {
            (row, height) = (row - up, full);
        }
        let next = (height + rise).clamp(0, full);
        let tile = if height.min(next) == full {
            Tile::SOLID
        } else {
            Tile::slope(height as u16, next as u16)
        };
        let tile = if hanging {
            tile.turned(Turn::FLIP_Y)
        } else {
            tile
        };
        world.set(column, row, if one_way { tile.one_way() } else { tile });
        if !one_way {
            world.set(column, row - up, Tile::SOLID);
        }
        height = next;
    }
}

pub(crate) fn tile(rng: &mut Rng, grid: Grid) -> Tile<'static> {
    let Size { width, height } = grid.tile_size();
    let longest = width.max(height);
    let mut inset = |side: u16| if rng.bool() { 0 } else { rng.u16(..side) as u8 };
    let block = Shape::Block {
        left: inset(width),
        top: inset(height),
        right: inset(width),
        bottom: inset(height),
    };
    let shape = match rng.u8(..8) {
        0..=2 => Shape::Full,
        3 => block,
        4 => Shape::Slope {
            left: 0,
            right: height,
        },
        5 => Shape::Slope {
            left: rng.u16(..=longest + 1),
            right: rng.u16(..=longest + 1),
        },
        _ => {
            let (roughness, thickness) = (rng.i32(1..6), spread(rng, 1, 512));
            let mut above = rng.i32(0..height.into());
            let column = |_| {
                above = (above + rng.i32(-roughness..=roughness)).clamp(0, height.min(255).into());
                [
                    above as u8,
                    (i32::from(height) - above - thickness).max(0) as u8,
                ]
            };
            Shape::Mask((0..longest - 1).map(column).collect::<Vec<_>>().leak())
        }
    };
    let turn = if rng.bool() {
        Turn::NONE
    } else {
        Turn::from_bits(rng.u8(..))
    };
    let tile = Tile::solid(shape).turned(turn).tagged(rng.u8(..));
    let tile = tile.blocking(layers(rng));
    match rng.u8(..12) {
        0..4 => tile.one_way(),
        4 => tile.facing(Side::ALL[rng.usize(..4)]),
        _ => tile,
    }
}

/// What a tile or solid blocks: mostly everything.
fn layers(rng: &mut Rng) -> Layers {
    if rng.u8(..8) == 0 {
        Layers::from_bits(rng.u8(1..3))
    } else {
        Layers::ALL
    }
}

/// Moves the world's solids for one tick. Now and then one changes course, or is replaced by a new
/// one close to `body`, since few would meet it by chance.
pub(crate) fn move_solids(rng: &mut Rng, solids: &mut Vec<Solid>, body: &Body) {
    if rng.u8(..12) == 0 {
        let (near, size) = (
            body.rect(),
            Size::new(spread(rng, 1, 80) as u16, spread(rng, 1, 40) as u16),
        );
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let x = rng.i32(near.left - width - 8..near.right + 8);
        let y = rng.i32(near.top - height - 8..near.bottom + 8);
        let (x, y) = match body.down() {
            _ if rng.bool() => (x, y),
            Side::Down => (x, near.bottom),
            Side::Up => (x, near.top - height),
            Side::Right => (near.right, y),
            Side::Left => (near.left - width, y),
        };
        let mut solid = Solid::new(Point::new(x, y), size);
        solid.blocks = layers(rng);
        solid.set_velocity(course(rng));
        solids.truncate(4);
        solids.insert(
            0,
            match rng.u8(..8) {
                0 | 1 => solid.facing(body.down().opposite()),
                2 => solid.facing(Side::ALL[rng.usize(..4)]),
                _ => solid,
            },
        );
    }
    for solid in solids {
        if rng.u8(..30) == 0 {
            solid.set_velocity(course(rng));
        }
        solid.step();
    }
}

fn course(rng: &mut Rng) -> Velocity {
    let top = if rng.u8(..8) == 0 {
        spread(rng, 4, 1000)
    } else {
        3
    } << 16;
    let mut speed = || {
        Fx::from_bits(if rng.u8(..3) == 0 {
            0
        } else {
            rng.i32(-top..=top)
        })
    };
    Velocity::new(speed(), speed())
}

pub(crate) fn assists(rng: &mut Rng) -> Assists {
    let mut sometimes = |usual: u8, most: u8| {
        if rng.u8(..4) == 0 {
            rng.u8(..=most)
        } else {
            usual
        }
    };
    Assists {
        step_height: sometimes(2, 6),
        corner_correction: sometimes(0, 8),
        ledge_inset: sometimes(0, 5),
        ledge_grace: sometimes(0, 6),
        edge_slide: sometimes(0, 3),
        push_out: sometimes(4, 20),
        ..Assists::DEFAULT
    }
}

pub(crate) fn body(rng: &mut Rng, world: &World) -> Body {
    body_within(rng, world, 100)
}

/// A body of up to `side` px somewhere in the world. It is free, if a few tries can make it so.
pub(crate) fn body_within(rng: &mut Rng, world: &World, side: i32) -> Body {
    let bounds = world.bounds();
    let mut place = || {
        let size = Size::new(spread(rng, 1, side) as u16, spread(rng, 1, side) as u16);
        Body::new(
            Point::new(
                rng.i32(bounds.left..bounds.right),
                rng.i32(bounds.top..bounds.bottom),
            ),
            size,
        )
    };
    let mut body = (0..8)
        .map(|_| place())
        .find(|body| body.is_free(world))
        .unwrap_or_else(place);
    body.assists = assists(rng);
    body.layers = Layers::from_bits(if rng.u8(..4) == 0 { 3 } else { 1 });
    body
}

/// Now and then presses or lets go of a button.
pub(crate) fn press(rng: &mut Rng, controls: &mut Controls) {
    let Controls {
        left,
        right,
        up,
        down,
        jump,
        dash,
    } = controls;
    for button in [left, right, up, down, jump, dash] {
        *button ^= rng.u8(..if *button { 12 } else { 24 }) == 0;
    }
}

/// Runs, jumps, drops and is now and then hurled, at up to 1,000 px a tick.
#[derive(Clone)]
pub(crate) struct Driver {
    rng: Rng,
    run: Fx,
    gravity: Fx,
    top_speed: i32,
}

impl Driver {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        match rng.u8(..5) {
            0 => Self::between(rng, 8, 1000),
            _ => Self::slow(rng),
        }
    }

    /// One that is never hurled.
    pub(crate) fn slow(rng: &mut Rng) -> Self {
        Self::between(rng, 1, 12)
    }

    fn between(rng: &mut Rng, low: i32, high: i32) -> Self {
        let top_speed = spread(rng, low, high);
        let gravity = Fx::from_bits(if rng.u8(..10) == 0 {
            0
        } else {
            spread(rng, 1 << 13, 3 << 16)
        });
        let mut driver = Self {
            rng: rng.fork(),
            run: Fx::ZERO,
            gravity,
            top_speed,
        };
        driver.run = driver.speed();
        driver
    }

    fn speed(&mut self) -> Fx {
        let speed = Fx::from_bits(self.rng.i32(-(self.top_speed << 16)..=self.top_speed << 16));
        if self.rng.u8(..6) == 0 {
            Fx::ZERO
        } else {
            speed
        }
    }

    /// Sets the body's velocity and whether it drops through, for one tick.
    pub(crate) fn drive(&mut self, body: &mut Body) {
        if self
            .rng
            .u8(..if body.velocity.x == Fx::ZERO { 4 } else { 40 })
            == 0
        {
            self.run = self.speed();
        }
        let fall = match self.rng.u8(..60) {
            0 => self.speed(),
            1..=3 if body.is_grounded() => -self.speed().abs() - self.gravity,
            _ => (body.velocity.y + self.gravity).min(Fx::from_int(self.top_speed.max(6))),
        };
        body.velocity = Velocity::new(self.run, fall);
        body.assists.drop_through = self.rng.u8(..40) == 0;
    }
}
