//! A rules file, applied to a level from each editor and then saved to.

#![no_main]

use std::fs;

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};
use surefoot::fx;
use surefoot_fuzz::{Folder, mutate};

const LEVELS: [&[u8]; 2] = [
    include_bytes!("../tiled/seeds/unmarked.txt"),
    include_bytes!("../ldtk/seeds/world.txt"),
];

fuzz_target!(|input: &[u8]| -> Corpus {
    for level in LEVELS {
        let folder = Folder::new(level);
        let rules = folder.path("rules.toml");
        fs::write(&rules, input).unwrap();
        folder.import(Some(&rules));

        let values = [("gravity", fx!(0.3)), ("lives", fx!(3))];
        let name = (level == LEVELS[1]).then_some("East");
        if surefoot_tools::save_properties(&rules, name, &values).is_err() {
            assert_eq!(fs::read(&rules).unwrap(), input);
            return Corpus::Reject;
        }
    }
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});
