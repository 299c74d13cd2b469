//! Each tick is played again without one of the assists, to show that every assist has work to do.

use surefoot::{Assists, Velocity, fx};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

type TurnOff = fn(&mut Assists);

const ASSISTS: &[(&str, TurnOff)] = &[
    ("help from step_height", |assists| assists.step_height = 0),
    ("help from corner_correction", |assists| {
        assists.corner_correction = 0
    }),
    ("help from ledge_inset", |assists| assists.ledge_inset = 0),
    ("help from ledge_grace", |assists| assists.ledge_grace = 0),
    ("help from edge_slide", |assists| assists.edge_slide = 0),
    ("help from push_out", |assists| assists.push_out = 0),
    ("help from drop_through", |assists| {
        assists.drop_through = false
    }),
];

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let mut body = world.body(random);
    for _ in 0..60 {
        body.velocity.y += fx!(0.5);
        if random.one_in(6) {
            body.velocity = Velocity::new(random.fx(5), random.fx(10));
        }
        let (name, turn_off) = random.pick(ASSISTS);
        let mut assists = world::assists(random);
        let mut unaided = body;
        let moved = body.step_with(&world, assists);
        turn_off(&mut assists);
        log.observe([moved, unaided.step_with(&world, assists)]);
        log.observe([body, unaided]);
        log.end_tick();

        log.event(name, body != unaided);
        if moved.stuck {
            body.teleport(world.place(random));
        }
    }
}
