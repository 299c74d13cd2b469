//! Each promise, on seeded random worlds. The stepper has no part here: it could break one too.

use std::cell::Cell;

use fastrand::Rng;
use surefoot::{
    Body, Fx, Grid, Obstacle, Point, Rect, SPEED_LIMIT, Shape, Side, Size, Terrain, Tile, Velocity,
    WORLD_LIMIT, fx,
};

use crate::stepper::{Report, State};
use crate::support::bitmap::Bitmap;
use crate::support::ends;
use crate::support::random::{self, Driver};
use crate::support::scene::mirrored;
use crate::support::world::{World, mirrored_solid};

const TICKS: usize = 100;

/// Calls `check` with ten free bodies in each of 200 worlds.
pub(crate) fn for_bodies_in(
    make: impl Fn(&mut Rng) -> World,
    mut check: impl FnMut(&World, &Bitmap, Body, Driver),
) {
    for seed in 10_000..10_200 {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let world = make(rng);
        let pixels = Bitmap::new(&world);
        for _ in 0..10 {
            let body = random::body(rng, &world);
            if pixels.is_free(&body, &world) {
                check(&world, &pixels, body, Driver::new(rng));
            }
        }
    }
}

#[test]
fn never_inside() {
    for_bodies_in(random::world, |world, pixels, mut body, mut driver| {
        for _ in 0..TICKS {
            driver.drive(&mut body);
            let moved = body.step(world);
            assert!(
                pixels.is_free(&body, world) && !moved.pushed_out && !moved.stuck,
                "{body:?}"
            );
        }
    });
}

#[test]
fn never_through_a_wall_or_floor_one_pixel_thick() {
    // A cross of thin walls along x = 0 and y = 0 divides the world into four rooms.
    let crossed = |rng: &mut Rng| {
        let mut world = World {
            walled: true,
            ..random::world(rng)
        };
        let [right, bottom] = [world.grid.tile_size().width, world.grid.tile_size().height]
            .map(|side| (side - 1) as u8);
        for index in -60..60 {
            world.set(
                0,
                index,
                Tile::solid(Shape::Block {
                    left: 0,
                    top: 0,
                    right,
                    bottom: 0,
                }),
            );
            world.set(
                index,
                0,
                Tile::solid(Shape::Block {
                    left: 0,
                    top: 0,
                    right: 0,
                    bottom,
                }),
            );
        }
        world.set(0, 0, Tile::SOLID);
        world
    };
    let mut blows = 0;
    for_bodies_in(crossed, |world, _, mut body, mut driver| {
        let room = |body: &Body| (body.rect().left < 0, body.rect().top < 0);
        let start = room(&body);
        for _ in 0..TICKS {
            driver.drive(&mut body);
            body.velocity.x *= fx!(4);
            let moved = body.step(world);
            blows +=
                u32::from(moved.wall.is_some_and(|wall| {
                    matches!(wall.obstacle, Obstacle::Tile(Point { x: 0, .. }))
                }));
            assert_eq!(room(&body), start, "{body:?}");
        }
    });
    assert!(blows > 1000, "the walls were hit only {blows} times");
}

#[test]
fn a_stopped_body_touches_what_stopped_it() {
    let mut stops = 0;
    for_bodies_in(random::world, |world, pixels, mut body, mut driver| {
        // One axis at a time, so that the body is still where it was stopped.
        (body.assists.ledge_grace, body.assists.edge_slide) = (0, 0);
        for tick in 0..TICKS {
            driver.drive(&mut body);
            *(if tick % 2 == 0 {
                &mut body.velocity.x
            } else {
                &mut body.velocity.y
            }) = Fx::ZERO;
            body.assists.drop_through = false;
            let moved = body.step(world);
            for contact in [moved.wall, moved.ceiling, moved.floor]
                .into_iter()
                .flatten()
            {
                let Obstacle::Tile(cell) = contact.obstacle else {
                    panic!("there are no solids")
                };
                let tile = world.grid.cell_rect(cell);
                assert!(
                    pixels.is_beside(&body, contact.side, tile),
                    "{contact:?} of {body:?}"
                );
                assert_eq!(contact.tag, world.tile(cell.x, cell.y).tag);
                assert_eq!(body.contact(world, contact.side), Some(contact));
                stops += 1;
            }
        }
    });
    assert!(stops > 1000, "only {stops} stops");
}

