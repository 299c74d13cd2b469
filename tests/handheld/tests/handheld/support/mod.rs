//! What the tests share.

pub(crate) mod elf;
pub(crate) mod firmware;
pub(crate) mod screen;
pub(crate) mod session;
