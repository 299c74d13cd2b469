//! Gives each bare-metal target its linker scripts.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=memory");
    if env::var("TARGET").is_ok_and(|target| target == "thumbv6m-none-eabi") {
        println!(
            "cargo::rustc-link-search={}/memory/microbit",
            env!("CARGO_MANIFEST_DIR")
        );
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
        println!("cargo::rustc-link-arg-bins=-Tdefmt.x");
    }
}