/// Drives a body in each world, and checks that the second is always `map` of the first.
fn assert_twins(
    world: &World,
    other: &World,
    mut body: Body,
    mut driver: Driver,
    map: impl Fn(State) -> State,
) {
    let start = map(State::from(&body));
    let mut twin = Body::new(Point::new(start.x, start.y), body.size());
    twin.layers = body.layers;
    for _ in 0..TICKS {
        driver.drive(&mut body);
        let [x, y] = map(State::from(&body)).speed.map(Fx::from_bits);
        (twin.velocity, twin.assists) = (Velocity::new(x, y), body.assists);
        let [mut first, mut second] =
            [body.step(world), twin.step(other)].map(|moved| Report::from(&moved));
        (first.unspent[0], second.unspent[0]) = (first.unspent[0].abs(), second.unspent[0].abs());
        assert_eq!(
            (map(State::from(&body)), first),
            (State::from(&twin), second)
        );
    }
}

#[test]
fn no_seams() {
    let evenly_tiled = |rng: &mut Rng| {
        let grid = Grid::new(2 * rng.u16(4..20), 2 * rng.u16(4..20)).unwrap();
        random::world_on(rng, grid)
    };
    let mut finer: Option<(Rect, World)> = None;
    for_bodies_in(evenly_tiled, |world, _, body, driver| {
        finer.take_if(|(bounds, _)| *bounds != world.bounds());
        let (_, finer) = finer.get_or_insert_with(|| (world.bounds(), world.subdivided()));
        assert_twins(world, finer, body, driver, |state| state);
    });
}

#[test]
fn mirroring_the_level_mirrors_the_result() {
    for_bodies_in(random::world, |world, _, body, driver| {
        assert_twins(world, &world.mirrored(), body, driver, mirrored);
    });
}

#[test]
fn moving_the_level_moves_the_result() {
    let mut rng = Rng::with_seed(1);
    for_bodies_in(random::world, |world, _, body, driver| {
        // A body that leaves the map can fly 100,000 px before the test ends.
        let reach = WORLD_LIMIT - 110_000;
        let cells = world
            .grid
            .cell_at(Point::new(rng.i32(-reach..reach), rng.i32(-reach..reach)));
        let Point { x, y } = world.grid.cell_rect(cells).corner();
        let shift = |state: State| State {
            x: state.x + x,
            y: state.y + y,
            ..state
        };
        assert_twins(world, &world.shifted(cells), body, driver, shift);
    });
}

#[test]
fn among_solids_a_body_is_never_inside_and_their_order_and_mirroring_change_nothing() {
    let rng = &mut Rng::with_seed(5);
    for_bodies_in(random::world, |world, pixels, mut body, mut driver| {
        let (mut world, mut mirror) = (world.clone(), world.mirrored());
        let mut twin = Body::new(Point::new(-body.rect().right, body.rect().top), body.size());
        twin.layers = body.layers;
        for _ in 0..TICKS {
            driver.drive(&mut body);
            random::move_solids(rng, &mut world.solids, &body);
            mirror.solids = world.solids.iter().map(mirrored_solid).collect();
            rng.shuffle(&mut mirror.solids);
            (twin.velocity, twin.assists) = (
                Velocity::new(-body.velocity.x, body.velocity.y),
                body.assists,
            );

            let (moved, twin_moved) = (body.step(&world), twin.step(&mirror));
            assert!(
                moved.crushed || moved.stuck || pixels.is_free(&body, &world),
                "{body:?}"
            );
            assert_eq!(
                (mirrored(State::from(&body)), moved.crushed),
                (State::from(&twin), twin_moved.crushed)
            );
        }
    });
}

