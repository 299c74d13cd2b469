//! Changes that keep a text's syntax, since a flipped byte seldom gets past the parser.

use std::ops::Range;

use fastrand::Rng;

/// The ends of each type and limit, and Tiled's flags.
const NUMBERS: &str = "0 1 2 3 4 5 7 8 15 16 17 31 32 33 64 100 255 256 257 1024 4096 4097 16384 \
    16385 32767 32768 65535 65536 499999 500001 3999999 4000000 4000001 16777216 268435455 \
    536870913 1073741825 2147483647 2147483648 2147483649 3758096385 4294967295 4294967296 \
    9223372036854775807 -1 -2 -16 -32768 -499999 -4000000 -2147483648 0.5 -0.5 0.001 45 90 180 \
    1e-30 1e-320 1e30 1e308 -1e308 -0.0 nan inf null";

/// The body of a `fuzz_mutator!`.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    let mut text = data[..size].to_vec();
    match change(&text, &mut random) {
        Some((range, with)) if size + with.len() <= max_size => {
            text.splice(range, with);
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

/// A part of the text and what to put there, or nothing if it is libFuzzer's turn.
fn change(text: &[u8], random: &mut Rng) -> Option<(Range<usize>, Vec<u8>)> {
    let numbers = || runs(text, |byte| byte.is_ascii_digit() || b"-.".contains(&byte));
    let names = || runs(text, |byte| byte.is_ascii_alphabetic() || byte == b'_');
    let lines = || runs(text, |byte| byte != b'\n');
    let listed = |list: &str, random: &mut Rng| {
        let words = Vec::from_iter(list.split_whitespace());
        Some(random.choice(words)?.trim_matches('"').into())
    };
    let swapped = |ranges: Vec<Range<usize>>, random: &mut Rng| {
        let other = text[random.choice(&ranges)?.clone()].to_vec();
        Some((random.choice(ranges)?, other))
    };
    match random.u8(..16) {
        0..5 => Some((random.choice(numbers())?, listed(NUMBERS, random)?)),
        5..7 => swapped(numbers(), random),
        7..10 => {
            let word = listed(include_str!("../words.dict"), random)?;
            Some((random.choice(names())?, word))
        }
        10 => swapped(names(), random),
        11 => Some((random.choice(lines())?, Vec::new())),
        12 | 13 => {
            let (before, line) = swapped(lines(), random)?;
            Some((before.start..before.start, [&line[..], b"\n"].concat()))
        }
        _ => None,
    }
}

/// Where the text has bytes of one kind in a row.
fn runs(text: &[u8], is_of_kind: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let chunks = text.chunk_by(|&a, &b| is_of_kind(a) == is_of_kind(b));
    let ranges = chunks.map(|chunk| {
        end += chunk.len();
        end - chunk.len()..end
    });
    ranges.filter(|run| is_of_kind(text[run.start])).collect()
}
