use surefoot::{Controls, Player, Size};
use surefoot_kit::format::{self, HEADER_LENGTH};
use surefoot_kit::{Camera, Pack, PackError, draw_overlay};
use surefoot_tools::pack::LevelData;

use crate::blocks::stamped;
use crate::samples::{bytes, everything, frame};

/// Makes the header agree with the body again.
pub(crate) fn repair(pack: &mut [u8]) {
    let (length, crc) = (pack.len() as u32, format::crc(&pack[HEADER_LENGTH..]));
    pack[12..16].copy_from_slice(&length.to_le_bytes());
    pack[16..20].copy_from_slice(&crc.to_le_bytes());
}

/// A pack of one level, with other payloads in some of its sections.
pub(crate) fn rewritten(level: &LevelData, changes: &[([u8; 4], &[u8])]) -> Vec<u8> {
    fn rewrite(body: &[u8], changes: &[([u8; 4], &[u8])]) -> Vec<u8> {
        let section = |(tag, old): ([u8; 4], &[u8])| {
            let payload = match changes.iter().find(|change| change.0 == tag) {
                Some((_, new)) => new.to_vec(),
                None if tag == format::tag::LEVEL => rewrite(old, changes),
                None => old.to_vec(),
            };
            [&tag, &(payload.len() as u32).to_le_bytes(), &payload[..]].concat()
        };
        format::sections(body).flat_map(section).collect()
    }
    let mut pack = bytes(level);
    let body = pack.split_off(HEADER_LENGTH);
    pack.extend(rewrite(&body, changes));
    repair(&mut pack);
    pack
}

fn play_and_draw(pack: Pack<'_>) {
    let screen = Size::new(12, 10);
    let mut frame = frame(screen.width, screen.height);
    for level in pack.levels() {
        let tuning = level.tuning();
        let mut player = Player::new(level.start(), &tuning);
        let mut camera = Camera::new(&level, screen, level.start());
        for tick in 0..20 {
            player.step(
                &level,
                &tuning,
                Controls {
                    right: true,
                    jump: tick > 8,
                    ..Controls::default()
                },
            );
            camera.follow(&level, player.body.feet());
        }
        let view = camera.view(&level).at_tick(7);
        level.draw_behind(&view, &mut frame);
        for object in level.objects() {
            std::hint::black_box((object.property("speed"), object.point(1)));
            frame.fill_rect(view.rect(object.rect), surefoot_kit::Colour::RED);
        }
        level.draw_in_front(&view, &mut frame);
        draw_overlay(&level, &view, &player.body, &mut frame);
    }
}

#[test]
fn every_truncation_is_refused_even_with_the_header_repaired() {
    let pack = bytes(&everything());
    for length in 0..pack.len() {
        let mut cut = pack[..length].to_vec();
        let expected = if length < 8 {
            PackError::NotAPack
        } else {
            PackError::Truncated
        };
        assert_eq!(Pack::open(&cut).unwrap_err(), expected);
        if length >= HEADER_LENGTH {
            repair(&mut cut);
            assert!(Pack::open(&cut).is_err(), "opened at {length} bytes");
        }
    }
}

#[test]
fn every_flipped_bit_is_refused_and_is_harmless_with_the_crc_repaired() {
    let pack = bytes(&everything());
    for bit in 0..pack.len() * 8 {
        let mut flipped = pack.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(
            Pack::open(&flipped).is_err(),
            "opened with bit {bit} flipped"
        );
        repair(&mut flipped);
        Pack::open(&flipped).into_iter().for_each(play_and_draw);
    }
}

#[test]
fn whatever_opens_after_heavy_damage_is_safe_to_play_and_draw() {
    let packs = [everything(), stamped([70, 50], 4, 3, 5)].map(|level| bytes(&level));
    let mut random = fastrand::Rng::with_seed(1);
    let mut opened = 0;
    for pack in packs.iter().cycle().take(40_000) {
        let mut damaged = pack.clone();
        for _ in 0..random.usize(1..5) {
            let values = [0, 0x7f, 0x80, 0xff, random.u8(..)];
            damaged[random.usize(HEADER_LENGTH..pack.len())] = values[random.usize(..5)];
        }
        repair(&mut damaged);
        if let Ok(pack) = Pack::open(&damaged) {
            play_and_draw(pack);
            opened += 1;
        }
    }
    assert!(opened > 1000, "only {opened} packs got as far as play");
}

#[test]
fn an_index_that_points_nowhere_is_refused_by_name() {
    let pack = bytes(&everything());
    // A section, and an offset in its payload that holds an index.
    let indices = [
        (b"CELL", 9),
        (b"TILE", 20),
        (b"OBJS", 4),
        (b"OBJS", 28),
        (b"PROP", 8),
        (b"ARTS", 0),
        (b"OBJS", 36),
        (b"TILE", 11),
        (b"PNTS", 3),
        (b"LAYR", 20),
        (b"ANIM", 8),
        (b"FRAM", 4),
    ];
    for (tag, offset) in indices {
        let mut damaged = pack.clone();
        let section = pack.windows(4).position(|window| window == tag).unwrap();
        damaged[section + 8 + offset] = 200;
        repair(&mut damaged);
        assert_eq!(
            Pack::open(&damaged).unwrap_err(),
            PackError::Malformed(*tag)
        );
    }
}

#[test]
fn an_unknown_section_is_skipped_only_if_it_starts_with_a_small_letter() {
    let open_with = |section: &[u8]| {
        let mut pack = [&bytes(&everything()), section].concat();
        repair(&mut pack);
        Pack::open(&pack).map(|pack| pack.levels().count())
    };
    assert_eq!(open_with(b"note\x02\0\0\0hi"), Ok(1));
    assert_eq!(
        open_with(b"NOTE\x02\0\0\0hi"),
        Err(PackError::Unsupported(*b"NOTE"))
    );
}

#[test]
fn erased_flash_and_later_versions_are_named() {
    assert_eq!(Pack::open(&[0xff; 64]).unwrap_err(), PackError::NotAPack);
    let mut pack = bytes(&everything());
    pack[8] = 2;
    assert_eq!(Pack::open(&pack).unwrap_err(), PackError::Version(2));
}
