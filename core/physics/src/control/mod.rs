//! Optional parts that decide a body's velocity. Each moves it with the ordinary mover.

mod activation;
mod crates;
mod patrol;
mod player;
mod track;
mod water;

pub use activation::Activation;
pub use crates::Crates;
pub use patrol::Patrol;
pub use player::{Controls, Player, PlayerState, Tuning, TuningError};
pub use track::Track;
pub use water::Water;
