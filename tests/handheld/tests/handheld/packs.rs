//! The pack in flash: replaced, erased, damaged, and checked by the self-test.

use std::fs;
use std::time::Duration;

use surefoot_demo::PACK;
use surefoot_emulator::{Board, Handheld, Key};
use surefoot_kit::Buttons;
use surefoot_kit::firmware::PACK_ADDRESS;
use surefoot_kit::format::{HEADER_LENGTH, crc};

use crate::budgets::assert_fits_in_ram;
use crate::support::firmware::{Firmware, uf2};
use crate::support::screen::{assert_says, says};
use crate::support::session::{Session, await_log, built_in};

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/demo/levels");

on_each_board!(
    levels_only_replaces_the_levels_of_an_installed_firmware,
    an_erased_pack_says_so_and_a_built_in_level_plays,
    a_damaged_pack_says_so_and_a_built_in_level_plays,
    the_self_test_passes,
    the_self_test_leaves_out_the_replays_of_another_game,
    the_self_test_names_the_tick_of_a_wrong_hash,
);

fn levels_only_replaces_the_levels_of_an_installed_firmware(board: Board) {
    let map = fs::read_to_string(format!("{LEVELS}/meadow.tmx")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pasture.tmx");
    fs::write(
        &path,
        map.replace("meadow.tsx", &format!("{LEVELS}/meadow.tsx")),
    )
    .unwrap();

    let mut firmware = Firmware::demo(board);
    let levels_only = uf2(board, &["--levels-only", path.to_str().unwrap()]);
    firmware.flash.copy_uf2(&levels_only).unwrap();
    let mut handheld = firmware.boot();
    assert_says(&mut handheld, &["pasture"]);
    assert!(!says(&handheld.picture().unwrap(), "meadow"));
    assert_plays_the_meadow(handheld);
}

fn an_erased_pack_says_so_and_a_built_in_level_plays(board: Board) {
    let mut firmware = Firmware::demo(board);
    pack(&mut firmware).fill(0xff);
    let mut handheld = firmware.boot();
    assert_says(&mut handheld, &["No pack", "built-in levels"]);
    assert_plays_the_meadow(handheld);
}

fn a_damaged_pack_says_so_and_a_built_in_level_plays(board: Board) {
    let mut firmware = Firmware::demo(board);
    let pack = pack(&mut firmware);
    pack[pack.len() / 2] ^= 1;
    let mut handheld = firmware.boot();
    assert_says(&mut handheld, &["Bad pack", "built-in levels"]);
    assert_plays_the_meadow(handheld);
}

/// On the start of each level, since hashing every tick of every replay takes minutes here.
fn the_self_test_passes(board: Board) {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(LEVELS).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut arguments = vec!["--levels-only".to_owned()];
    for level in built_in().levels() {
        let map = folder.path().join(level.name()).with_extension("tmx");
        let replay = level.replays().next().unwrap();
        let (end, _) = replay.match_indices("\nchecks ").nth(2).unwrap();
        fs::write(map.with_extension("replay"), &replay[..end]).unwrap();
        arguments.push(map.to_str().unwrap().into());
    }
    let mut firmware = Firmware::demo(board);
    let levels_only = uf2(board, &Vec::from_iter(arguments.iter().map(String::as_str)));
    firmware.flash.copy_uf2(&levels_only).unwrap();

    let (mut handheld, verdict) = self_test(&firmware);
    assert!(verdict.starts_with("self-test PASS"), "{verdict}");
    let replays = format!(" of {} replays.", built_in().levels().count());
    assert!(verdict.ends_with(&replays), "{verdict}");
    assert_says(&mut handheld, &["PASS"]);
    let [fixed, stack] = assert_fits_in_ram(&firmware, &handheld);
    println!(
        "{}, self-test: RAM {fixed} + {stack} of stack bytes",
        board.name
    );
}

fn the_self_test_leaves_out_the_replays_of_another_game(board: Board) {
    let mut firmware = Firmware::faulty(board);
    let flash = firmware.flash.at(PACK_ADDRESS, PACK.len()).unwrap();
    flash.copy_from_slice(PACK);
    let (mut handheld, verdict) = self_test(&firmware);
    assert!(verdict.ends_with("of another game."), "{verdict}");
    assert_says(&mut handheld, &["Not tested", "Left"]);
}

fn the_self_test_names_the_tick_of_a_wrong_hash(board: Board) {
    let mut firmware = Firmware::demo(board);
    let (header, body) = pack(&mut firmware).split_at_mut(HEADER_LENGTH);
    // A tick's check is four digits, on lines that start with this word.
    let lines = body.split_mut(|&byte| byte == b'\n');
    let lines = lines.filter(|line| line.starts_with(b"checks "));
    let mut checks = lines.flat_map(|line| line[b"checks ".len()..].chunks_exact_mut(4));
    let digit = &mut checks.nth(136).unwrap()[0];
    *digit = if *digit == b'0' { b'1' } else { b'0' };
    header[HEADER_LENGTH - 4..].copy_from_slice(&crc(body).to_le_bytes());

    let (mut handheld, verdict) = self_test(&firmware);
    assert!(
        verdict.contains("differs from the recording at tick 137 "),
        "{verdict}"
    );
    assert_says(&mut handheld, &["FAIL", "137"]);
}

fn pack(firmware: &mut Firmware) -> &mut [u8] {
    let length = firmware.flash.at(PACK_ADDRESS + 12, 4).unwrap();
    let length = u32::from_le_bytes(length.try_into().unwrap());
    firmware.flash.at(PACK_ADDRESS, length as usize).unwrap()
}

fn assert_plays_the_meadow(handheld: Handheld) {
    let mut session = Session::start(handheld, built_in().first());
    session.hold(Buttons::RIGHT, 15);
    session.assert_same_picture(false);
}

/// Runs the self-test, which is the menu's last entry, and gives its line of the log.
fn self_test(firmware: &Firmware) -> (Handheld, String) {
    let mut handheld = firmware.boot();
    handheld.press(Key::Up).unwrap();
    assert_says(&mut handheld, &["Self-test"]);
    handheld.hold(&[Key::A]).unwrap();
    let verdict = await_log(&mut handheld, "self-test ", Duration::from_millis(100));
    handheld.run_frames(4).unwrap();
    (handheld, verdict)
}
