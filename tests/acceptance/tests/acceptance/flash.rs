//! `surefoot flash`, with folders for drives and a made-up firmware.

use std::collections::BTreeMap;
use std::fs;

use surefoot_demo::{Demo, PACK};
use surefoot_kit::firmware::PACK_ADDRESS;
use surefoot_kit::{Game, Pack};

use crate::desk::{Desk, yard};

const FLASH: u32 = 0x1000_0000;
const PICO: &str = "pico-lcd-1.3";
const ARM: u32 = 40;

fn command<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&["flash", "--board", PICO], more].concat()
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Boot2, a descriptor and a built-in pack.
fn program(board: &str, game: &str, pack: &[u8]) -> Vec<u8> {
    let descriptor = format!("{board:\0<64}{game:\0<64}");
    let boot2 = &rp2040_boot2::BOOT_LOADER_W25Q080[..];
    let (magic, numbers) = (b"SUREFOOT-GAME-1\0", words(&[PACK_ADDRESS, 1]));
    [boot2, magic, &numbers, descriptor.as_bytes(), pack].concat()
}

/// An executable with one segment, which runs in RAM and is stored at `address`.
fn elf(machine: u32, address: u32, bytes: &[u8]) -> Vec<u8> {
    let length = bytes.len() as u32;
    let identity = [0x464c_457f, 0x01_0101, 0, 0];
    let header = [machine << 16 | 2, 1, 0, 52, 0, 0, 32 << 16 | 52, 1, 0];
    let segment = [1, 84, 0x2000_0000, address, length, length, 5, 4];
    [&words(&identity), &words(&header), &words(&segment), bytes].concat()
}

/// What a UF2 file writes, as runs of bytes by address. Asserts all that the boot ROM relies on.
fn written(desk: &Desk, name: &str) -> BTreeMap<u32, Vec<u8>> {
    let file = fs::read(desk.path(name)).unwrap();
    let count = file.len() as u32 / 512;
    assert!(file.len().is_multiple_of(16 * 512), "a sector is not whole");
    let (mut runs, mut start, mut next) = (BTreeMap::<_, Vec<u8>>::new(), 0, 0);
    for (number, block) in (0..).zip(file.chunks(512)) {
        let address = u32::from_le_bytes(block[12..16].try_into().unwrap());
        let fields = words(&[0x2000, address, 256, number, count, 0xe48b_ff56]);
        assert_eq!(block[..32], [b"UF2\nWQ]\x9e", &*fields].concat());
        assert_eq!(block[508..], *b"0o\xb1\n");
        if address != next {
            assert!(
                address > next && address % 4096 == 0 && number % 16 == 0,
                "RP2040-E14"
            );
            start = address;
        }
        runs.entry(start).or_default().extend(&block[32..288]);
        next = address + 256;
    }
    runs
}

fn plug_in(desk: &Desk, name: &str, id: &str) {
    let drive = desk.path("mounts").join(name);
    fs::create_dir_all(&drive).unwrap();
    let info = format!("UF2 Bootloader v3.0\r\nModel: Test\r\nBoard-ID: {id}\r\n");
    fs::write(drive.join("INFO_UF2.TXT"), info).unwrap();
}

#[test]
fn the_file_holds_the_firmware_and_the_pack_in_whole_sectors() {
    let program = program(PICO, Demo::ID, &[7; 5000]);
    let desk = Desk::new().with("elf", elf(ARM, FLASH, &program));
    desk.output(&command(&["--firmware", "elf", "--out", "all"]));
    let mut all = written(&desk, "all");
    assert!(all.remove(&FLASH).unwrap().starts_with(&program));
    assert!(all.len() == 1 && all[&PACK_ADDRESS].starts_with(PACK));

    desk.output(&command(&["--levels-only", "--out", "levels"]));
    assert!(written(&desk, "levels") == all);
}

#[test]
fn a_firmware_that_would_not_run_is_refused() {
    let good = program(PICO, Demo::ID, &[]);
    let changed = |index: usize| {
        let mut program = good.clone();
        program[index] ^= 1;
        elf(ARM, FLASH, &program)
    };
    let large = program(PICO, Demo::ID, &vec![0; 768 << 10]);
    let other_board = program("picosystem", Demo::ID, &[]);
    for (file, cause) in [
        (b"UF2\n".to_vec(), "not an ELF file for the RP2040"),
        (elf(243, FLASH, &good), "not an ELF file for the RP2040"),
        (elf(ARM, FLASH, &good)[..200].to_vec(), "cut short"),
        (elf(ARM, 0x0800_0000, &good), "0x08000000, outside"),
        (elf(ARM, FLASH + 256, &good), "boot2"),
        (changed(9), "boot2"),
        (changed(256), "not a Surefoot firmware"),
        (changed(276), "version 0 packs"),
        (elf(ARM, FLASH, &large), "runs into the pack"),
        (elf(ARM, FLASH, &other_board), "the board \"picosystem\""),
    ] {
        let desk = Desk::new().with("elf", file);
        desk.assert_refuses(&command(&["--firmware", "elf", "--out", "out"]), &[cause]);
        assert_eq!(desk.file_count(), 1);
    }
    let desk = Desk::new().with("elf", elf(ARM, FLASH, &good));
    desk.assert_refuses(&command(&["--firmware", "elf", "--out", "elf"]), &["over"]);
}

