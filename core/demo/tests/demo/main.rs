//! The game's rules, on small levels drawn as text, and its built-in levels.

mod combat;
mod course;
mod levels;
mod loops;
mod machines;
mod meadow;
mod momentum;
mod picture;
mod scene;
mod state;
