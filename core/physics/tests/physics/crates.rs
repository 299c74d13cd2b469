//! Crates.

use surefoot::{
    Controls, Crates, Fx, Layers, Player, Point, Size, Solid, Terrain, Tile, Tuning, Velocity, fx,
};

use crate::player::RIGHT;
use crate::support::scene::{block, world};
use crate::support::world::World;

struct Yard {
    map: World,
    solids: Vec<Solid>,
    player: Player,
}

impl Yard {
    /// Each crate is given by its cell.
    fn new(art: &str, crates: &[(i32, i32)]) -> Self {
        let (map, feet) = world(art);
        let solids = crates
            .iter()
            .map(|&(x, y)| Solid::new_crate(Point::new(16 * x, 16 * y), Size::new(16, 16)));
        Self {
            map,
            solids: solids.collect(),
            player: Player::new(feet.unwrap_or(Point::new(-99, 0)), &Tuning::default()),
        }
    }

    /// Returns whether anything was crushed.
    fn play(&mut self, controls: Controls, ticks: u32) -> bool {
        let mut crushed = false;
        for _ in 0..ticks {
            self.solids.iter_mut().for_each(Solid::step);
            Crates::DEFAULT.step(&self.map, &mut self.solids, |_, moved| {
                crushed |= moved.crushed || moved.stuck || moved.pushed_out
            });
            let moved = self.player.step(
                &self.map.with_solids(&self.solids),
                &Tuning::default(),
                controls,
            );
            Crates::DEFAULT.push(&mut self.solids, &moved);
            crushed |= moved.crushed;
        }
        crushed
    }

    fn corner(&self, index: usize) -> Point {
        self.solids[index].rect().corner()
    }
}

#[test]
fn a_crate_is_pushed_smoothly_stops_at_a_wall_and_can_be_stood_on() {
    let mut yard = Yard::new("......#\n......#\nP.....#\n#######", &[(2, 2)]);
    yard.play(RIGHT, 20);
    for _ in 0..20 {
        let before = yard.corner(0).x;
        yard.play(RIGHT, 1);
        assert_eq!(
            (yard.corner(0).x, yard.player.body.rect().right),
            (before + 1, before + 1)
        );
    }
    assert!(!yard.play(RIGHT, 100));
    assert_eq!(
        (yard.corner(0), yard.player.body.rect().right),
        (Point::new(80, 32), 80)
    );

    assert!(
        !yard.play(
            Controls {
                jump: true,
                ..RIGHT
            },
            6
        ) && !yard.play(RIGHT, 60)
    );
    assert_eq!(
        (yard.corner(0), yard.player.body.feet()),
        (Point::new(80, 32), Point::new(90, 32))
    );
}

#[test]
fn a_crate_that_falls_on_another_does_not_force_it_through_a_one_way_in_either_order() {
    for (crates, lower) in [([(0, -20), (0, -1)], 1), ([(0, -1), (0, -20)], 0)] {
        let mut yard = Yard::new("===", &crates);
        assert!(!yard.play(Controls::default(), 120));
        assert_eq!((yard.corner(lower).y, yard.corner(1 - lower).y), (-16, -32));
    }
}

#[test]
fn a_stack_rides_a_lift_as_one_in_any_order() {
    for crates in [[(0, -1), (0, -2), (0, -3)], [(0, -3), (0, -1), (0, -2)]] {
        for (x, y) in [(fx!(2), fx!(-3)), (fx!(-40), fx!(25))] {
            let mut yard = Yard::new(".", &crates);
            yard.solids.push(block(0, 0, 32, 8));
            yard.solids[3].set_velocity(Velocity::new(x, y));
            assert!(!yard.play(Controls::default(), 30));
            for (index, (_, row)) in crates.into_iter().enumerate() {
                assert_eq!(yard.corner(index), yard.corner(3) + Point::new(0, 16 * row));
            }
        }
    }
}

#[test]
fn a_conveyor_carries_a_crate_and_whoever_stands_on_it() {
    let mut yard = Yard::new("P.....\n......\nbbbbbb", &[(0, 1)]);
    yard.play(Controls::default(), 41);
    assert_eq!(
        (yard.corner(0).x, yard.player.body.feet()),
        (20, Point::new(28, 16))
    );
}

#[test]
fn a_crate_slides_further_on_ice_and_floats_in_water() {
    let [plain, icy] = ["........\n########", "........\niiiiiiii"].map(|art| {
        let mut yard = Yard::new(art, &[(0, 0)]);
        yard.play(Controls::default(), 1);
        yard.solids[0].set_velocity(Velocity::new(fx!(2), Fx::ZERO));
        yard.play(Controls::default(), 60);
        yard.corner(0).x
    });
    assert_eq!((plain, icy), (5, 33));

    let mut pool = Yard::new(".\n~\n~\n~\n#", &[(0, -1)]);
    pool.play(Controls::default(), 400);
    assert!(
        (10..=11).contains(&(pool.solids[0].rect().bottom - 16)),
        "{:?}",
        pool.corner(0)
    );
}

#[test]
fn a_falling_crate_crushes_a_body_under_it() {
    assert!(Yard::new("P\n#", &[(0, -3)]).play(Controls::default(), 60));
}

#[test]
fn a_jump_from_a_crate_keeps_the_velocity_of_the_lift_under_it() {
    let mut yard = Yard::new("P", &[(0, 1)]);
    yard.solids.push(block(0, 32, 32, 8));
    yard.solids[1].set_velocity(Velocity::new(fx!(3), fx!(-6)));
    yard.play(Controls::default(), 5);
    let (from, jump) = (
        yard.player.body.feet(),
        Controls {
            jump: true,
            ..Controls::default()
        },
    );
    yard.play(jump, 1);
    assert_eq!(yard.player.body.velocity.y, fx!(-11.5));
    yard.play(jump, 9);
    assert_eq!(yard.player.body.feet().x - from.x, 33);
}

#[test]
fn a_slow_player_leans_on_a_crate_every_tick_and_gains_no_speed_by_it() {
    let (map, _) = world("###");
    let tuning = Tuning::for_tile(4);
    let solids = [Solid::new_crate(Point::new(10, -4), Size::new(4, 4))];
    let mut player = Player::new(Point::new(8, 0), &tuning);
    for _ in 0..30 {
        assert!(
            player
                .step(&map.with_solids(&solids), &tuning, RIGHT)
                .hit_wall()
        );
        assert!(player.body.velocity.x <= tuning.run_speed);
    }
}

#[test]
fn a_crate_is_blocked_by_the_tiles_on_its_layers() {
    let crates = Layers::from_bits(8);
    for (layers, rests) in [(crates, true), (Layers::DEFAULT, false)] {
        let mut yard = Yard::new("#", &[(0, -1)]);
        yard.map.set(0, 0, Tile::SOLID.blocking(crates));
        yard.solids[0] = yard.solids[0].on_layers(layers);
        yard.play(Controls::default(), 20);
        assert_eq!(yard.corner(0).y == -16, rests);
    }
}

#[test]
fn a_crowd_of_stacks_in_any_order_falls_as_one() {
    let art = format!("{}\n", ".".repeat(60)).repeat(12) + &"#".repeat(60);
    let mut cells: Vec<_> = (0..300).map(|number| (number % 60, number / 60)).collect();
    fastrand::Rng::with_seed(3).shuffle(&mut cells);
    let mut yard = Yard::new(&art, &cells);
    assert!(!yard.play(Controls::default(), 60));
    for (index, &(column, row)) in cells.iter().enumerate() {
        assert_eq!(yard.corner(index), Point::new(16 * column, 16 * (row + 7)));
    }
}
