//! The determinism program, with one module of glue for each kind of target. Each prints a line a
//! tick: the tick, then the state hash.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod cortex_m;

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    surefoot_determinism::play(|tick, hash| println!("{tick} {hash:08x}"))
}
