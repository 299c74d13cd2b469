//! The `surefoot` command: the simulator, with the demo game in it.

fn main() -> std::process::ExitCode {
    surefoot_desktop::main::<surefoot_demo::Demo>(surefoot_desktop::Project {
        pack: surefoot_demo::PACK,
        level_files: surefoot_demo::LEVEL_FILES,
        firmware_package: "surefoot-handheld",
        firmware_folder: concat!(env!("CARGO_MANIFEST_DIR"), "/../../handheld"),
    })
}
