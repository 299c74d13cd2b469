//! Surefoot without a window, for the command line and for a game's build script and tests.

mod animation;
mod assets;
mod check;
mod error;
mod files;
pub mod flash;
pub mod headless;
mod import;
mod level_picture;
mod levels;
pub mod pack;
pub mod prove;
mod replay_file;
mod screenshot;
mod sprites;

pub use assets::build_assets;
pub use check::Check;
pub use error::Error;
pub use files::{create_numbered, write_atomically};
pub use import::{
    Finding, ImportError, Imported, Place, Severity, import, import_with_rules, save_properties,
};
pub use level_picture::LevelPicture;
pub use levels::Levels;
pub use replay_file::ReplayFile;
pub use screenshot::frame_to_png;
