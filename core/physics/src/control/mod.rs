//! Optional parts that decide a body's velocity. Each moves it with the ordinary mover.

mod activation;
mod controls;
mod crates;
mod devices;
mod field;
mod jump;
mod patrol;
mod player;
mod runner;
mod track;
mod water;

pub use activation::Activation;
pub use controls::Controls;
pub use crates::Crates;
pub use devices::{Spring, Switcher};
pub use field::TuningError;
pub use patrol::Patrol;
pub use player::{Player, PlayerState, Tuning};
pub use runner::{Momentum, Runner};
pub use track::Track;
pub use water::Water;
