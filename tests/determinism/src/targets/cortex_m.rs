//! Cortex-M under QEMU: reports go through defmt, and out by semihosting.

use core::panic::PanicInfo;

use cortex_m_rt::entry;
use semihosting::process::exit;
use {::cortex_m as _, defmt_semihosting as _};

#[entry]
fn main() -> ! {
    // Unlike `info!`, `println!` does not depend on DEFMT_LOG at build time.
    let report = |tick, hash| defmt::println!("{=u32} {=u32:08x}", tick, hash);
    match surefoot_determinism::play(report) {
        Ok(()) => exit(0),
        Err(reason) => fail(reason),
    }
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    fail(defmt::Display2Format(info))
}

fn fail(reason: impl defmt::Format) -> ! {
    defmt::println!("failed: {}", reason);
    exit(1)
}
