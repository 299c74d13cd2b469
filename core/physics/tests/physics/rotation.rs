//! Turning the level a quarter turn, and the body's down with it, turns the result exactly.

use fastrand::Rng;
use surefoot::{
    Body, Controls, Effect, Footing, Patrol, Player, Point, Projectile, Sensors, Side, Size, Tile,
    Tuning, Velocity, Water, fx,
};

use crate::promises::for_bodies_in;
use crate::support::random;
use crate::support::turned::Turned;
use crate::support::world::World;

#[test]
fn a_step_turns_with_the_level_and_its_solids() {
    let (rng, mut events) = (&mut Rng::with_seed(8), [0; 3]);
    for_bodies_in(random::world, |world, _, mut body, mut driver| {
        let (mut world, mut turned) = (world.clone(), Turned::new(world, rng.usize(1..4)));
        let (mut twin, has_solids) = (turned.body(&body), rng.bool());
        for _ in 0..100 {
            driver.drive(&mut body);
            (twin.velocity, twin.assists) = (body.velocity, body.assists);
            if has_solids {
                random::move_solids(rng, &mut world.solids, &body);
                turned.follow_solids(&world);
            }
            let (mut areas, mut twin_areas) = (Vec::new(), Vec::new());
            { body }.step_through(&world, |area| areas.push(turned.rect(area)));
            { twin }.step_through(&turned.world, |area| twin_areas.push(area));
            assert_eq!(areas, twin_areas);

            let (moved, twin_moved) = (body.step(&world), twin.step(&turned.world));
            turned.assert_same((&body, moved), (&twin, twin_moved));
            for (count, happened) in
                events
                    .iter_mut()
                    .zip([moved.landed(), moved.carried != Point::ZERO, moved.crushed])
            {
                *count += u32::from(happened);
            }
        }
    });
    assert!(events.iter().all(|&count| count > 50), "{events:?}");
}

#[test]
fn questions_turn_with_the_level() {
    let rng = &mut Rng::with_seed(9);
    for_bodies_in(wet_world, |world, _, mut body, mut driver| {
        let turned = Turned::new(world, rng.usize(1..4));
        let (mut twin, other) = (turned.body(&body), &turned.world);
        for _ in 0..20 {
            driver.drive(&mut body);
            (twin.velocity, twin.assists) = (body.velocity, body.assists);
            let (mut shot, mut twin_shot) = (Projectile { body }, Projectile { body: twin });
            let target = body
                .rect()
                .moved_by(Point::new(rng.i32(-30..30), rng.i32(-30..30)));
            assert_eq!(
                shot.step(world).reaches(target),
                twin_shot.step(other).reaches(turned.rect(target))
            );
            assert_eq!(turned.rect(shot.body.rect()), twin_shot.body.rect());
            body.step(world);
            twin.step(other);

            let side = Side::ALL[rng.usize(..4)];
            assert_eq!(
                turned.contact(body.contact(world, side)),
                twin.contact(other, side)
            );
            assert_eq!(body.faces_wall(world, side), twin.faces_wall(other, side));
            assert_eq!(
                Sensors::read(&body, world, 2),
                Sensors::read(&twin, other, 2)
            );
            assert_eq!(Footing::under(&body, world), Footing::under(&twin, other));
            assert_eq!(
                Water::submersion(&body, world),
                Water::submersion(&twin, other)
            );
            assert_eq!(turned.point(body.feet()), twin.feet());
            let seat = body
                .ground_under_centre(world)
                .map(|seat| turned.point(seat));
            assert_eq!(seat, twin.ground_under_centre(other));

            let travel = Point::new(rng.i32(-80..80), rng.i32(-80..80));
            let (cast, twin_cast) = (
                body.cast(world, travel),
                twin.cast(other, turned.point(travel)),
            );
            assert_eq!(
                (turned.rect(cast.rect), turned.contact(cast.hit)),
                (twin_cast.rect, twin_cast.hit)
            );
        }
    });
}

#[test]
fn the_player_and_a_patrol_turn_with_the_level() {
    let rng = &mut Rng::with_seed(10);
    let patrol = Patrol {
        turns_at_ledges: true,
        ..Patrol::DEFAULT
    };
    let tuning = Tuning {
        crouch_height: 7,
        wall_jumps: 2,
        dash_speed: fx!(5),
        ..Tuning::default()
    };
    for_bodies_in(wet_world, |world, _, mut monster, _| {
        let turned = Turned::new(world, rng.usize(1..4));
        let mut player = Player::new(monster.feet(), &tuning);
        let (mut twin, mut twin_monster) = (player, turned.body(&monster));
        twin.body = turned.body(&player.body);
        let mut controls = Controls::default();
        for _ in 0..60 {
            random::press(rng, &mut controls);
            let moves = (
                player.step(world, &tuning, controls),
                twin.step(&turned.world, &tuning, controls),
            );
            turned.assert_same((&player.body, moves.0), (&twin.body, moves.1));
            let moves = (
                patrol.step(&mut monster, world),
                patrol.step(&mut twin_monster, &turned.world),
            );
            turned.assert_same((&monster, moves.0), (&twin_monster, moves.1));
        }
    });
}

#[test]
fn another_down_keeps_the_motion_through_the_world_and_not_the_ground() {
    let (world, feet) = crate::support::scene::world("P\n#");
    let mut body = Body::standing_at(feet.unwrap(), Size::new(12, 14));
    body.step(&world);
    body.velocity = Velocity::new(fx!(3), fx!(1));
    body.set_down(Side::Down);
    assert!(body.is_grounded());

    let rect = body.rect();
    body.set_down(Side::Right);
    assert_eq!((body.rect(), body.is_grounded()), (rect, false));
    assert_eq!(body.world_velocity(), Velocity::new(fx!(3), fx!(1)));
    assert_eq!(body.velocity, Velocity::new(fx!(-1), fx!(3)));
}

/// A world with water, ladders and conveyors.
fn wet_world(rng: &mut Rng) -> World {
    let mut world = random::world(rng);
    for tile in &mut world.tiles {
        *tile = match (*tile == Tile::EMPTY, rng.u8(..8)) {
            (true, 0) => Tile::WATER,
            (true, 1) => Tile::LADDER,
            (false, 0) => tile.with_effect(Effect::Conveyor(fx!(1.5))),
            _ => *tile,
        };
    }
    world
}
