//! Surefoot without a window, for a game's build script and tests.
//!
//! | To | Use |
//! |---|---|
//! | Build levels and sprites into a game | [`build_assets`] |
//! | Test that every level can be won | [`prove::assert_winnable`] |
//! | Play a replay, or take a picture of it | [`Levels`], [`ReplayFile`] and [`headless`] |
//! | Test that a level has no warnings | [`Check`] |
//! | Make levels in code, or change imported ones | [`import()`] and [`pack`] |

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
// Open to the simulator, and no part of the API.
#[doc(hidden)]
pub use files::write_atomically;
pub use import::{
    Finding, ImportError, Imported, Place, Severity, import, import_with_rules, save_properties,
};
use level_picture::LevelPicture;
pub use levels::Levels;
pub use replay_file::ReplayFile;
pub use screenshot::frame_to_png;
