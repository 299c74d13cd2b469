//! Surefoot without a window, for the command line and for a game's build script and tests.

pub mod pack;
mod screenshot;

pub use screenshot::frame_to_png;
