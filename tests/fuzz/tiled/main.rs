//! A Tiled map as XML or JSON, with its tilesets, templates, project and rules.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use surefoot_fuzz::{Folder, mutate};

fuzz_target!(|input: &[u8]| -> Corpus { Folder::new(input).import(None) });

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});
