//! Worlds, scenes and bodies to test with.

pub(crate) mod bitmap;
pub(crate) mod ends;
pub(crate) mod random;
pub(crate) mod scene;
pub(crate) mod tidy;
pub(crate) mod turned;
pub(crate) mod world;

/// Whether `tests/thorough` has asked for the whole of a check that otherwise runs a slice.
pub(crate) fn is_thorough() -> bool {
    std::env::var_os("SUREFOOT_THOROUGH").is_some()
}
