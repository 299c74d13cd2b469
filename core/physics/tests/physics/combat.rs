//! Projectiles, hit boxes and finding pairs.

use fastrand::Rng;
use surefoot::{
    Body, Full, Fx, HitBox, HitBoxes, Point, Projectile, Rect, Side, Size, SpatialIndex, Velocity,
    fx,
};

use crate::queries::steps;
use crate::support::random::spread;
use crate::support::scene::world;

const fn rect(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
    Rect {
        left,
        top,
        right,
        bottom,
    }
}

/// A shield in front, and a weak spot behind it.
const KNIGHT: HitBoxes = HitBoxes {
    outer: rect(0, 0, 32, 48),
    inner: &[
        HitBox {
            rect: rect(0, 8, 8, 48),
            damage_ratio: fx!(2),
        },
        HitBox {
            rect: rect(24, 8, 32, 48),
            damage_ratio: fx!(0),
        },
    ],
};

fn shot(x: i32, y: i32, speed: Fx) -> Projectile {
    Projectile::new(
        Point::new(x, y),
        Size::new(2, 2),
        Velocity::new(speed, Fx::ZERO),
    )
}

#[test]
fn the_first_inner_box_on_the_way_takes_the_blow_whichever_way_the_target_faces() {
    let (map, _) = world(".");
    let knight = Body::new(Point::new(100, 0), Size::new(32, 48));
    let ratio = |mut shot: Projectile, facing| {
        KNIGHT
            .strike(&knight, facing, &shot.step(&map))
            .map(|strike| strike.damage_ratio)
    };
    assert_eq!(ratio(shot(0, 20, fx!(1000)), Side::Right), Some(fx!(2)));
    assert_eq!(ratio(shot(0, 20, fx!(1000)), Side::Left), Some(fx!(0)));
    assert_eq!(ratio(shot(500, 20, fx!(-1000)), Side::Right), Some(fx!(0)));
    assert_eq!(
        ratio(shot(0, 2, fx!(1000)), Side::Right),
        None,
        "through the outer box alone"
    );
    assert_eq!(
        ratio(shot(0, 20, fx!(98)), Side::Right),
        None,
        "it only touches"
    );

    let plain = HitBoxes {
        inner: &[],
        ..KNIGHT
    };
    assert_eq!(
        plain
            .touch(&knight, Side::Left, rect(131, 0, 140, 1))
            .map(|strike| strike.damage_ratio),
        Some(Fx::ONE)
    );
    assert_eq!(
        KNIGHT
            .touch(&knight, Side::Left, rect(131, 9, 140, 10))
            .map(|strike| strike.part),
        Some(0)
    );
}

#[test]
fn a_wall_shields_what_is_behind_it_and_a_one_way_does_not() {
    for (art, stopped) in [("..#", true), ("..=", false)] {
        let mut shot = shot(0, 0, fx!(500));
        let flight = shot.step(&world(art).0);
        assert_eq!((flight.stopped, flight.hit.is_some()), (stopped, stopped));
        assert_eq!(flight.reaches(rect(48, 0, 60, 9)), (!stopped).then_some(47));
        assert_eq!(flight.area(), rect(0, 0, if stopped { 32 } else { 502 }, 2));
    }
}

#[test]
fn a_flight_reaches_a_target_at_the_step_that_single_pixels_would() {
    let (rng, map) = (&mut Rng::with_seed(6), world(".").0);
    let mut reached = 0;
    for _ in 0..20_000 {
        let travel = Point::new(rng.i32(-60..60), rng.i32(-60..60));
        let size = |rng: &mut Rng| Size::new(spread(rng, 1, 30) as u16, spread(rng, 1, 30) as u16);
        let target = Rect::new(Point::new(rng.i32(-40..30), rng.i32(-40..30)), size(rng));
        let mut shot = Projectile::new(
            Point::ZERO,
            size(rng),
            Velocity::new(Fx::from_int(travel.x), Fx::from_int(travel.y)),
        );
        let start = shot.body.rect();
        let places = steps(travel).scan(start, |rect, (_, step)| {
            *rect = rect.moved_by(step);
            Some(*rect)
        });
        let expected = [start]
            .into_iter()
            .chain(places)
            .position(|rect| rect.overlaps(target));
        assert_eq!(
            shot.step(&map).reaches(target),
            expected.map(|steps| steps as u32)
        );
        reached += u32::from(expected.is_some());
    }
    assert!(reached > 2000);
}

#[test]
fn the_index_finds_exactly_the_overlapping_rectangles_once_each() {
    let rng = &mut Rng::with_seed(7);
    let mut pairs = 0;
    for _ in 0..200 {
        let (extent, longest) = (spread(rng, 50, 400_000), spread(rng, 2, 3000));
        let any = |rng: &mut Rng| match rng.u8(..50) {
            0 => rect(i32::MIN, rng.i32(-extent..extent), i32::MAX, i32::MAX),
            1 => rect(5, 5, 0, 0),
            _ => {
                let corner = Point::new(rng.i32(-extent..extent), rng.i32(-extent..extent));
                Rect::new(
                    corner,
                    Size::new(
                        spread(rng, 1, longest) as u16,
                        spread(rng, 1, longest) as u16,
                    ),
                )
            }
        };
        let rects: Vec<_> = (0..rng.usize(..=200)).map(|_| any(rng)).collect();
        let index = SpatialIndex::<200>::new(rects.iter().copied()).unwrap();
        for _ in 0..200 {
            let (area, mut found) = (any(rng), Vec::new());
            index.overlapping(area, |item| found.push(item));
            found.sort_unstable();
            assert!(
                (0..rects.len())
                    .filter(|&item| rects[item].overlaps(area))
                    .eq(found.iter().copied())
            );
            pairs += found.len();
        }
    }
    assert!(pairs > 10_000);
}

#[test]
fn a_full_index_says_so() {
    let rects = [rect(0, 0, 1, 1), rect(1, 1, 2, 2)];
    assert_eq!(SpatialIndex::<1>::new(rects).err(), Some(Full(rects[1])));
}
