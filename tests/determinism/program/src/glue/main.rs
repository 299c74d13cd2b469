//! Starts the program on each kind of target and carries its reports out, one a line.
//! `build.rs` chooses the glue.

#![cfg_attr(not(glue = "host"), no_std, no_main)]
#![allow(unsafe_code, reason = "entry points and system calls")]

#[cfg(glue = "cortex_m")]
mod cortex_m;

#[cfg(any(glue = "riscv", glue = "system_calls", glue = "wasm"))]
mod text;

#[cfg(glue = "host")]
fn main() {
    surefoot_determinism_program::play(&mut |report| println!("{report}"), &mut |_| {});
}
