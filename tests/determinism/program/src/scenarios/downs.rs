//! Bodies and players that fall toward each side, among solids that move and face any way.

use core::array;

use surefoot::{Controls, Obstacle, Player, Sensors, Side, Solid, Terrain, Tuning};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let mut body = world.body(random);
    let tuning = Tuning::for_tile(world.grid().tile_size().height);
    let mut player = Player::new(body.feet(), &tuning);
    let mut solids: [Solid; 3] = array::from_fn(|_| world::solid_near(random, &body));

    for tick in 0..40 {
        if tick == 0 || random.one_in(20) {
            body.set_down(random.pick(&Side::ALL));
            player.body.set_down(body.down());
        }
        if random.one_in(5) {
            let solid = world::solid_near(random, &body);
            let one_way = solid.facing(random.pick(&Side::ALL));
            solids[random.range(0..=2) as usize] = random.pick(&[solid, one_way]);
        }
        solids.iter_mut().for_each(Solid::step);
        let terrain = world.with_solids(&solids);
        let was_grounded = body.is_grounded();
        world::drive(random, &mut body);
        let moved = body.step(&terrain);
        let held = Controls {
            right: tick < 20,
            left: tick > 25,
            jump: random.one_in(4),
            ..Controls::default()
        };
        log.observe([moved, player.step(&terrain, &tuning, held)]);
        log.observe(body);
        log.observe(player);
        log.observe(body.world_velocity());
        log.observe(body.ground_under_centre(&terrain));
        for is_lit in Sensors::read(&body, &terrain, 2) {
            log.observe(is_lit);
        }
        log.end_tick();

        let down = body.down() as usize;
        match moved.floor.map(|floor| floor.obstacle) {
            Some(Obstacle::Tile(_)) => log.case("the down of a landing on a tile", down, 4),
            Some(Obstacle::Solid(_)) => log.case("the down of a landing on a solid", down, 4),
            None => {}
        }
        if was_grounded && moved.carried.x != 0 {
            log.case("the down of a rider", down, 4);
        }
        if moved.crushed {
            log.case("the down of a crushed body", down, 4);
        }
        if moved.stuck {
            body.teleport(world.place(random));
            player.body.teleport(body.rect().corner());
        }
    }
}
