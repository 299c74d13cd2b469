//! Runs the handheld firmware without a handheld: keys go in through GPIO, and pictures come out
//! through a model of the panel. `docs/emulator.md` says how it works and what it cannot show.
//!
//! ```no_run
//! use surefoot_emulator::{Board, Flash, Handheld, Key};
//!
//! let mut flash = Flash::erased(Board::PICOSYSTEM);
//! flash.copy_uf2(&std::fs::read("game.uf2")?)?;
//! let mut handheld = Handheld::boot(&flash, None)?;
//! handheld.run_frames(2)?;
//! handheld.hold(&[Key::Right])?;
//! handheld.run_ticks(60)?;
//! handheld.picture()?.save("running.png".as_ref())?;
//! # anyhow::Ok(())
//! ```

mod board;
mod flash;
mod handheld;
mod log;
mod node;
mod picture;

pub use board::{Board, Key};
pub use flash::Flash;
pub use handheld::{Arrival, Handheld};
pub use log::decode_defmt;
pub use picture::Picture;
