//! Plain bodies, on each kind of terrain.

use std::hint::black_box;

use surefoot::{Body, Edit, Edits, Grid, Moved, Patrol, Point, Side, Terrain, Tile, TileMap, Turn};
use surefoot_benchmarks::engines::{Lifts, fixed};
use surefoot_benchmarks::play::{Jumps, LIVELY_ODDS};
use surefoot_benchmarks::scene::{GRAVITY, JUMP, MAX_FALL, Scene, TILE};

use super::Ticker;

const EDITS: usize = 48;
const SLOPES: &[u8] = br"/\([])";

pub struct Crowd<'a> {
    pub map: TileMap<'a>,
    pub walkers: Walkers,
}

pub struct Walkers {
    pub bodies: Vec<Body>,
    jumps: Jumps,
}

impl Walkers {
    fn new(scene: &Scene) -> Self {
        let body = |&(corner, speed): &(Point, f32)| {
            let mut body = Body::new(corner, scene.plan.body);
            body.velocity.x = fixed(speed);
            body
        };
        Self {
            bodies: scene.starts.iter().map(body).collect(),
            jumps: Jumps::new(scene),
        }
    }

    /// As `move_bodies`, with any kind of step.
    #[inline(always)]
    fn tick(&mut self, step: impl Fn(&mut Body) -> Moved) {
        let mut jumps = self.jumps;
        for body in &mut self.bodies {
            let speed = body.velocity.x;
            body.velocity.y = if jumps.draw(LIVELY_ODDS) && body.is_grounded() {
                const { fixed(JUMP) }
            } else {
                (body.velocity.y + const { fixed(GRAVITY) }).min(const { fixed(MAX_FALL) })
            };
            if step(body).hit_wall() {
                body.velocity.x = -speed;
            }
        }
        self.jumps = jumps;
    }
}

impl<'a> Crowd<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            map: scene.map(),
            walkers: Walkers::new(scene),
        }
    }

    /// The hills have the same pixels.
    pub fn on_masks(scene: &'a Scene) -> Self {
        Self::new(scene).with_slopes(|slope| {
            let air = |x| {
                (0..TILE)
                    .filter(|&y| !slope.covers(Grid::DEFAULT, x, y))
                    .count()
            };
            Tile::mask(Vec::from_iter((0..TILE).map(|x| [air(x) as u8, 0])).leak())
        })
    }

    pub fn on_one_ways(scene: &'a Scene) -> Self {
        Self::new(scene).with_slopes(Tile::one_way)
    }

    /// The whole scene in a mirror, so that the bodies walk the same hills.
    pub fn upside_down(scene: &'a Scene) -> Self {
        let art = String::from_utf8_lossy(&scene.art);
        let art = Vec::from_iter(art.lines().rev()).join("\n").leak();
        let map = TileMap::from_ascii(Grid::DEFAULT, art).expect("the scene is a rectangle");
        let mut walkers = Walkers::new(scene);
        for body in &mut walkers.bodies {
            let rect = body.rect();
            body.teleport(Point::new(
                rect.left,
                map.rows() as i32 * TILE - rect.bottom,
            ));
            body.set_down(Side::Up);
        }
        let map = map.with('=', Tile::SOLID.facing(Side::Down));
        Self { map, walkers }.with_slopes(|slope| slope.turned(Turn::FLIP_Y))
    }

    fn with_slopes(mut self, change: impl Fn(Tile<'a>) -> Tile<'a>) -> Self {
        for &symbol in SLOPES {
            self.map = self.map.with(symbol.into(), change(tile_of(symbol)));
        }
        self
    }

    pub fn ticker(mut self, mut tick: impl FnMut(&mut Self) + 'a) -> Ticker<'a> {
        Box::new(move || tick(&mut self))
    }

    #[inline(never)]
    pub fn step(&mut self) {
        self.walkers.tick(|body| body.step(&self.map));
    }

    #[inline(never)]
    pub fn step_by_reference(&mut self) {
        let map = &self.map;
        self.walkers.tick(|body| body.step(&map));
    }

    #[inline(never)]
    pub fn step_through(&mut self) {
        self.walkers
            .tick(|body| body.step_through(&self.map, |area| _ = black_box(area)));
    }
}

pub fn among_solids(scene: &Scene) -> Ticker<'_> {
    let mut lifts = Lifts::new(scene);
    Crowd::new(scene).ticker(move |crowd| {
        let terrain = crowd.map.with_solids(lifts.step());
        crowd.walkers.tick(|body| body.step(&terrain));
    })
}

/// Holes in one-way platforms, all over the map.
pub fn under_edits(scene: &Scene) -> Ticker<'_> {
    let (crowd, mut edits) = (Crowd::new(scene), Edits::<EDITS>::new());
    let cells = Vec::from_iter(crowd.map.cells_of('='));
    for number in 0..EDITS {
        let cell = cells[number * cells.len() / EDITS];
        edits
            .set(&crowd.map, cell, Edit::Cleared, [])
            .expect("there is room");
    }
    crowd.ticker(move |crowd| {
        let terrain = edits.over(&crowd.map);
        crowd.walkers.tick(|body| body.step(&terrain));
    })
}

pub fn patrolling(scene: &Scene) -> Ticker<'_> {
    const CAREFUL: Patrol = Patrol {
        turns_at_ledges: true,
        ..Patrol::DEFAULT
    };
    Crowd::new(scene).ticker(|crowd| {
        for monster in &mut crowd.walkers.bodies {
            CAREFUL.step(monster, &crowd.map);
        }
    })
}

pub fn on_own_terrain(scene: &Scene) -> Ticker<'_> {
    let (terrain, mut walkers) = (OwnTerrain::new(scene), Walkers::new(scene));
    Box::new(move || walkers.tick(|body| body.step(&terrain)))
}

/// The least that a game can write.
pub struct OwnTerrain {
    cells: Vec<u8>,
    columns: i32,
    rows: i32,
}

impl OwnTerrain {
    pub fn new(scene: &Scene) -> Self {
        Self {
            cells: scene
                .art
                .iter()
                .copied()
                .filter(u8::is_ascii_graphic)
                .collect(),
            columns: scene.plan.columns as i32,
            rows: scene.plan.rows() as i32,
        }
    }
}

impl Terrain for OwnTerrain {
    #[inline]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        if (0..self.columns).contains(&column) && (0..self.rows).contains(&row) {
            tile_of(self.cells[(row * self.columns + column) as usize])
        } else {
            Tile::EMPTY
        }
    }
}

#[inline]
fn tile_of(symbol: u8) -> Tile<'static> {
    match symbol {
        b'#' => Tile::SOLID,
        b'=' => Tile::ONE_WAY,
        b'/' => Tile::slope(0, 16),
        b'\\' => Tile::slope(16, 0),
        b'(' => Tile::slope(0, 8),
        b'[' => Tile::slope(8, 16),
        b']' => Tile::slope(16, 8),
        b')' => Tile::slope(8, 0),
        _ => Tile::EMPTY,
    }
}
