//! Packs whose few bytes would stand for endless work or memory are refused.

use surefoot_kit::format::{BLOCKS, tag};
use surefoot_kit::{Pack, PackError};
use surefoot_tools::Levels;

use crate::damage::rewritten;
use crate::samples::empty;

fn numbers(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn refusal(changes: &[([u8; 4], &[u8])]) -> Option<PackError> {
    Pack::open(&rewritten(&empty(1, 1, 4, 4), changes)).err()
}

#[test]
fn one_block_can_fill_no_more_cells_than_a_map_may_have() {
    let map = |columns: u32| {
        let places = vec![0; columns.div_ceil(32) as usize * 128];
        let (size, count) = (numbers(&[columns, 4096]), numbers(&[1]));
        let cells = [
            &size[..],
            &[BLOCKS, 5, 1],
            &places,
            &count,
            &[1],
            &[0; 1024],
        ];
        refusal(&[(tag::CELLS, &cells.concat())])
    };
    assert_eq!(map(4096), None);
    assert_eq!(map(4097), Some(PackError::Malformed(tag::CELLS)));
}

#[test]
fn objects_cannot_share_properties_and_names_are_short() {
    let objects = |count: usize, class: u32, property: u32| {
        let object = numbers(&[0, class, 0, 0, 0, 0, 0, 1, 0, 0]);
        refusal(&[
            (tag::TEXT, &[b'a'; 256]),
            (tag::PROPERTIES, &numbers(&[0, 0, property, 0])),
            (tag::OBJECTS, &object.repeat(count)),
        ])
    };
    let malformed = |tag| Some(PackError::Malformed(tag));
    assert_eq!(objects(1, 255, 255), None);
    assert_eq!(objects(2, 255, 255), malformed(tag::OBJECTS));
    assert_eq!(objects(1, 256, 255), malformed(tag::OBJECTS));
    assert_eq!(objects(1, 255, 256), malformed(tag::PROPERTIES));
}

#[test]
fn art_tiles_that_overlap_are_not_copied_apart_into_another_pack() {
    let mut pixels = vec![0; 70_000];
    fastrand::Rng::with_seed(1).fill(&mut pixels);
    let entries = numbers(&Vec::from_iter(0..1000));
    let changes = [(tag::PIXELS, &pixels[..]), (tag::ART, &entries)];
    let pack = rewritten(&empty(1, 1, 16, 256), &changes);
    let repacked = Levels::built_in(Pack::open(&pack).unwrap()).to_pack();
    assert!(repacked.unwrap_err().to_string().contains("tiles overlap"));
}