#[test]
fn standing_and_pushing_at_a_wall_are_fixed_points() {
    let mut rests = [0; 2];
    for_bodies_in(random::world, |world, _, body, _| {
        for push in [fx!(0), fx!(1), fx!(-2.5)] {
            let mut body = body;
            let mut tick = || {
                body.velocity = Velocity::new(push, (body.velocity.y + fx!(0.75)).min(fx!(9)));
                let before = body;
                (before, body.step(world), body)
            };
            let at_rest = (0..300).map(|_| tick()).find(|(before, moved, after)| {
                let stays =
                    before.is_grounded() && after.is_grounded() && before.rect() == after.rect();
                stays && (push == Fx::ZERO || moved.hit_wall())
            });
            if let Some((_, moved, body)) = at_rest {
                rests[usize::from(moved.hit_wall())] += 1;
                for _ in 0..20 {
                    let (_, next_moved, next) = tick();
                    assert_eq!((next, next_moved.wall), (body, moved.wall));
                }
            }
        }
    });
    assert!(
        rests.iter().all(|&count| count > 1000),
        "too few came to rest: {rests:?}"
    );
}

#[test]
fn a_body_left_alone_comes_to_rest_and_never_regains_height() {
    let walled = |rng: &mut Rng| World {
        walled: true,
        ..random::world(rng)
    };
    for_bodies_in(walled, |world, _, mut body, _| {
        body.assists.ledge_grace = 0;
        let rests = (0..2000).any(|_| {
            let before = body;
            body.velocity.y = (body.velocity.y + fx!(1)).min(fx!(20));
            body.step(world);
            assert!(body.rect().top >= before.rect().top, "{before:?}");
            body == before
        });
        assert!(rests && body.is_grounded(), "{body:?}");
    });
}

/// A world that repeats for ever, and counts how often it is asked.
struct Endless {
    world: World,
    asked: Cell<u64>,
}

impl Terrain for Endless {
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.asked.set(self.asked.get() + 1);
        let cells = self.world.cells;
        self.world.at(
            cells.left + column.rem_euclid(cells.width()),
            cells.top + row.rem_euclid(cells.height()),
        )
    }

    fn grid(&self) -> Grid {
        self.world.grid
    }
}

#[test]
fn no_value_overflows_or_moves_a_body_past_the_speed_limit() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..300 {
        let terrain = Endless {
            world: random::world(rng),
            asked: Cell::new(0),
        };
        for _ in 0..10 {
            let places = [
                i32::MIN,
                -WORLD_LIMIT - 1,
                -WORLD_LIMIT,
                0,
                WORLD_LIMIT,
                WORLD_LIMIT + 1,
                i32::MAX,
            ];
            let [x, y] = [(); 2].map(|()| rng.choice(places).unwrap());
            // As many tiles long as the longest body is on the largest tiles.
            let long = terrain.grid().tile_size().width.saturating_mul(256);
            let sizes = [(0, 0), (1, 1), (1, long), (long, 1), (12, 14)];
            let (width, height) = rng.choice(sizes).unwrap();
            let mut body = Body::new(Point::new(x, y), Size::new(width, height));
            body.assists = ends::assists(rng);
            for _ in 0..3 {
                body.velocity = ends::velocity(rng);
                let (before, was_free) = (body.rect(), body.is_free(&terrain));
                let moved = body.step(&terrain);
                assert_eq!(was_free, !moved.stuck && !moved.pushed_out);
                assert!(!moved.stuck || (body.rect() == before && body.velocity == Velocity::ZERO));
                // Each vertical step may slip one pixel sideways, and three assists may shift it.
                assert!(
                    (body.rect().left - before.left).abs() <= 2 * i32::from(SPEED_LIMIT) + 3 * 255
                );
                for side in Side::ALL {
                    assert!(!body.faces_wall(&terrain, side) || body.touches(&terrain, side));
                }
            }
        }
    }
}

#[test]
fn work_is_bounded_by_distance_and_size() {
    for_bodies_in(random::world, |world, _, mut body, mut driver| {
        let terrain = Endless {
            world: world.clone(),
            asked: Cell::new(0),
        };
        let (size, tile) = (body.size(), world.grid.tile_size());
        let tiles_covered =
            u64::from(size.width / tile.width + 2) * u64::from(size.height / tile.height + 2);
        for _ in 0..TICKS {
            driver.drive(&mut body);
            let distance = (body.velocity.x.abs() + body.velocity.y.abs()).trunc() as u64;
            terrain.asked.set(0);
            body.step(&terrain);
            let bound = 50 * (distance + 2) * (tiles_covered + u64::from(size.width));
            assert!(
                terrain.asked.get() <= bound,
                "{} look-ups for {body:?}",
                terrain.asked.get()
            );
        }
    });
}
