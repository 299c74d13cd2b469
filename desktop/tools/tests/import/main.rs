//! Imports small maps, written out by each test, and looks at what comes of them.

mod art;
mod check;
mod evidence;
mod fixture;
mod formats;
mod json;
mod objects;
mod real_levels;
mod refusals;
mod roles;
mod rules;
mod shapes;
mod world;
