//! The `surefoot` command: the simulator, with the demo game in it.

use surefoot_desktop::FirmwareSource;

fn main() -> std::process::ExitCode {
    let firmware = FirmwareSource::new("surefoot-handheld", env!("CARGO_MANIFEST_DIR"));
    surefoot_desktop::main::<surefoot_demo::Demo>(surefoot_demo::PACK, firmware)
}
