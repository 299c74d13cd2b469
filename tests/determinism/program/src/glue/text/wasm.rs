//! WebAssembly, with the imports that `wasm.mjs` lends it.

mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub(super) fn write(start: *const u8, length: usize);
        pub(crate) safe fn exit(status: i32) -> !;
    }
}

pub(super) use host::exit;

#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    super::start()
}

pub(super) fn write(bytes: &[u8]) {
    // SAFETY: the host only reads these bytes.
    unsafe { host::write(bytes.as_ptr(), bytes.len()) }
}
