//! No value makes any part of the world panic or overflow.

use fastrand::Rng;
use surefoot::{
    Activation, Body, Controls, Crates, Edit, Edits, Effect, Footing, Fx, HitBox, HitBoxes, Patrol,
    Player, Point, Projectile, Rect, Sensors, Side, Size, Solid, SpatialIndex, Terrain, Tile,
    Track, Tuning, Velocity, WORLD_LIMIT, Water, cast_ray,
};

use crate::support::random;
use crate::support::world::World;

fn number(rng: &mut Rng) -> i32 {
    let anchors = [i32::MIN, -WORLD_LIMIT, 0, 0, 0, 0, WORLD_LIMIT, i32::MAX];
    let nudge = rng.i32(-40..=40) >> rng.u8(..8);
    rng.choice(anchors).unwrap().saturating_add(nudge)
}

fn point(rng: &mut Rng) -> Point {
    Point::new(number(rng), number(rng))
}

fn fraction(rng: &mut Rng) -> Fx {
    Fx::from_bits(number(rng))
}

fn velocity(rng: &mut Rng) -> Velocity {
    Velocity::new(fraction(rng), fraction(rng))
}

/// Work grows with area, so only one side is ever long.
fn size(rng: &mut Rng) -> Size {
    let sizes = [(0, 0), (1, 1), (12, 14), (40, 40), (1, 2000), (2000, 1)];
    let (width, height) = rng.choice(sizes).unwrap();
    Size::new(width, height)
}

/// Often inside out.
fn rect(rng: &mut Rng) -> Rect {
    let [left, top, right, bottom] = [(); 4].map(|()| number(rng));
    Rect {
        left,
        top,
        right,
        bottom,
    }
}

fn water(rng: &mut Rng) -> Water {
    Water {
        buoyancy: fraction(rng),
        drag: fraction(rng),
    }
}

fn effect(rng: &mut Rng) -> Effect {
    let (belt, ice) = (Effect::Conveyor(fraction(rng)), Effect::Ice(fraction(rng)));
    rng.choice([belt, ice, Effect::Water, Effect::Ladder, Effect::Hazard])
        .unwrap()
}

fn controls(rng: &mut Rng) -> Controls {
    let [left, right, up, down, jump, dash] = [(); 6].map(|()| rng.bool());
    Controls {
        left,
        right,
        up,
        down,
        jump,
        dash,
    }
}

fn world(rng: &mut Rng) -> World {
    let mut world = random::world(rng);
    for tile in &mut world.tiles {
        tile.effect = effect(rng);
    }
    for _ in 0..4 {
        let make = rng.choice([Solid::new, Solid::new_crate]).unwrap();
        let mut solid = make(point(rng), size(rng));
        solid.effect = effect(rng);
        solid.set_velocity(velocity(rng));
        world
            .solids
            .push(if rng.bool() { solid.one_way() } else { solid });
    }
    world
}

fn tuning(rng: &mut Rng) -> Tuning {
    let Size { width, height } = size(rng);
    Tuning {
        player_width: width,
        player_height: height,
        run_speed: fraction(rng),
        run_acceleration: fraction(rng),
        braking: fraction(rng),
        air_control: fraction(rng),
        gravity: fraction(rng),
        max_fall: fraction(rng),
        jump_speed: fraction(rng),
        jump_cut: fraction(rng),
        coyote_ticks: rng.choice([0, 255]).unwrap(),
        jump_buffer_ticks: rng.choice([0, 255]).unwrap(),
        lift_boost: fraction(rng),
        crouch_height: rng.choice([0, 1, 100]).unwrap(),
        crouch_speed: fraction(rng),
        wall_slide_speed: fraction(rng),
        wall_jumps: rng.choice([0, 255]).unwrap(),
        wall_jump_push: fraction(rng),
        dash_speed: fraction(rng),
        dash_ticks: rng.choice([0, 1, 255]).unwrap(),
        swim_speed: fraction(rng),
        water: water(rng),
        climb_speed: fraction(rng),
        assists: random::assists(rng),
    }
}

/// Moves the solids, and then the player and a monster in its place.
fn play(rng: &mut Rng, world: &mut World, track: &mut Track, player: &mut Player) {
    let mut solids = std::mem::take(&mut world.solids);
    let points = [(); 3].map(|()| point(rng));
    track.step(&mut solids[0], fraction(rng), |index| {
        points.get(index).copied()
    });
    solids[1].move_to(point(rng));
    solids[2].step();
    let [gravity, max_fall, speed, friction] = [(); 4].map(|()| fraction(rng));
    let crates = Crates {
        gravity,
        max_fall,
        push_speed: speed,
        friction,
        water: water(rng),
    };
    crates.step(world, &mut solids, |_, _| {});
    world.solids = solids;

    let patrol = Patrol {
        speed,
        gravity,
        max_fall,
        turns_at_ledges: rng.bool(),
        rides_conveyors: true,
    };
    let mut monster = player.body;
    let walked = patrol.step(&mut monster, world);
    assert!(walked.stuck || walked.crushed || is_free_or_gone(&monster, world));
    let moved = player.step_through(world, &tuning(rng), controls(rng), |_| {});
    assert!(moved.stuck || moved.crushed || is_free_or_gone(&player.body, world));
    crates.push(&mut world.solids, &moved);
}

fn is_free_or_gone(body: &Body, world: &World) -> bool {
    let Point { x, y } = body.rect().corner();
    body.is_free(world) || x.unsigned_abs().max(y.unsigned_abs()) > WORLD_LIMIT.unsigned_abs()
}

