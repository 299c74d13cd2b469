//! The player with every optional move, among effects and lifts.

use surefoot::{Controls, Footing, Fx, Player, PlayerState, Terrain, Tuning};

use crate::log::Log;
use crate::random::Random;
use crate::world::{self, World};

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::lively(random);
    let usual = Tuning::for_tile(world.grid().tile_size().height);
    let tuning = Tuning {
        crouch_height: usual.player_height.div_ceil(2),
        wall_slide_speed: usual.climb_speed,
        wall_jumps: random.range(1..=3) as u8,
        dash_speed: usual.max_fall + random.fx(1),
        lift_boost: random.fx(2).abs(),
        ..usual
    };
    let mut player = Player::new(world.place(random), &tuning);
    let mut solids = [world::solid_near(random, &player.body)];
    let mut held = Controls::default();
    for _ in 0..150 {
        held.left ^= random.one_in(20);
        held.right ^= random.one_in(20);
        held.up ^= random.one_in(30);
        held.down ^= random.one_in(if held.down { 10 } else { 30 });
        held.jump ^= random.one_in(8);
        held.dash = random.one_in(60);
        if random.one_in(30) {
            solids[0] = world::solid_near(random, &player.body);
        }
        solids[0].step();
        let (before, terrain) = (player, world.with_solids(&solids));
        let moved = player.step(&terrain, &tuning, held);
        log.observe(player);
        log.observe(moved);
        log.end_tick();

        let (was, is, velocity) = (before.state(), player.state(), player.body.velocity);
        let jumped = velocity.y == -tuning.jump_speed;
        let footing = Footing::under(&player.body, &terrain);
        log.case("the player's state, with every move", is as usize, 9);
        log.event(
            "a wall jump",
            jumped && velocity.x.abs() == tuning.wall_jump_push,
        );
        log.event(
            "a jump from a ladder",
            jumped && was == PlayerState::Climbing,
        );
        log.event("a leap from water", jumped && was == PlayerState::Swimming);
        log.event(
            "a jump boosted by a lift",
            before.body.is_grounded() && velocity.y < -tuning.jump_speed,
        );
        log.event(
            "a crouch for want of room",
            is == PlayerState::Crouching && !held.down,
        );
        log.event(
            "a dash into a wall",
            is == PlayerState::Dashing && moved.hit_wall(),
        );
        log.event("a player on a belt", footing.conveyor != Fx::ZERO);
        log.event("a player on ice", footing.grip < Fx::ONE);
        if moved.stuck {
            player.body.teleport(world.place(random));
        }
    }
}
