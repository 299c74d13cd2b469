//! The program that every target runs. It knows nothing of any of them: the code in `glue/` starts
//! it and carries its reports out.

#![no_std]

#[cfg(feature = "levels")]
mod levels;
mod log;
mod observe;
#[cfg(feature = "planted-faults")]
mod planted;
mod random;
mod scenarios;
mod world;

pub use log::{Case, Report};

/// Plays the physics scenarios, then the built-in levels. `report` gets what must be the same on
/// every target, and `meet` gets the cases that came up on the way.
///
/// # Panics
/// If a built-in level has no replay.
pub fn play(report: &mut dyn FnMut(Report), meet: &mut dyn FnMut(Case)) {
    scenarios::play(&mut log::Log::new(report, meet));
    #[cfg(feature = "levels")]
    levels::play(report);
}
