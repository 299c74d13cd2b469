//! The `surefoot` command, used as a person would.

mod check;
mod desk;
mod display;
mod errors;
mod flash;
mod new;
mod pack;
mod prove;
mod replays;
mod run;
mod window;
#[cfg(target_os = "linux")]
mod writing;
