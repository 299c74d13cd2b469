//! The `surefoot` command: the simulator, with the demo game in it.

fn main() -> std::process::ExitCode {
    surefoot_desktop::main::<surefoot_demo::Demo>(surefoot_demo::PACK)
}
