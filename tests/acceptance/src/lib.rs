//! Compiles and runs the manual's examples as tests.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/controllers.md")]
#[doc = include_str!("../../../docs/momentum.md")]
#[doc = include_str!("../../../docs/world.md")]
struct Manual;
