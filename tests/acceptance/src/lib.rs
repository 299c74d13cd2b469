//! Runs the README's examples as tests.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
