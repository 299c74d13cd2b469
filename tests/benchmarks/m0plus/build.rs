fn main() {
    println!("cargo::rerun-if-changed=link.x");
    let folder = env!("CARGO_MANIFEST_DIR");
    println!("cargo::rustc-link-arg=-T{folder}/link.x");
}
