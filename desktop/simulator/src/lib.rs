//! The desktop simulator: a window and a command line for any [`Game`].
//!
//! A game's desktop program is one call to [`main`].

mod arguments;
mod commands;
mod flash;
mod recording;
mod session;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use surefoot_kit::{Game, Pack};
use surefoot_tools::Error;

use arguments::{Arguments, Command};
pub use flash::FirmwareSource;

/// Runs the command line for the game `G`, whose built-in levels are the pack `built_in` and
/// whose handheld program is built from `firmware`.
///
/// A failure is reported on standard error, and gives the exit code 2.
pub fn main<G: Game>(built_in: &[u8], firmware: FirmwareSource) -> ExitCode {
    let command = Arguments::parse().into_command();
    let outcome = Pack::open(built_in)
        .map_err(|error| Error::new(format_args!("the built-in levels: {error}")))
        .and_then(|built_in| match command {
            Command::Play(arguments) => commands::play::<G>(&arguments, built_in),
            Command::Run(arguments) => commands::run::<G>(&arguments, built_in),
            Command::Pack(arguments) => commands::pack::<G>(&arguments, built_in),
            Command::Flash(arguments) => flash::flash::<G>(&arguments, built_in, firmware),
        });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn report(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}
