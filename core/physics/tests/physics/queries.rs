//! Casts, triggers, sensors and the ground under the centre.

use fastrand::Rng;
use surefoot::{
    Body, Effect, Fx, Obstacle, Point, Rect, Sensors, Side, Size, Terrain, WORLD_LIMIT, cast_ray,
    fx,
};

use crate::support::random::{self, spread};
use crate::support::scene::{Scene, block, world};

/// Each pixel step of a straight move, worked out in wide integers.
pub(crate) fn steps(travel: Point) -> impl Iterator<Item = (Side, Point)> {
    let count =
        u128::from(travel.x.unsigned_abs().max(travel.y.unsigned_abs())).next_power_of_two();
    let has_stepped = move |length: i32, n: u128| {
        let at = |n| (2 * u128::from(length.unsigned_abs()) * n + count) / (2 * count);
        at(n) != at(n - 1)
    };
    let x = (
        if travel.x < 0 {
            Side::Left
        } else {
            Side::Right
        },
        Point::new(travel.x.signum(), 0),
    );
    let y = (
        if travel.y < 0 { Side::Up } else { Side::Down },
        Point::new(0, travel.y.signum()),
    );
    (1..=count)
        .flat_map(move |n| {
            [
                has_stepped(travel.x, n).then_some(x),
                has_stepped(travel.y, n).then_some(y),
            ]
        })
        .flatten()
}

#[test]
fn a_cast_ends_where_single_pixel_steps_would() {
    let mut hits = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random::world(rng);
        for _ in 0..30 {
            let mut body = random::body(rng, &world);
            body.assists.drop_through = rng.bool();
            random::move_solids(rng, &mut world.solids, &body);
            let mut length = || (spread(rng, 1, 600) - 1) * rng.i32(-1..=1);
            let travel = Point::new(length(), length());
            let cast = body.cast(&world, travel);

            let (is_free, start) = (body.is_free(&world), body);
            let hit = steps(travel)
                .take_while(|_| is_free)
                .find_map(|(side, step)| {
                    let contact = body.contact(&world, side);
                    if contact.is_none() {
                        body.teleport(body.rect().corner() + step);
                    }
                    contact
                });
            assert_eq!(
                (cast.rect, cast.hit, cast.stuck),
                (body.rect(), hit, !is_free),
                "seed {seed}: {start:?} by {travel:?}"
            );
            assert_eq!(
                cast.arrived(),
                is_free && cast.rect == start.rect().moved_by(travel)
            );
            hits += u32::from(hit.is_some());

            if world.solids.is_empty() {
                let mut twin = Body::new(
                    Point::new(-start.rect().right, start.rect().top),
                    start.size(),
                );
                (twin.assists, twin.layers) = (start.assists, start.layers);
                assert_eq!(
                    twin.cast(&world.mirrored(), Point::new(-travel.x, travel.y))
                        .rect
                        .left,
                    -cast.rect.right
                );
            }
        }
    }
    assert!(hits > 1000, "only {hits} hits");
}

#[test]
fn the_longest_rays_equal_wide_integer_arithmetic_and_stop_at_the_edge_of_the_world() {
    let (map, _) = world(".");
    let (from, to) = (
        Point::new(-WORLD_LIMIT, WORLD_LIMIT),
        Point::new(WORLD_LIMIT, 12_345 - WORLD_LIMIT),
    );
    let across = cast_ray(&map, from, to);
    assert!(across.arrived() && across.rect.corner() == to);

    let travel = Point::new(i32::MIN, i32::MAX / 3);
    let mut edge = Point::ZERO;
    for (_, step) in steps(travel) {
        if (edge + step).x < -WORLD_LIMIT {
            break;
        }
        edge = edge + step;
    }
    let lost = cast_ray(&map, Point::ZERO, travel);
    assert_eq!((lost.rect.corner(), lost.stuck), (edge, true));
}

