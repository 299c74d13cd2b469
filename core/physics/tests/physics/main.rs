//! The physics, tested through its public API.

mod agreement;
mod assists;
mod cases;
mod numbers;
mod player;
mod promises;
mod stepper;
mod support;
mod tiles;
