//! Small scenes drawn in ASCII. Each is played three times over: as drawn, mirrored, and at the
//! edge of the world. A test reads the first, and the other two must keep step with it.

use surefoot::{
    Assists, Body, Effect, Fx, Grid, Moved, Point, Rect, Side, Size, Solid, Terrain, Tile, TileMap,
    Velocity, WORLD_LIMIT, fx,
};

use super::bitmap::Bitmap;
use super::world::{World, mirrored_solid, moved_solid};
use crate::stepper::State;

const FAR: Point = Point::new(WORLD_LIMIT / 16 - 2000, -WORLD_LIMIT / 16 + 2000);

pub(crate) struct Scene {
    pub(crate) map: World,
    pub(crate) body: Body,
    pub(crate) gravity: Fx,
    pixels: Bitmap,
    /// The mirrored scene, then the distant one.
    twins: [(World, Body); 2],
}

/// The standard symbols, and these:
///
/// - `u` and `d`: one-way slopes, up and down to the right
/// - `S` and `s`: the lower and upper tiles of a 4:1 slope, in the right half of a cell
/// - `|` and `v`: one-ways that face right and down
/// - `i` and `b`: ice, and a belt that runs right at 1/2
pub(crate) fn world(art: &str) -> (World, Option<Point>) {
    const STEEP: [[[u8; 2]; 16]; 2] = {
        let mut masks = [[[0; 2]; 16]; 2];
        let mut x = 0;
        while x < 16 {
            masks[0][x][0] = 44_u8.saturating_sub(4 * x as u8);
            masks[1][x][0] = 60_u8.saturating_sub(4 * x as u8);
            x += 1;
        }
        masks
    };
    let map = TileMap::from_ascii(Grid::DEFAULT, art.to_owned().leak())
        .unwrap()
        .with('u', Tile::slope(0, 16).one_way())
        .with('d', Tile::slope(16, 0).one_way())
        .with('i', Tile::ICE)
        .with('b', Tile::SOLID.with_effect(Effect::Conveyor(fx!(0.5))))
        .with('|', Tile::SOLID.facing(Side::Right))
        .with('v', Tile::SOLID.facing(Side::Down))
        .with('S', Tile::mask(&STEEP[0]))
        .with('s', Tile::mask(&STEEP[1]));
    let map: &'static TileMap = Box::leak(Box::new(map));
    let cells = Rect::new(
        Point::ZERO,
        Size::new(map.columns() as u16, map.rows() as u16),
    );
    let feet = map
        .cells_of('P')
        .next()
        .map(|cell| Point::new(16 * cell.x + 8, 16 * cell.y + 16));
    (
        World::from_fn(Grid::DEFAULT, cells, false, |column, row| {
            map.tile(column, row)
        }),
        feet,
    )
}

pub(crate) fn block(left: i32, top: i32, width: u16, height: u16) -> Solid {
    Solid::new(Point::new(left, top), Size::new(width, height))
}

pub(crate) fn mirrored(state: State) -> State {
    let State {
        x,
        width,
        speed,
        remainder,
        ..
    } = state;
    State {
        x: -x - width,
        speed: [-speed[0], speed[1]],
        remainder: [-remainder[0], remainder[1]],
        ..state
    }
}

fn distant(state: State) -> State {
    State {
        x: state.x + 16 * FAR.x,
        y: state.y + 16 * FAR.y,
        ..state
    }
}

impl Scene {
    /// A 12×14 body stands at the bottom of the cell marked `P`, under a gravity of 1/4.
    pub(crate) fn new(art: &str) -> Self {
        let (map, feet) = world(art);
        Self::on(
            map,
            Body::standing_at(feet.unwrap_or_default(), Size::new(12, 14)),
        )
    }

    pub(crate) fn on(map: World, body: Body) -> Self {
        let twin = |state: State| Body::new(Point::new(state.x, state.y), body.size());
        let start = State::from(&body);
        let twins = [
            (map.mirrored(), twin(mirrored(start))),
            (map.shifted(FAR), twin(distant(start))),
        ];
        Self {
            pixels: Bitmap::new(&map),
            map,
            body,
            gravity: fx!(0.25),
            twins,
        }
    }

    fn with(self, mut body: Body) -> Self {
        body.assists = self.body.assists;
        Self {
            gravity: self.gravity,
            ..Self::on(self.map, body)
        }
    }

    pub(crate) fn with_body(self, width: u16, height: u16) -> Self {
        let body = Body::standing_at(self.body.feet(), Size::new(width, height));
        self.with(body)
    }

    /// Puts the body's bottom left corner at `(left, bottom)`.
    pub(crate) fn at(self, left: i32, bottom: i32) -> Self {
        let size = self.body.size();
        self.with(Body::new(
            Point::new(left, bottom - i32::from(size.height)),
            size,
        ))
    }

    pub(crate) fn with_assists(mut self, change: impl FnOnce(&mut Assists)) -> Self {
        change(&mut self.body.assists);
        self
    }

    /// Adds a solid, which moves at `speed` before the body on every tick.
    pub(crate) fn with_solid(mut self, mut solid: Solid, speed: (Fx, Fx)) -> Self {
        solid.set_velocity(Velocity::new(speed.0, speed.1));
        self.map.solids.push(solid);
        self
    }

    pub(crate) fn weightless(self) -> Self {
        Self {
            gravity: Fx::ZERO,
            ..self
        }
    }

    /// Lets the body fall until it is on the ground.
    pub(crate) fn landed(mut self) -> Self {
        assert!(
            (0..500).any(|_| self.tick(Fx::ZERO).landed()),
            "it never landed"
        );
        self
    }

    /// One tick at exactly this velocity.
    pub(crate) fn launch(&mut self, x: Fx, y: Fx) -> Moved {
        self.body.velocity = Velocity::new(x, y);
        self.map.solids.iter_mut().for_each(Solid::step);
        let far = |solid| moved_solid(solid, Point::new(16 * FAR.x, 16 * FAR.y));
        self.twins[0].0.solids = self.map.solids.iter().map(mirrored_solid).collect();
        self.twins[1].0.solids = self.map.solids.iter().map(far).collect();

        let moved = self.body.step(&self.map);
        let is_free = self.pixels.is_free(&self.body, &self.map);
        assert!(
            moved.stuck || moved.crushed || is_free,
            "inside: {:?}",
            self.body
        );
        let ways = [(mirrored as fn(State) -> State, -x), (distant, x)];
        for ((map, twin), (way, x)) in self.twins.iter_mut().zip(ways) {
            twin.velocity = Velocity::new(x, y);
            twin.step_with(map, self.body.assists);
            assert_eq!(State::from(&*twin), way(State::from(&self.body)));
        }
        moved
    }

    /// One tick at this sideways speed, under gravity.
    pub(crate) fn tick(&mut self, speed: Fx) -> Moved {
        self.launch(speed, (self.body.velocity.y + self.gravity).min(fx!(8)))
    }

    pub(crate) fn walk(&mut self, speed: Fx, ticks: usize) -> Vec<Moved> {
        (0..ticks).map(|_| self.tick(speed)).collect()
    }

    /// Whether pushing at `speed` leaves the body exactly as it is.
    pub(crate) fn is_at_rest(&mut self, speed: Fx) -> bool {
        let before = self.body;
        (0..20).all(|_| {
            self.tick(speed);
            self.body == before
        })
    }

    pub(crate) fn rect(&self) -> Rect {
        self.body.rect()
    }
}
