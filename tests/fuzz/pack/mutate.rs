//! Changes that keep a pack's sections whole, since a byte more or less would spoil every length.

use fastrand::Rng;
use surefoot::WORLD_LIMIT;
use surefoot_kit::Pack;
use surefoot_kit::format::{HEADER_LENGTH, sections, tag};

use crate::{extreme, repair};

/// A tag and a length.
const SECTION_HEADER: usize = 8;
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
    let has_changed = random.bool();
    match random.u8(..16) {
        _ if !has_changed => {}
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
    let mut pack = [header, &section(tag::LEVEL, &level), &pixels].concat();
    if !has_changed {
        push_to_edges(&mut pack, random)?;
    }
    Some(pack)
}

fn change(payload: &mut Vec<u8>, random: &mut Rng) {
    let (length, room) = (payload.len(), payload.len() + random.usize(1..=40));
    payload.resize(room, 0);
    let length = libfuzzer_sys::fuzzer_mutate(payload, length, room);
    payload.truncate(length);
}

/// Tries an extreme number in many places, and keeps it wherever the pack still opens. Opening
/// takes far less time than playing, so one play tests many gaps in the checks.
fn push_to_edges(pack: &mut Vec<u8>, random: &mut Rng) -> Option<()> {
    let level = sections(pack.get(HEADER_LENGTH..)?).next()?.1;
    let mut end = HEADER_LENGTH + SECTION_HEADER;
    let payloads = Vec::from_iter(sections(level).map(|(_, payload)| {
        end += SECTION_HEADER + payload.len();
        end - payload.len()..end
    }));
    for _ in 0..random.u8(..) {
        let payload = random.choice(&payloads)?.clone();
        // Most fields are aligned to their sections.
        let offset = random.usize(..=payload.len()) & random.choice([!3, !3, !1, !0])?;
        let edge = random.choice(EDGES)?.wrapping_mul(random.choice([1, -1])?);
        let bytes = edge
            .to_le_bytes()
            .into_iter()
            .take(random.choice([1, 2, 4, 4])?);
        let mut changed = pack.clone();
        changed[payload][offset..]
            .iter_mut()
            .zip(bytes)
            .for_each(|(old, new)| *old = new);
        repair(&mut changed);
        if Pack::open(&changed).is_ok() {
            *pack = changed;
        }
    }
    Some(())
}

fn section(tag: [u8; 4], payload: &[u8]) -> Vec<u8> {
    [&tag, &(payload.len() as u32).to_le_bytes(), payload].concat()
}
