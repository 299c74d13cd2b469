//! Imports small maps, written out by each test, and looks at what comes of them.

mod art;
mod check;
mod conventions;
mod evidence;
mod fixture;
mod formats;
mod json;
mod ldtk;
mod limits;
mod motion;
mod objects;
mod project;
mod real_levels;
mod refusals;
mod roles;
mod rooms;
mod rules;
mod shapes;
mod world;
