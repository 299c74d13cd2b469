//! Imports small maps, written out by each test, and looks at what comes of them.

mod art;
mod fixture;
mod formats;
mod json;
mod objects;
mod real_levels;
mod refusals;
mod roles;
mod shapes;
mod world;
