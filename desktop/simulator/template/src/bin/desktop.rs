//! The game on a desktop, with the workbench and the command line.

fn main() -> std::process::ExitCode {
    surefoot_desktop::main::<game::World>(surefoot_desktop::Project {
        pack: game::PACK,
        level_files: game::LEVEL_FILES,
        firmware_package: env!("CARGO_PKG_NAME"),
        firmware_folder: env!("CARGO_MANIFEST_DIR"),
    })
}
