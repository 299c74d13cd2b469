//! The promises, in every case that a small world allows: each arrangement of the standard shapes in
//! two rows and two columns, each free place in or against them, and each move.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use surefoot::{
    Assists, Body, Fx, Grid, Moved, Obstacle, Point, Rect, Size, Terrain, TileMap, Velocity,
};

use crate::stepper::{self, Report, State};
use crate::support::bitmap::Bitmap;
use crate::support::is_thorough;
use crate::support::scene::mirrored;
use crate::support::turned::Turned;
use crate::support::world::{World, mirrored_rect};

/// Those of [`TileMap`], and the mirror image of each.
const SHAPES: &[u8] = br".#_=/\([])<>";
const IMAGES: &[u8] = br".#_=\/)][(><";
const ARRANGEMENTS: usize = SHAPES.len().pow(4);
const TILE: u16 = 4;
const LONGEST_MOVE: i32 = TILE as i32 + 1;

const EVERY_ASSIST: Assists = Assists {
    corner_correction: 2,
    ledge_inset: 1,
    ledge_grace: 1,
    edge_slide: 1,
    ..Assists::DEFAULT
};

/// From a pixel to more than a tile.
const BODIES: [(Size, Assists); 4] = [
    (Size::new(1, 1), Assists::DEFAULT),
    (Size::new(3, 2), EVERY_ASSIST),
    (Size::new(2, 4), Assists::DEFAULT),
    (Size::new(5, 5), Assists::DEFAULT),
];

#[test]
fn the_promises_hold_in_every_case() {
    // A stride that shares no factor with the number of shapes puts each of them in each cell.
    let stride = if is_thorough() { 1 } else { 173 };
    let (arrangements, cases) = (0..ARRANGEMENTS)
        .into_par_iter()
        .step_by(stride)
        .map(|index| {
            let art = |shapes: &[u8], cells: [u32; 4]| {
                cells.map(|cell| shapes[index / shapes.len().pow(cell) % shapes.len()])
            };
            let (art, image) = (art(SHAPES, [0, 1, 2, 3]), art(IMAGES, [1, 0, 3, 2]));
            // An arrangement is played together with its mirror image.
            let count = match art.cmp(&image) {
                Ordering::Less => 2,
                Ordering::Equal => 1,
                Ordering::Greater => return (0, 0),
            };
            (
                count,
                count * SmallWorld::new(art, image, index % 7 % 3 + 1).check(),
            )
        })
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    println!("{cases} cases in {arrangements} of {ARRANGEMENTS} arrangements");
    assert!(cases > 1_000_000);
}

fn world(symbols: [u8; 4]) -> World {
    let grid = Grid::new(TILE, TILE).unwrap();
    let art = String::from_utf8(symbols.into()).unwrap().leak();
    let row: &'static TileMap = Box::leak(Box::new(TileMap::from_ascii(grid, art).unwrap()));
    let cells = Rect::new(Point::ZERO, Size::new(2, 2));
    World::from_fn(grid, cells, false, |x, y| row.tile(2 * y + x, 0))
}

struct SmallWorld {
    art: [char; 4],
    world: World,
    pixels: Bitmap,
    /// Reflected in x = 0, and so in other cells too.
    image: World,
    turned: Turned,
}

impl SmallWorld {
    fn new(art: [u8; 4], image: [u8; 4], turns: usize) -> Self {
        let (world, image) = (world(art), world(image));
        Self {
            art: art.map(char::from),
            pixels: Bitmap::new(&world),
            image: image.shifted(Point::new(-2, 0)),
            turned: Turned::new(&world, turns),
            world,
        }
    }

    /// Returns the number of cases.
    fn check(&self) -> u64 {
        let (mut cases, moves) = (0, -LONGEST_MOVE..=LONGEST_MOVE);
        for start in self.starts() {
            for (x, y) in pairs(moves.clone(), moves.clone()) {
                self.check_move(start, Velocity::new(Fx::from_int(x), Fx::from_int(y)));
                cases += 1;
            }
        }
        cases
    }

    /// Each body with its image and its turned twin, at each free place: in the air, and landed if
    /// they can land there.
    fn starts(&self) -> Vec<[Body; 3]> {
        let (mut starts, end) = (Vec::new(), self.world.bounds().right);
        for (size, assists) in BODIES {
            for (x, y) in pairs(-i32::from(size.width)..=end, -i32::from(size.height)..=end) {
                let body = Body::new(Point::new(x, y), size);
                let image = Body::new(mirrored_rect(body.rect()).corner(), size);
                let airborne = [body, image, self.turned.body(&body)];
                let landed = self.step(airborne, Velocity::ZERO).0;
                let ways = [Some(airborne), landed[0].is_grounded().then_some(landed)];
                if self.pixels.is_free(&body, &self.world) {
                    for mut bodies in ways.into_iter().flatten() {
                        bodies.iter_mut().for_each(|body| body.assists = assists);
                        starts.push(bodies);
                    }
                }
            }
        }
        starts
    }

    fn step(
        &self,
        [mut body, mut image, mut turned]: [Body; 3],
        velocity: Velocity,
    ) -> ([Body; 3], Moved) {
        (body.velocity, turned.velocity) = (velocity, velocity);
        image.velocity = Velocity::new(-velocity.x, velocity.y);
        let moved = body.step(&self.world);
        image.step(&self.image);
        turned.step(&self.turned.world);
        ([body, image, turned], moved)
    }

    fn check_move(&self, starts: [Body; 3], velocity: Velocity) {
        let mut start = starts[0];
        start.velocity = velocity;
        let case = format_args!("{start:?} in {:?}", self.art);
        let ([body, image, turned], moved) = self.step(starts, velocity);

        // No seams: the stepper knows of pixels alone.
        let (expected, trail) = stepper::tick(&self.pixels, &[], &start);
        assert_eq!(
            (State::from(&body), Report::from(&moved)),
            expected,
            "{case}"
        );

        // Never inside, and never through: each place is a pixel from the last.
        let places = trail.iter().map(|&(x, y)| {
            let mut there = start;
            there.teleport(Point::new(x, y));
            there
        });
        assert!(
            places
                .clone()
                .all(|there| self.pixels.is_free(&there, &self.world)),
            "{case}"
        );

        // As far as it can.
        assert_eq!(moved.unspent.x != 0, moved.hit_wall(), "{case}");
        for contact in [moved.wall, moved.ceiling, moved.floor]
            .into_iter()
            .flatten()
        {
            let Obstacle::Tile(cell) = contact.obstacle else {
                panic!("{case}")
            };
            let tile = self.world.grid.cell_rect(cell);
            assert!(
                places
                    .clone()
                    .any(|there| self.pixels.is_beside(&there, contact.side, tile)),
                "{case}"
            );
        }

        // Mirror, shift and rotation.
        assert_eq!(mirrored(State::from(&body)), State::from(&image), "{case}");
        assert_eq!(State::from(&body), State::from(&turned), "{case}");

        // Rest: to stand, or to go on pushing at a wall, changes nothing.
        let is_held = |body: &Body| body.is_grounded() && body.assists.edge_slide == 0;
        let is_still = velocity.x == Fx::ZERO || moved.hit_wall();
        if is_held(&start) && is_held(&body) && !moved.landed() && is_still {
            let mut again = body;
            again.velocity = velocity;
            again.step(&self.world);
            assert_eq!(again, body, "{case}");
        }
    }
}

fn pairs(xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> impl Iterator<Item = (i32, i32)> {
    ys.flat_map(move |y| xs.clone().map(move |x| (x, y)))
}
