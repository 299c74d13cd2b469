//! Targets that report in plain text. Each module calls [`start`], and gives `write` and `exit`.

use core::fmt::{Display, Write};
use core::panic::PanicInfo;

#[cfg(target_arch = "powerpc")]
mod c_library;
#[cfg(glue = "riscv")]
mod riscv;
#[cfg(glue = "system_calls")]
mod system_calls;
#[cfg(glue = "wasm")]
mod wasm;

#[cfg(glue = "riscv")]
use riscv::{exit, write};
#[cfg(glue = "system_calls")]
use system_calls::{exit, write};
#[cfg(glue = "wasm")]
use wasm::{exit, write};

extern "C" fn start() -> ! {
    surefoot_determinism_program::play(&mut send, &mut |_| {});
    exit(0)
}

/// Nothing is held back for later, so after a crash the last line shows how far the program got.
fn send(message: impl Display) {
    let mut line = heapless::String::<512>::new();
    // A message that does not fit is cut short, and so differs from the host's.
    writeln!(line, "{message}").ok();
    write(line.as_bytes());
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    send(info);
    exit(1)
}
