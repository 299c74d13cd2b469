//! The player, with random tuning and buttons.

use surefoot::{Controls, Fx, Player, PlayerState, Terrain, Tuning, fx};

use crate::log::Log;
use crate::random::Random;
use crate::world::World;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let world = World::new(random);
    let tuning = tuning(random, log, &world);
    let mut player = Player::new(world.place(random), &tuning);
    let mut held = Controls::default();
    for _ in 0..200 {
        let (before, was_held) = (player, held);
        held.left ^= random.one_in(20);
        held.right ^= random.one_in(20);
        held.jump ^= random.one_in(8);
        held.down = random.one_in(30);
        let moved = player.step(&world, &tuning, held);
        log.observe(player);
        log.observe(moved);
        log.end_tick();

        let (was, is) = (before.body.velocity.y, player.body.velocity.y);
        let jumped = was >= Fx::ZERO && is < Fx::ZERO;
        let rising = player.state() == PlayerState::Jumping;
        log.case("the player's state", player.state() as usize, 4);
        log.event(
            "a jump from the ground",
            jumped && before.body.is_grounded(),
        );
        log.event(
            "a jump in coyote time",
            jumped && !before.body.is_grounded(),
        );
        log.event("a buffered jump", jumped && was_held.jump);
        log.event("a jump cut short", rising && is > was + tuning.gravity);
        log.event("terminal velocity", is == tuning.max_fall);
        log.event(
            "top running speed",
            player.body.velocity.x == tuning.run_speed,
        );
        log.event("a run into a wall", moved.hit_wall());
        log.event(
            "a drop",
            held.down && before.body.is_grounded() && is > Fx::ZERO,
        );
        if moved.stuck {
            player.body.teleport(world.place(random));
        }
    }
}

fn tuning(random: &mut Random, log: &mut Log<'_>, world: &World) -> Tuning {
    let mut tuning = Tuning::for_tile(world.grid().tile_size().height);
    // Naming them here keeps these hashes the same when `Tuning::NAMES` grows.
    let fractions = [
        "run_speed",
        "run_acceleration",
        "braking",
        "air_control",
        "gravity",
        "max_fall",
        "jump_speed",
        "jump_cut",
    ];
    let counts = [
        "player_width",
        "player_height",
        "coyote_ticks",
        "jump_buffer_ticks",
    ];
    let changes = [
        (random.pick(&fractions), random.fx(2) + fx!(1.5)),
        (random.pick(&counts), Fx::from_int(random.range(0..=20))),
        (random.pick(&fractions), Fx::from_bits(random.extreme())),
    ];
    for (name, value) in changes {
        let taken = tuning.set(name, value).is_ok();
        log.observe(taken);
        log.event("a tuning value in range", taken);
    }
    tuning
}
