//! Changes that keep a pack's sections whole, since a byte more or less would spoil every length.

use fastrand::Rng;
use surefoot::WORLD_LIMIT;
use surefoot_kit::format::{HEADER_LENGTH, sections, tag};

use crate::extreme;

const EDGES: [i32; 12] = [
    0,
    1,
    4,
    255,
    256,
    65_535,
    65_536,
    1024 << 16,
    4096 << 16,
    WORLD_LIMIT,
    i32::MAX,
    i32::MIN,
];

/// A changed pack of one level, or nothing if it is libFuzzer's turn.
pub(crate) fn pack(pack: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    match random.u8(..16) {
        0 => return None,
        1..4 => return surefoot_tools::pack::write(&[extreme::level(random)]).ok(),
        _ => {}
    }
    let (header, body) = pack.split_at_checked(HEADER_LENGTH)?;
    let all = |wanted| sections(body).filter(move |section| section.0 == wanted);
    let level = random.choice(Vec::from_iter(all(tag::LEVEL)))?.1;
    let mut parts = Vec::from_iter(sections(level).map(|(tag, payload)| (tag, payload.to_vec())));
    let index = random.choice(0..parts.len())?;
    match random.u8(..32) {
        0 => drop(parts.remove(index)),
        1 => parts.push(parts[index].clone()),
        _ => change(&mut parts[index].1, random),
    }
    let level = Vec::from_iter(
        parts
            .iter()
            .flat_map(|(tag, payload)| section(*tag, payload)),
    );
    let pixels = section(tag::PIXELS, all(tag::PIXELS).next()?.1);
    Some([header, &section(tag::LEVEL, &level), &pixels].concat())
}

fn change(payload: &mut Vec<u8>, random: &mut Rng) {
    let length = payload.len();
    if length >= 4 && random.bool() {
        // Fields are aligned to their records, or else follow a layer's three bytes.
        let at = (random.usize(..length) & !3) + [0, 0, 2, 3][random.usize(..4)];
        let edge = EDGES[random.usize(..EDGES.len())].wrapping_mul([1, -1][random.usize(..2)]);
        let bytes = edge.to_le_bytes().into_iter().take(1 << random.u8(..3));
        payload
            .iter_mut()
            .skip(at)
            .zip(bytes)
            .for_each(|(old, new)| *old = new);
    } else {
        let room = length + 40;
        payload.resize(room, 0);
        let length = libfuzzer_sys::fuzzer_mutate(payload, length, room);
        payload.truncate(length);
    }
}

fn section(tag: [u8; 4], payload: &[u8]) -> Vec<u8> {
    [&tag, &(payload.len() as u32).to_le_bytes(), payload].concat()
}