#[test]
fn a_ray_meets_slopes_one_ways_and_solids() {
    let (map, _) = world("..=.\n./..");
    let solids = [block(50, 20, 3, 3)];
    let ray = |from: (i32, i32), to: (i32, i32)| {
        let cast = cast_ray(
            &map.with_solids(&solids),
            Point::new(from.0, from.1),
            Point::new(to.0, to.1),
        );
        (cast.rect.corner(), cast.hit.map(|hit| hit.obstacle))
    };
    assert_eq!(
        ray((0, 24), (40, 24)),
        (Point::new(22, 24), Some(Obstacle::Tile(Point::new(1, 1))))
    );
    assert_eq!(
        ray((40, -9), (40, 9)),
        (Point::new(40, -1), Some(Obstacle::Tile(Point::new(2, 0))))
    );
    assert_eq!(ray((40, 9), (40, -9)), (Point::new(40, -9), None));
    assert_eq!(ray((20, 1), (60, 1)), (Point::new(60, 1), None));
    assert_eq!(
        ray((99, 21), (40, 21)),
        (Point::new(53, 21), Some(Obstacle::Solid(0)))
    );
    assert!(
        map.with_solids(&solids)
            .solids_in(Rect::new(Point::new(52, 22), Size::new(9, 9)))
            .map(|(index, _)| index)
            .eq([0])
    );
}

#[test]
fn no_speed_skips_a_coin_on_a_hill_or_takes_one_that_was_only_near() {
    let Scene { map, mut body, .. } = Scene::new(
        r"P./#\..^..
          ##########",
    )
    .landed();
    let coin = |x, y| Rect::new(Point::new(x, y), Size::new(1, 1));
    let coins = [coin(56, -14), coin(56, -15), coin(10, -5)];
    let (mut taken, mut is_hurt) = ([false; 3], false);
    body.velocity.x = fx!(140);
    body.step_through(&map, |area| {
        is_hurt |= map.has_effect(area, Effect::Hazard);
        taken
            .iter_mut()
            .zip(coins)
            .for_each(|(taken, coin)| *taken |= coin.overlaps(area));
    });
    assert_eq!((taken, is_hurt), ([true, false, false], true));
    assert!(!map.has_effect(body.rect(), Effect::Hazard));
}

#[test]
fn the_ground_under_the_centre_is_on_a_slope_but_not_below_a_step() {
    let ground = |art, x| {
        let scene = Scene::new(art).at(x - 6, -1).landed();
        scene
            .body
            .ground_under_centre(&scene.map)
            .map(|ground| ground.y - scene.rect().bottom)
    };
    assert_eq!(ground("###", 24), Some(0));
    assert_eq!(
        [
            ground("./#\n###", 24),
            ground("#\\.\n###", 24),
            ground(".u.\n###", 24)
        ],
        [Some(5); 3]
    );
    assert_eq!(ground("\\/.\n###", 16), Some(5));
    assert_eq!([ground("#..\n###", 20), ground("#_.\n###", 20)], [None; 2]);
    let falling = Scene::new("P\n.\n#");
    assert_eq!(falling.body.ground_under_centre(&falling.map), None);
}

#[test]
fn sensors_feel_a_wall_but_not_a_slope_and_each_has_its_own_flag() {
    let read = |scene: &Scene, offset| Sensors::read(&scene.body, &scene.map, offset);
    let standing = Sensors {
        foot: true,
        ..Sensors::default()
    };
    let mut ramp = Scene::new("P./#\n####").landed();
    ramp.walk(fx!(1), 28);
    assert_eq!(read(&ramp, 2), standing);
    assert_eq!(
        read(&ramp, 0),
        Sensors {
            right: [false, false, true],
            ..standing
        }
    );

    let mut kerb = Scene::new("_P\n##").landed();
    kerb.walk(fx!(-1), 9);
    assert_eq!(
        read(&kerb, 2),
        Sensors {
            left: [false, true, true],
            ..standing
        }
    );

    let mut under = Scene::new("#\nP\n.");
    under.launch(Fx::ZERO, fx!(-5));
    assert_eq!(
        read(&under, 2),
        Sensors {
            head: true,
            ..Sensors::default()
        }
    );

    let teetering = Scene::new("#.").at(13, 0).landed();
    assert_eq!(read(&teetering, 2), Sensors::default());
    let places = Sensors::around(&teetering.body, &teetering.map, 2);
    assert_eq!(
        (
            places.foot.corner(),
            places.foot.width(),
            places.right[2].corner()
        ),
        (Point::new(18, 0), 2, Point::new(25, -3))
    );
}
