//! The physics, tested through its public API.

mod agreement;
mod assists;
mod cases;
mod combat;
mod contacts;
mod copied;
mod crates;
mod extremes;
mod momentum;
mod monsters;
mod numbers;
mod player;
mod promises;
mod queries;
mod rotation;
mod shortcuts;
mod small_worlds;
mod solids;
mod stepper;
mod stores;
mod support;
mod terrain;
mod tiles;
mod together;
mod work;
