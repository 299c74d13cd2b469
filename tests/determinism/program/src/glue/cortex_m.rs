//! Cortex-M under QEMU: reports go through defmt, and out by semihosting.

use core::panic::PanicInfo;

use cortex_m_rt::{ExceptionFrame, entry, exception};
// Unlike `info!`, it does not depend on DEFMT_LOG at build time.
use defmt::println;
use semihosting::process::exit;
use surefoot_determinism_program::{Report, play};
use {::cortex_m as _, defmt_semihosting as _};

#[entry]
fn main() -> ! {
    play(&mut send, &mut |_| {});
    exit(0)
}

/// Decodes to the same text as the report's `Display`.
fn send(report: Report) {
    match report {
        Report::Scenario(name) => println!("scenario {=str}", name),
        Report::Replay(level, number) => println!("replay {=str} {=u32}", level, number),
        Report::State(hash) => println!("state {=u32:08x}", hash),
        Report::Frame(hash) => println!("frame {=u32:08x}", hash),
        Report::Snapshot(bytes) => println!("snapshot {=u64:016x}", bytes),
    }
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    println!("{}", defmt::Display2Format(info));
    exit(1)
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    println!("hard fault at {=u32:#x}", frame.pc());
    exit(1)
}
