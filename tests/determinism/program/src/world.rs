//! Random terrain, and bodies to put in it.

use core::array;

use surefoot::{
    Assists, Body, Effect, Grid, Layers, Material, Point, Shape, Side, Size, Solid, Terrain, Tile,
    Turn, Velocity, WORLD_LIMIT, fx,
};

use crate::random::Random;

/// The cells on a side of the patch.
const PATCH: usize = 16;

/// One random patch, repeated without end, so that far places are as busy as near ones.
pub(crate) struct World {
    grid: Grid,
    patch: [[Tile<'static>; PATCH]; PATCH],
    /// The columns of every mask. A mask starts at the column that its tile's tag names.
    columns: [[u8; 2]; 300],
}

impl World {
    pub(crate) fn new(random: &mut Random) -> Self {
        let grid = grid(random);
        let height = i32::from(grid.tile_size().height);
        let sparseness = random.pick(&[3, 5, 8, 30]);
        let mut current = Tile::EMPTY;
        // Runs of one tile make floors to walk along.
        let mut next_tile = || {
            if random.one_in(2) {
                current = if random.one_in(sparseness) {
                    tile(random, grid)
                } else {
                    Tile::EMPTY
                };
            }
            current
        };
        let patch = array::from_fn(|_| array::from_fn(|_| next_tile()));
        let columns =
            array::from_fn(|_| array::from_fn(|_| random.mostly(0, height / 2, 255) as u8));
        Self {
            grid,
            patch,
            columns,
        }
    }

    /// A world with effects, layers, and one-ways that face any way.
    pub(crate) fn lively(random: &mut Random) -> Self {
        let mut world = Self::new(random);
        for (row, tiles) in world.patch.iter_mut().enumerate() {
            for (column, tile) in tiles.iter_mut().enumerate() {
                *tile = match (*tile == Tile::EMPTY, column % 5, row) {
                    (true, 0, _) => random.pick(&[Tile::LADDER, Tile::LADDER, Tile::LADDER_TOP]),
                    (true, _, 0..4) => Tile::WATER,
                    (true, ..) => Tile::EMPTY,
                    (false, ..) => enlivened(random, *tile),
                };
            }
        }
        world
    }

    /// A pixel around the origin, far from it, or either side of the world's limit.
    pub(crate) fn place(&self, random: &mut Random) -> Point {
        let limit = Point::new(
            random.range(-1..=1) * WORLD_LIMIT,
            random.range(-1..=1) * WORLD_LIMIT,
        );
        let far = random.point(WORLD_LIMIT);
        random.pick(&[Point::ZERO, Point::ZERO, far, far, far, limit]) + random.point(200)
    }

    /// A body of up to three tiles a side. It may be inside something.
    pub(crate) fn body(&self, random: &mut Random) -> Body {
        let (tile, scale) = (self.grid.tile_size(), random.pick(&[1, 1, 1, 3]));
        let size = random.size(Size::new(tile.width * scale, tile.height * scale));
        let mut body = Body::new(self.place(random), size);
        body.assists = assists(random);
        body
    }
}

impl Terrain for World {
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        let wrap = |index: i32| index.rem_euclid(PATCH as i32) as usize;
        let mut tile = self.patch[wrap(row)][wrap(column)];
        if let Shape::Mask(columns) = &mut tile.shape {
            *columns = &self.columns[tile.tag.into()..];
        }
        tile
    }

    fn grid(&self) -> Grid {
        self.grid
    }
}

pub(crate) fn grid(random: &mut Random) -> Grid {
    let mut side = || {
        let any = random.mostly(Grid::MIN_TILE.into(), 40, Grid::MAX_TILE.into()) as u16;
        random.pick(&[
            any,
            any,
            any,
            any,
            any,
            8,
            16,
            16,
            Grid::MIN_TILE,
            Grid::MAX_TILE,
        ])
    };
    Grid::new(side(), side()).unwrap()
}

pub(crate) fn assists(random: &mut Random) -> Assists {
    let mut pixels = |usual| random.mostly(0, usual, 255) as u8;
    Assists {
        step_height: pixels(4),
        corner_correction: pixels(6),
        ledge_inset: pixels(5),
        ledge_grace: pixels(5),
        edge_slide: pixels(2),
        push_out: pixels(24),
        drop_through: random.one_in(8),
        ride: true,
    }
}

fn tile(random: &mut Random, grid: Grid) -> Tile<'static> {
    let Size { width, height } = grid.tile_size();
    let mut margin = || random.mostly(0, i32::from(width.min(height)) / 2, 255) as u8;
    let block = Shape::Block {
        left: margin(),
        top: margin(),
        right: margin(),
        bottom: margin(),
    };
    let mut rise = || random.mostly(0, height.into(), u16::MAX.into()) as u16;
    let slope = Shape::Slope {
        left: rise(),
        right: rise(),
    };
    let (solid, ledge) = (Material::Solid, Material::Ledge);
    Tile {
        material: random.pick(&[solid, solid, solid, ledge, ledge, Material::Empty]),
        shape: random.pick(&[Shape::Full, block, slope, Shape::Mask(&[])]),
        turn: Turn::from_bits(random.range(0..=7) as u8),
        tag: random.range(0..=255) as u8,
        ..Tile::SOLID
    }
}

fn enlivened(random: &mut Random, tile: Tile<'static>) -> Tile<'static> {
    let (belt, ice) = (
        Effect::Conveyor(random.fx(3)),
        Effect::Ice(random.fx(1).abs()),
    );
    let tile = tile.with_effect(random.pick(&[Effect::None, Effect::Hazard, belt, ice]));
    let tile = tile.blocking(if random.one_in(4) {
        layers(random)
    } else {
        Layers::ALL
    });
    if random.one_in(5) {
        tile.facing(random.pick(&Side::ALL))
    } else {
        tile
    }
}

pub(crate) fn layers(random: &mut Random) -> Layers {
    Layers::from_bits(random.pick(&[1, 2, 3, 128]))
}

/// A moving block or one-way lift, under the feet of `body` or close by.
pub(crate) fn solid_near(random: &mut Random, body: &Body) -> Solid {
    let size = random.size(Size::new(80, 40));
    let under = body.feet() - Point::new((size.width / 2).into(), 0);
    let offset = random.point(50);
    let mut solid = Solid::new(under + random.pick(&[Point::ZERO, offset]), size);
    let speed = random.mostly(0, 4, 1100);
    solid.set_velocity(Velocity::new(random.fx(speed), random.fx(speed)));
    if random.one_in(3) {
        solid.one_way()
    } else {
        solid
    }
}

/// Gives `body` a tick of gravity, and now and then a new course.
pub(crate) fn drive(random: &mut Random, body: &mut Body) {
    body.velocity.y += fx!(0.5);
    if random.one_in(8) {
        let speed = random.mostly(2, 10, 200);
        body.velocity = Velocity::new(random.fx(speed), random.fx(speed));
    }
}
