//! Seams, exact corners and tunnelling.

use surefoot::{Fx, Point, fx};

use crate::support::scene::Scene;

#[test]
fn a_ceiling_seam_does_not_catch_the_head() {
    let mut scene = Scene::new(
        "######
         P.....",
    )
    .at(0, 30)
    .weightless();
    for tick in 1..40 {
        assert!(!scene.tick(fx!(2)).hit_wall());
        assert_eq!(scene.rect().corner(), Point::new(2 * tick, 16));
    }
}

#[test]
fn a_floor_joint_neither_catches_nor_bumps() {
    for speed in [
        fx!(1 / 256),
        fx!(0.3),
        fx!(1),
        fx!(1.5),
        fx!(15.9),
        fx!(16),
        fx!(40),
    ] {
        let mut scene = Scene::new(
            "P...........
             ############",
        )
        .landed();
        while scene.rect().left < 128 {
            scene.tick(speed);
            assert_eq!((scene.rect().bottom, scene.body.velocity.x), (16, speed));
            assert!(scene.body.is_grounded());
        }
    }
}

#[test]
fn a_body_falls_past_a_corner_that_it_only_touches() {
    let mut scene = Scene::new(
        ".P
         ..
         #.",
    )
    .at(16, 16);
    assert!(!scene.walk(Fx::ZERO, 30).iter().any(|moved| moved.landed()));
    assert!(scene.rect().top > 48 && scene.rect().left == 16);
}

#[test]
fn leaving_a_touching_corner_is_no_hit() {
    let mut scene = Scene::new(
        ".#
         P.",
    )
    .with_body(16, 16);
    assert_eq!(scene.launch(fx!(-2), fx!(-2)), Default::default());
    assert_eq!(scene.rect().corner(), Point::new(-2, 14));
}

#[test]
fn a_body_aimed_at_a_corner_lands_on_it_because_x_moves_first() {
    let mut scene = Scene::new(
        "P.
         .#",
    )
    .with_body(16, 16);
    let moved = scene.launch(fx!(3), fx!(3));
    assert!(moved.landed() && !moved.hit_wall());
    assert_eq!(
        (scene.rect().corner(), moved.unspent),
        (Point::new(3, 0), Point::new(0, 3))
    );
}

#[test]
fn a_fast_fall_ends_exactly_on_the_surface() {
    for floor in ["#", "="] {
        for speed in [fx!(17), fx!(40), fx!(200), fx!(1024), Fx::MAX] {
            let mut scene = Scene::new(&["P", ".", ".", floor, floor].join("\n"));
            assert!((0..3).any(|_| scene.launch(Fx::ZERO, speed).landed()));
            assert_eq!((scene.rect().bottom, scene.body.velocity.y), (48, Fx::ZERO));
        }
    }
}

#[test]
fn a_body_falls_freely_along_a_wall_that_it_pushes() {
    let art = "P#\n.#\n.#\n.#\n.#\n.#";
    let (mut pushing, mut free) = (Scene::new(art), Scene::new(art));
    for _ in 0..20 {
        pushing.tick(fx!(3));
        free.tick(Fx::ZERO);
        assert_eq!(
            (pushing.rect().right, pushing.rect().top),
            (16, free.rect().top)
        );
    }
}

#[test]
fn a_bump_in_the_air_stops_the_rise_and_keeps_the_run() {
    let mut scene = Scene::new(
        "###
         P..",
    );
    assert!(scene.launch(fx!(2), fx!(-5)).hit_ceiling());
    assert_eq!(
        (
            scene.rect().top,
            scene.body.velocity.x,
            scene.body.velocity.y
        ),
        (16, fx!(2), Fx::ZERO)
    );
}

#[test]
fn a_fast_diagonal_keeps_to_its_line() {
    // X then Y in one leg would hit the upper block, and Y then X the lower.
    let mut scene = Scene::new(
        "P...#
         .....
         .....
         .....
         #....",
    );
    assert_eq!(scene.launch(fx!(64), fx!(64)), Default::default());
    assert_eq!(scene.body.feet(), Point::new(72, 80));
}