fn ask(rng: &mut Rng, world: &World, mut body: Body) {
    Sensors::read(&body, world, rng.choice([0, 2, u16::MAX]).unwrap());
    Footing::under(&body, world);
    body.ground_under_centre(world);
    world.has_effect(body.rect(), effect(rng));
    Activation::around(rect(rng), Size::new(u16::MAX, 0)).is_awake(&body);
    assert!((Fx::ZERO..=Fx::ONE).contains(&Water::submersion(&body, world)));
    water(rng).act_on(&mut body, fraction(rng), fraction(rng));

    let inner = [HitBox {
        rect: rect(rng),
        damage_ratio: fraction(rng),
    }];
    let boxes = HitBoxes {
        outer: rect(rng),
        inner: &inner,
    };
    let flight = Projectile { body }.step(world);
    flight.reaches(rect(rng));
    for facing in Side::ALL {
        boxes.strike(&body, facing, &flight);
        boxes.touch(&body, facing, rect(rng));
    }
    let _ = body.resize(world, size(rng));
}

#[test]
fn no_value_overflows_a_controller_or_a_query() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..600 {
        let (mut world, mut track) = (world(rng), Track::START);
        let feet = [point(rng), world.solids[rng.usize(..4)].rect().corner()];
        let scaled = Tuning::for_tile(rng.choice([0, 1, u16::MAX]).unwrap());
        assert!(scaled.player_width > 0);
        let mut player = Player::new(rng.choice(feet).unwrap(), &tuning(rng));
        player.body.velocity = velocity(rng);
        for _ in 0..5 {
            play(rng, &mut world, &mut track, &mut player);
            ask(rng, &world, player.body);
        }
        cast_ray(&world, point(rng), point(rng));
    }
}

#[test]
fn any_cell_can_be_edited_and_any_rectangle_indexed() {
    let rng = &mut Rng::with_seed(4);
    let world = world(rng);
    for _ in 0..2000 {
        let (mut edits, cell) = (Edits::<1>::new(), point(rng));
        if edits
            .set(&world, cell, Edit::CopyOf(point(rng)), [rect(rng)])
            .is_ok()
        {
            edits.set(&world, cell, Edit::Cleared, [rect(rng)]).unwrap();
            assert_eq!(edits.over(&world).tile(cell.x, cell.y), Tile::EMPTY);
        }

        let (rects, area) = ([(); 8].map(|()| rect(rng)), rect(rng));
        let mut found = Vec::new();
        SpatialIndex::<8>::new(rects)
            .unwrap()
            .overlapping(area, |item| found.push(item));
        found.sort_unstable();
        assert!(
            found
                .into_iter()
                .eq((0..8).filter(|&item| rects[item].overlaps(area)))
        );
    }
}

/// The workspace's tests turn the feature on.
#[cfg(feature = "serde")]
#[test]
fn a_snapshot_restores_exactly_and_a_damaged_one_overflows_nothing() {
    type Snapshot = ([Solid; 4], Track, Player);
    let rng = &mut Rng::with_seed(5);
    let mut restored = 0;
    for _ in 0..300 {
        let (mut world, mut track) = (world(rng), Track::START);
        let mut player = Player::new(world.solids[0].rect().corner(), &Tuning::default());
        play(rng, &mut world, &mut track, &mut player);
        let whole: Snapshot = (world.solids[..].try_into().unwrap(), track, player);
        let bytes = postcard::to_slice(&whole, &mut [0; 1024]).unwrap().to_vec();
        assert_eq!(postcard::from_bytes(&bytes), Ok(whole));

        for _ in 0..30 {
            // One byte becomes the encoding of an extreme number.
            let (mut bytes, at) = (bytes.clone(), rng.usize(..bytes.len()));
            let damage = postcard::to_slice(&number(rng), &mut [0; 5])
                .unwrap()
                .to_vec();
            bytes.splice(at..=at, damage);
            if let Ok((solids, mut track, mut player)) = postcard::from_bytes::<Snapshot>(&bytes) {
                world.solids = solids.into();
                player.body.preview(&world);
                ask(rng, &world, player.body);
                play(rng, &mut world, &mut track, &mut player);
                restored += 1;
            }
        }
    }
    assert!(restored > 1000, "{restored}");
}

#[cfg(feature = "serde")]
#[test]
fn a_solid_underfoot_overflows_nothing_whichever_of_its_stored_numbers_is_wrong() {
    let mut world = crate::support::scene::world(".").0;
    let mut lift = Solid::new(Point::new(-20, 0), Size::new(40, 8)).one_way();
    lift.move_to(Point::new(-19, 1));
    let bytes = postcard::to_slice(&lift, &mut [0; 256]).unwrap().to_vec();
    let mut restored = 0;
    for (at, wrong) in (0..bytes.len()).flat_map(|at| [(at, i32::MIN), (at, i32::MAX)]) {
        let mut bytes = bytes.clone();
        bytes.splice(
            at..=at,
            postcard::to_slice(&wrong, &mut [0; 5]).unwrap().to_vec(),
        );
        if let Ok(solid) = postcard::from_bytes(&bytes) {
            world.solids = vec![solid];
            let mut rider = Body::standing_at(Point::ZERO, Size::new(12, 14));
            rider.step(&world);
            assert!(rider.is_free(&world));
            restored += 1;
        }
    }
    assert!(restored >= 8, "{restored}");
}
