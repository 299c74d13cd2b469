//! Projectiles, paired with their targets by a spatial index.

use surefoot::{
    Flight, HitBox, HitBoxes, Point, Projectile, Rect, Side, Size, SpatialIndex, Velocity, fx,
};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

const SHOTS: usize = 12;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let centre = world.place(random);
    let inner = [fx!(3), fx!(0), fx!(0.5)].map(|damage_ratio| HitBox {
        rect: Rect::new(
            Point::new(16, 16) + random.point(16),
            random.size(Size::new(16, 16)),
        ),
        damage_ratio,
    });
    let boxes = HitBoxes {
        outer: Rect::new(Point::ZERO, Size::new(48, 48)),
        inner: if random.one_in(4) { &[] } else { &inner },
    };
    let mut target = world.body(random);
    let mut shots = [(); SHOTS].map(|()| shot(random, centre));
    for _ in 0..20 {
        let flights = shots.each_mut().map(|shot| shot.step(&world));
        let index = SpatialIndex::<SHOTS>::new(flights.iter().map(Flight::area)).unwrap();
        for facing in [Side::Left, Side::Right] {
            target.teleport(centre + random.point(100));
            index.overlapping(HitBoxes::place(boxes.outer, &target, facing), |shot| {
                let strike = boxes.strike(&target, facing, &flights[shot]);
                let touch = boxes.touch(&target, facing, shots[shot].body.rect());
                log.observe(shot as i32);
                log.observe([strike, touch]);
                log.case(
                    "the part struck, or none",
                    strike.map_or(3, |strike| strike.part),
                    4,
                );
                log.event("a strike in passing", strike.is_some() && touch.is_none());
                log.event("a touch", touch.is_some());
            });
        }
        for (projectile, flight) in shots.iter_mut().zip(flights) {
            log.observe(projectile.body);
            log.observe(flight.hit);
            log.event("a shot into a tile", flight.hit.is_some());
            if flight.stopped || random.one_in(4) {
                *projectile = shot(random, centre);
            }
        }
        log.end_tick();
    }
}

fn shot(random: &mut Random, centre: Point) -> Projectile {
    let speed = random.mostly(1, 30, 1100);
    let velocity = Velocity::new(random.fx(speed), random.fx(speed));
    Projectile::new(
        centre + random.point(150),
        random.size(Size::new(6, 6)),
        velocity,
    )
}
