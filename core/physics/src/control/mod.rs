//! Optional parts that decide a body's velocity. Each moves it with the ordinary mover.

mod activation;
mod controls;
mod crates;
mod devices;
mod field;
mod jump;
mod momentum;
mod patrol;
mod player;
mod runner;
mod track;
mod tuning;
mod water;

pub use activation::Activation;
pub use controls::Controls;
pub use crates::Crates;
pub use devices::{Spring, Switcher};
pub use field::TuningError;
pub use jump::Jump;
pub use momentum::Momentum;
pub use patrol::Patrol;
pub use player::{Player, PlayerState};
pub use runner::Runner;
pub use track::Track;
pub use tuning::Tuning;
pub use water::Water;
