//! The workbench, driven by its keys, with a game that is not the demo.

mod files;
mod rig;
mod time;
