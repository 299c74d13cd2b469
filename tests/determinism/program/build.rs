//! Chooses each target's glue, and tells the linker what that glue needs.

use std::env;

fn main() {
    let (glue, link_arguments): (_, &[_]) = match env::var("TARGET").unwrap().as_str() {
        "thumbv6m-none-eabi" | "thumbv7em-none-eabihf" => ("cortex_m", &["-Tlink.x", "-Tdefmt.x"]),
        "riscv32imac-unknown-none-elf" => ("riscv", &["-Triscv.x"]),
        "wasm32v1-none" => ("wasm", &["--export=start"]),
        "aarch64-unknown-none" | "powerpc-unknown-linux-gnu" | "thumbv4t-none-eabi" => {
            ("system_calls", &[])
        }
        _ => ("host", &[]),
    };
    println!("cargo::rerun-if-changed=link");
    println!("cargo::rustc-check-cfg=cfg(glue, values(any()))");
    println!("cargo::rustc-cfg=glue=\"{glue}\"");
    println!(
        "cargo::rustc-link-search={}/link",
        env!("CARGO_MANIFEST_DIR")
    );
    for argument in link_arguments {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}
