//! Every controller at once, in random worlds with effects, keeps the mover's promises.

use std::collections::HashSet;

use fastrand::Rng;
use surefoot::{
    Body, Controls, Crates, Effect, Fx, Layers, Moved, Patrol, Player, PlayerState, Point, Rect,
    Size, Solid, Terrain, Tile, Track, Tuning, fx,
};

use crate::stepper::State;
use crate::support::bitmap::Bitmap;
use crate::support::random::{self, spread};
use crate::support::scene::mirrored;
use crate::support::world::World;

/// The solids are the lifts, in the order of their tracks, and then the crates.
struct Level {
    world: World,
    tracks: Vec<(Track, [Point; 3], Fx)>,
    monsters: Vec<(Patrol, Body)>,
    tuning: Tuning,
    player: Player,
    is_mirrored: bool,
}

fn speed(rng: &mut Rng, most: i32) -> Fx {
    Fx::from_bits(spread(rng, 1 << 13, most << 16))
}

fn world_with_effects(rng: &mut Rng) -> World {
    let mut world = random::world(rng);
    let belt = Effect::Conveyor(speed(rng, 6) - fx!(2));
    let effects = [belt, Effect::Ice(fx!(0.125)), Effect::None, Effect::None];
    for tile in world.tiles.iter_mut().filter(|tile| **tile != Tile::EMPTY) {
        tile.effect = rng.choice(effects).unwrap();
    }
    let cells = world.cells;
    let tide = rng.i32(cells.top..cells.bottom + cells.height());
    for column in cells.left..cells.right {
        let has_ladder = rng.u8(..5) == 0;
        for row in cells.top..cells.bottom {
            if has_ladder {
                let rungs = [Tile::LADDER, Tile::LADDER, Tile::LADDER_TOP];
                world.set(column, row, rng.choice(rungs).unwrap());
            } else if row >= tide && world.at(column, row) == Tile::EMPTY {
                world.set(column, row, Tile::WATER);
            }
        }
    }
    world
}

impl Level {
    /// The same seed gives the same level, as drawn or mirrored.
    fn new(seed: u64, is_mirrored: bool) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let drawn = world_with_effects(rng);
        let start = random::body(rng, &drawn);
        let (size, tile) = (start.size(), drawn.grid.tile_size().height);
        let corner =
            |rect: Rect| Point::new(if is_mirrored { -rect.right } else { rect.left }, rect.top);
        let nearby = |rng: &mut Rng, size| {
            let offset = Point::new(rng.i32(-60..60), rng.i32(-60..60));
            corner(Rect::new(start.feet() + offset, size))
        };
        let any_size = |rng: &mut Rng| Size::new(rng.u16(1..40), rng.u16(1..24));

        let mut world = if is_mirrored { drawn.mirrored() } else { drawn };
        let mut tracks = Vec::new();
        for _ in 0..rng.u8(..4) {
            let size = any_size(rng);
            let points = [(); 3].map(|()| nearby(rng, size));
            let lift = Solid::new(points[0], size);
            world
                .solids
                .push(if rng.bool() { lift.one_way() } else { lift });
            tracks.push((Track::START, points, speed(rng, 12)));
        }
        for _ in 0..rng.u8(..5) {
            let size = any_size(rng);
            world.solids.push(Solid::new_crate(nearby(rng, size), size));
        }
        let monster = |_| {
            let patrol = Patrol {
                speed: speed(rng, 12),
                turns_at_ledges: rng.bool(),
                ..Patrol::DEFAULT
            };
            let size = any_size(rng);
            let mut body = Body::new(nearby(rng, size), size);
            body.velocity.x = if is_mirrored { -Fx::ONE } else { Fx::ONE };
            (patrol, body)
        };
        let monsters = (0..3).map(monster).collect();