#[test]
fn another_game_gets_its_own_levels_and_only_its_own_replays() {
    let own = "game other\n5\nhash 12345678";
    let desk = Desk::new().with("yard.tmx", yard(0));
    desk.output(&["pack", "yard.tmx", "--out", "own.pack"]);
    let program = program(PICO, "other", &fs::read(desk.path("own.pack")).unwrap());
    let desk = desk
        .with("elf", elf(ARM, FLASH, &program))
        .with("yard.replay", own)
        .with("demo.pack", PACK);
    let flashed = |more: &[&str]| {
        desk.output(&[command(&["--out", "out"]), more.to_vec()].concat());
        let flash = written(&desk, "out");
        let levels = Pack::open(&flash[&PACK_ADDRESS]).unwrap().levels();
        let describe = |it: surefoot_kit::Level<'_>| {
            format!("{}[{}]", it.name(), it.replays().collect::<String>())
        };
        levels.map(describe).collect::<String>()
    };
    assert_eq!(flashed(&["--firmware", "elf"]), "yard[]");
    assert_eq!(
        flashed(&["--firmware", "elf", "yard.tmx", "demo.pack"]),
        format!("yard[{own}]meadow[]caves[]works[]loops[]swarm[]")
    );
    assert_eq!(flashed(&["--levels-only", "yard.tmx"]), "yard[]");
}

#[test]
fn the_file_is_copied_to_the_only_rp2040_or_the_one_named() {
    let desk = Desk::new();
    let copy = |drive| fs::read(desk.path(&format!("mounts/{drive}/surefoot.uf2"))).ok();
    desk.output(&command(&["--levels-only", "--out", "out"]));
    let file = fs::read(desk.path("out")).ok();

    desk.assert_refuses(&command(&[]), &["no board", "BOOTSEL", "--out"]);
    desk.assert_refuses(&["flash", "--board", "PicoSystem"], &["hold X"]);
    plug_in(&desk, "new", "RP2350");
    desk.assert_refuses(&command(&[]), &["\"RP2350\"", "only on an RP2040"]);
    desk.assert_refuses(&command(&["--drive", "mounts/new"]), &["\"RP2350\""]);
    desk.assert_refuses(&command(&["--drive", "mounts"]), &["no INFO_UF2.TXT"]);

    plug_in(&desk, "one", "RPI-RP2");
    desk.output(&command(&["--levels-only"]));
    assert!(copy("one") == file && copy("new").is_none());

    plug_in(&desk, "two", "RPI-RP2");
    desk.assert_refuses(&command(&[]), &["2 boards", "one", "two", "--drive"]);
    assert!(copy("two").is_none());
    desk.output(&command(&["--levels-only", "--drive", "mounts/two"]));
    assert!(copy("two") == file);
}

#[test]
fn a_pack_must_fit_the_flash_of_its_board() {
    let long = format!("# {}\n1", "-".repeat(1280 << 10));
    let desk = Desk::new()
        .with("yard.tmx", yard(0))
        .with("yard.replay", long);
    let flash = |board| {
        [
            "flash",
            "yard.tmx",
            "--board",
            board,
            "--levels-only",
            "--out",
            "out",
        ]
    };
    desk.assert_refuses(&flash(PICO), &["room for 1280 KiB"]);
    assert_eq!(desk.file_count(), 2);
    desk.output(&flash("picosystem"));
}

#[test]
fn a_missing_target_is_named_with_its_remedy() {
    let desk = Desk::new();
    let mut flash = desk.surefoot(&command(&["--out", "out"]));
    let empty_toolchain = format!("--sysroot={}", desk.path("").display());
    let output = flash
        .env("CARGO_ENCODED_RUSTFLAGS", empty_toolchain)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains("rustup target add thumbv6m-none-eabi"),
        "{message}"
    );
    assert_eq!((output.status.code(), desk.file_count()), (Some(2), 0));
}
