//! The eight sensors, and the ground under a body's centre.

use surefoot::Sensors;

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let mut body = world.body(random);
    let offset = random.mostly(0, 4, u16::MAX.into()) as u16;
    for _ in 0..40 {
        world::drive(random, &mut body);
        let moved = body.step(&world);
        let places = Sensors::around(&body, &world, offset).into_iter();
        for (sensor, (place, feels)) in places.zip(Sensors::read(&body, &world, offset)).enumerate()
        {
            log.observe(place);
            log.observe(feels);
            log.case(
                "each sensor off and on",
                sensor * 2 + usize::from(feels),
                16,
            );
        }
        let seat = body.ground_under_centre(&world);
        log.observe(seat);
        log.end_tick();

        log.event(
            "a seat below the feet",
            seat.is_some_and(|seat| seat != body.feet()),
        );
        log.event("standing over a drop", body.is_grounded() && seat.is_none());
        if moved.stuck {
            body.teleport(world.place(random));
        }
    }
}
