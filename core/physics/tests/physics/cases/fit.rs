//! Exact fits, large and tiny bodies, and bodies that start inside.

use surefoot::{Fx, NoRoom, Point, Size, Velocity, fx};

use crate::support::scene::Scene;

#[test]
fn a_body_fits_a_hole_of_exactly_its_size() {
    for (width, enters) in [(16, true), (17, false)] {
        let mut scene = Scene::new(
            ".P.
             #.#
             #.#",
        )
        .with_body(width, 16);
        scene.walk(Fx::ZERO, 20);
        assert_eq!(scene.rect().bottom > 16, enters);
    }
}

#[test]
fn a_body_rests_exactly_on_the_pixel_from_any_fraction() {
    for fraction in 0..64 {
        let mut scene = Scene::new("P\n.\n#");
        scene.launch(Fx::ZERO, Fx::from_bits(fraction << 10));
        let mut scene = scene.landed();
        scene.walk(Fx::ZERO, 1000);
        assert_eq!(
            (scene.rect().bottom, scene.body.remainder()),
            (32, Velocity::ZERO)
        );
    }
}

#[test]
fn no_corner_of_a_block_leaks() {
    for left in [-15, -14, 14, 15] {
        for (bottom, speed, stops_at) in [(-8, fx!(32), 0), (40, fx!(-32), 32)] {
            let mut scene = Scene::new("#").with_body(16, 16).at(left, bottom);
            scene.launch(Fx::ZERO, speed);
            assert_eq!((scene.rect().left, scene.rect().bottom), (left, stops_at));
        }
    }
}

#[test]
fn a_large_body_does_not_miss_a_tile_at_its_middle() {
    let mut tall = Scene::new("....\n...#\nP...").with_body(12, 48);
    assert!(tall.launch(fx!(60), Fx::ZERO).hit_wall());
    assert_eq!(tall.rect().right, 48);

    let wide = Scene::new(".P.\n...\n.#.").with_body(48, 12).landed();
    assert_eq!(wide.rect().bottom, 32);
}

#[test]
fn a_tiny_body_does_not_slip_between_tiles() {
    for side in [1, 2] {
        for bottom in 14..=19 {
            let mut blocks = Scene::new(".#\n.#").with_body(side, side).at(12, bottom);
            assert!(blocks.launch(fx!(5), Fx::ZERO).hit_wall());
            assert_eq!(blocks.rect().right, 16);
        }
        // The two ramps meet only at a corner, with nothing behind them.
        for left in 12..=19 {
            let mut ramps = Scene::new("./\n/.").with_body(side, side).at(left, 4);
            for _ in 0..6 {
                ramps.launch(fx!(1), fx!(5));
                assert!(ramps.rect().right + ramps.rect().bottom <= 32);
            }
        }
    }
}

#[test]
fn a_body_spawned_in_the_ground_is_pushed_out_or_reported_stuck() {
    let mass = ["#####"; 5].join("\n");
    for depth in [1, 8, 16] {
        let mut scene = Scene::new(&mass).at(34, depth);
        assert!(scene.tick(Fx::ZERO).pushed_out);
        assert_eq!(scene.body.feet(), Point::new(40, 0));
        assert!(scene.is_at_rest(Fx::ZERO));
    }
    let mut buried = Scene::new(&mass).at(34, 47);
    assert!(buried.walk(fx!(2), 100).iter().all(|moved| moved.stuck));
    assert_eq!(
        (buried.body.feet(), buried.body.velocity),
        (Point::new(40, 47), Velocity::ZERO)
    );
}

#[test]
fn a_body_in_a_wall_leaves_by_the_nearer_side_and_never_picks_between_equals() {
    let pillar = ["#"; 5].join("\n");
    let mut nearer_left = Scene::new(&pillar).at(-9, 47);
    assert!(nearer_left.tick(Fx::ZERO).pushed_out);
    assert_eq!(nearer_left.rect().right, 0);
    assert!(Scene::new(&pillar).at(2, 47).tick(Fx::ZERO).stuck);
}

#[test]
fn growing_in_a_low_gap_is_refused() {
    let Scene { map, mut body, .. } = Scene::new("###\n.P.\n###").landed();
    let before = body;
    assert_eq!(
        (body.resize(&map, Size::new(12, 28)), body),
        (Err(NoRoom), before)
    );
    assert_eq!(body.resize(&map, Size::new(20, 16)), Ok(()));
    assert_eq!(
        (body.feet(), body.rect().top, body.is_grounded()),
        (before.feet(), 16, true)
    );
}
