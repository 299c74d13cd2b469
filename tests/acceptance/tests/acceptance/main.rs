//! The `surefoot` command, used as a person would.

mod check;
mod desk;
mod display;
mod errors;
mod flash;
#[cfg(target_os = "linux")]
mod hard_input;
mod new;
mod pack;
mod prove;
mod replays;
mod run;
mod window;
#[cfg(target_os = "linux")]
mod writing;
