//! Worlds, scenes and bodies to test with.

pub(crate) mod bitmap;
pub(crate) mod random;
pub(crate) mod scene;
pub(crate) mod world;
