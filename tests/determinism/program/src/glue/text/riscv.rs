//! RISC-V under QEMU, with semihosting.

use semihosting::io::{Write, stdout};
pub(super) use semihosting::process::exit;

core::arch::global_asm!(
    ".section .text.entry, \"ax\"",
    ".global _start",
    "_start: la sp, stack_top",
    "tail {start}",
    start = sym super::start,
);

pub(super) fn write(bytes: &[u8]) {
    if stdout().and_then(|mut out| out.write_all(bytes)).is_err() {
        exit(1);
    }
}
