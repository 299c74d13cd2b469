//! QEMU's user mode, by raw Linux system calls, so that no cross compiler or C library is needed.

use core::arch::naked_asm;

const STANDARD_OUTPUT: usize = 1;
const WRITE: usize = if cfg!(target_arch = "aarch64") { 64 } else { 4 };
const EXIT: usize = if cfg!(target_arch = "aarch64") { 93 } else { 1 };

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    super::start()
}

pub(super) fn write(bytes: &[u8]) {
    // SAFETY: `write` only reads these bytes.
    let written = unsafe { system_call(STANDARD_OUTPUT, bytes.as_ptr(), bytes.len(), WRITE) };
    if written != bytes.len() {
        exit(1);
    }
}

pub(super) fn exit(status: usize) -> ! {
    loop {
        // SAFETY: `exit` touches no memory.
        unsafe { system_call(status, core::ptr::null(), 0, EXIT) };
    }
}

// The number comes last, so that the arguments are already in the registers that the kernel reads.

#[cfg(target_arch = "aarch64")]
#[unsafe(naked)]
unsafe extern "C" fn system_call(_: usize, _: *const u8, _: usize, number: usize) -> usize {
    naked_asm!("mov x8, x3", "svc 0", "ret")
}

#[cfg(target_arch = "arm")]
#[unsafe(naked)]
unsafe extern "C" fn system_call(_: usize, _: *const u8, _: usize, number: usize) -> usize {
    naked_asm!("push {{r7}}", "movs r7, r3", "svc 0", "pop {{r7}}", "bx lr")
}

#[cfg(target_arch = "powerpc")]
#[unsafe(naked)]
unsafe extern "C" fn system_call(_: usize, _: *const u8, _: usize, number: usize) -> usize {
    naked_asm!("mr 0, 6", "sc", "blr")
}
