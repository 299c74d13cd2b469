//! Runs one program on the host and on emulated targets, and compares every tick.

mod golden;
mod snapshots;
mod target;
mod transcript;

pub use golden::Golden;
pub use snapshots::resume_snapshots;
pub use target::Target;
pub use transcript::Transcript;
