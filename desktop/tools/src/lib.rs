//! Surefoot without a window, for the command line and for a game's build script and tests.

mod import;
pub mod pack;
mod screenshot;

pub use import::{Finding, ImportError, Imported, Place, Severity, import};
pub use screenshot::frame_to_png;
