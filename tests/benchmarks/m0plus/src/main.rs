//! Plays one scene on a bare Cortex-M0+. It talks to `tests/handheld/emulator/profile.js` through
//! breakpoints, whose numbers that file shares.

#![no_std]
#![no_main]

use core::arch::asm;
use core::panic::PanicInfo;

use surefoot_benchmarks::engines::{Engine, Patrols, Runners, Surefoot, WithTriggers};
use surefoot_benchmarks::play::Play;
use surefoot_benchmarks::scene::{Motion, Plan, Scene};

const ASK_FOR_ARGUMENTS: u8 = 1;
const TICK_BEGINS: u8 = 2;
const TICK_ENDS: u8 = 3;
const FINISHED: u8 = 4;

#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    let (plan, seed_low, seed_high, ticks): (usize, u32, u32, usize);
    // SAFETY: the emulator sets only these registers.
    unsafe {
        asm!("bkpt {}", const ASK_FOR_ARGUMENTS,
            out("r0") plan, out("r1") seed_low, out("r2") seed_high, out("r3") ticks);
    }
    let seed = u64::from(seed_high) << 32 | u64::from(seed_low);
    let plan = Plan::ON_M0PLUS[plan];
    let scene = Scene::new(plan, seed, plan.m0plus_bodies());
    let checksum = match scene.plan.motion {
        Motion::Patrol => play::<Patrols>(&scene, ticks),
        Motion::Triggers => play::<WithTriggers>(&scene, ticks),
        Motion::Momentum => play::<Runners>(&scene, ticks),
        _ => play::<Surefoot>(&scene, ticks),
    };
    // SAFETY: the emulator stops here.
    unsafe { asm!("bkpt {}", const FINISHED, in("r0") checksum, options(noreturn)) }
}

fn play<'a, E: Engine<'a>>(scene: &'a Scene, ticks: usize) -> u32 {
    let mut play = Play::<E>::new(scene);
    for _ in 0..ticks {
        mark::<TICK_BEGINS>();
        play.tick();
        mark::<TICK_ENDS>();
    }
    play.checksum()
}

fn mark<const EVENT: u8>() {
    // SAFETY: the emulator only reads its counters.
    unsafe { asm!("bkpt {}", const EVENT) }
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    // SAFETY: the emulator stops here.
    unsafe { asm!("udf 0", options(noreturn)) }
}
