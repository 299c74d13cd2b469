//! The scenes, and the engines that need no library but Surefoot. The host and the emulated
//! Cortex-M0+ both play them from here.

#![cfg_attr(target_os = "none", no_std)]

pub mod engines;
pub mod play;
pub mod scene;
