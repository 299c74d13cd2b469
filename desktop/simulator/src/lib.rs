//! The desktop simulator: a window and a command line for any [`Game`](surefoot_kit::Game).
//!
//! A game's desktop program is one call to [`main`].

mod commands;
mod origin;
mod project;
mod window;
// Open to the benchmark, and no part of the API.
#[doc(hidden)]
pub mod workbench;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use surefoot_kit::{Pack, Provable};
use surefoot_tools::Error;

use commands::Arguments;
pub use project::Project;

/// Runs the command line for the game `G`.
///
/// A failure is reported on standard error, and gives the exit code 2.
///
/// ```
/// # fn run<MyGame: surefoot_kit::Provable>(
/// #     PACK: &'static [u8],
/// #     LEVEL_FILES: &'static [(&str, &str)],
/// # ) -> std::process::ExitCode {
/// surefoot_desktop::main::<MyGame>(surefoot_desktop::Project {
///     pack: PACK,
///     level_files: LEVEL_FILES,
///     firmware_package: env!("CARGO_PKG_NAME"),
///     firmware_folder: env!("CARGO_MANIFEST_DIR"),
/// })
/// # }
/// ```
pub fn main<G: Provable>(project: Project) -> ExitCode {
    // A write past a limit on file size is then an error like any other, and leaves no litter.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());

    Pack::open(project.pack)
        .map_err(|error| Error::new(format_args!("the built-in levels: {error}")))
        .and_then(|built_in| Arguments::read(built_in).carry_out::<G>(built_in, project))
        .unwrap_or_else(|error| {
            report(format_args!("error: {error}"));
            ExitCode::from(2)
        })
}

fn report(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}