        let tuning = Tuning {
            player_width: size.width,
            player_height: size.height,
            crouch_height: size.height.div_ceil(2),
            wall_slide_speed: speed(rng, 2),
            wall_jumps: rng.u8(1..4),
            dash_speed: speed(rng, 40),
            assists: start.assists,
            ..Tuning::for_tile(tile)
        };
        let mut player = Player::new(Point::ZERO, &tuning);
        // A new player faces right, so the two must first be turned.
        let turn = Controls {
            left: is_mirrored,
            right: !is_mirrored,
            ..Controls::default()
        };
        player.body.teleport(corner(start.rect()));
        player.step(&world.with_solids(&[]), &tuning, turn);
        Self {
            world,
            tracks,
            monsters,
            tuning,
            player,
            is_mirrored,
        }
    }

    /// What befell the crates, and then each of the [`bodies`](Self::bodies).
    fn tick(&mut self, mut held: Controls) -> (Vec<Moved>, Vec<Moved>) {
        if self.is_mirrored {
            (held.left, held.right) = (held.right, held.left);
        }
        let mut solids = std::mem::take(&mut self.world.solids);
        for ((track, points, speed), lift) in self.tracks.iter_mut().zip(&mut solids) {
            track.step(lift, *speed, |index| points.get(index).copied());
        }
        let mut crates = Vec::new();
        Crates::DEFAULT.step(&self.world, &mut solids, |_, moved| crates.push(moved));
        self.world.solids = solids;

        let mut bodies = vec![self.player.step(&self.world, &self.tuning, held)];
        for (patrol, body) in &mut self.monsters {
            bodies.push(patrol.step(body, &self.world));
        }
        for moved in &bodies {
            Crates::DEFAULT.push(&mut self.world.solids, moved);
        }
        (crates, bodies)
    }

    fn bodies(&self) -> impl Iterator<Item = &Body> {
        let monsters = self.monsters.iter().map(|(_, body)| body);
        [&self.player.body].into_iter().chain(monsters)
    }

    /// Whether no crate overlaps a tile or another solid.
    fn has_free_crates(&self, pixels: &Bitmap) -> bool {
        let solids = &self.world.solids;
        (self.tracks.len()..solids.len()).all(|index| {
            let rect = solids[index].rect();
            let mut others = self.world.solids_in(rect);
            others.all(|(other, solid)| other == index || solid.is_one_way())
                && !pixels.has_solid(
                    rect.left..rect.right,
                    rect.top..rect.bottom,
                    Layers::DEFAULT,
                )
        })
    }
}

fn fidget(rng: &mut Rng, held: &mut Controls) {
    let Controls {
        left,
        right,
        up,
        down,
        jump,
        dash,
    } = held;
    for (button, one_in) in [(left, 20), (right, 20), (up, 30), (jump, 8)] {
        *button ^= rng.u8(..one_in) == 0;
    }
    *down ^= rng.u8(..if *down { 8 } else { 40 }) == 0;
    *dash = rng.u8(..60) == 0;
}

#[test]
fn players_patrols_crates_and_lifts_together_are_never_inside_and_mirror_exactly() {
    let mut states = HashSet::<PlayerState>::new();
    let (mut crushes, mut carries) = (0, 0);
    for seed in 0..400 {
        let [mut level, mut twin] = [false, true].map(|mirror| Level::new(seed, mirror));
        let pixels = Bitmap::new(&level.world);
        let (rng, mut held) = (&mut Rng::with_seed(!seed), Controls::default());
        for tick in 0..200 {
            let at = format!("seed {seed}, tick {tick}");
            let is_free = |level: &Level| -> Vec<_> {
                level
                    .bodies()
                    .map(|body| pixels.is_free(body, &level.world))
                    .collect()
            };
            let (were_free, crates_were_free) = (is_free(&level), level.has_free_crates(&pixels));
            fidget(rng, &mut held);
            let (crates, bodies) = level.tick(held);
            twin.tick(held);

            for ((moved, was_free), is_free) in bodies.iter().zip(were_free).zip(is_free(&level)) {
                assert!(is_free || moved.crushed || moved.stuck, "{at}");
                assert!(!(was_free && (moved.stuck || moved.pushed_out)), "{at}");
                crushes += u32::from(moved.crushed);
                carries += u32::from(moved.carried != Point::ZERO);
            }
            if crates_were_free && !crates.iter().any(|moved| moved.crushed) {
                assert!(level.has_free_crates(&pixels), "{at}");
                assert!(
                    !crates.iter().any(|moved| moved.stuck || moved.pushed_out),
                    "{at}"
                );
            }

            for (body, image) in level.bodies().zip(twin.bodies()) {
                assert_eq!(mirrored(State::from(body)), State::from(image), "{at}");
            }
            for (solid, image) in level.world.solids.iter().zip(&twin.world.solids) {
                let corner = Point::new(-solid.rect().right, solid.rect().top);
                assert_eq!(corner, image.rect().corner(), "{at}");
            }
            assert_eq!(level.player.state(), twin.player.state(), "{at}");
            states.insert(level.player.state());
        }
    }
    assert_eq!(states.len(), 9, "{states:?}");
    assert!(crushes > 100 && carries > 1000, "{crushes} and {carries}");
}
