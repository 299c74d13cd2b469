//! Damaged and absurd input gets exit code 2 and a message that names the place, within 1 GiB.

use std::fs::{self, File};

use image::RgbImage;
use surefoot_demo::PACK;

use crate::desk::{Desk, meadow_file, yard};

const TMJ: &str = r#"{"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
  "tilesets": [{"firstgid": 1, "source": "meadow.tsx"}],
  "layers": [{"type": "tilelayer", "name": "solid", "width": 2, "height": 2, "data": [0, 0, 1, 1]}]}"#;

const LDTK: &str = r##"{"jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 8, "worlds": [],
  "defs": {"entities": [], "tilesets": [], "layers": [{"uid": 1, "identifier": "Ground", "type": "IntGrid",
    "gridSize": 8, "intGridValues": [{"value": 1, "identifier": "solid", "color": "#804020"}]}]},
  "levels": [{"identifier": "Cave", "worldX": 0, "worldY": 0, "pxWid": 16, "pxHei": 16, "__bgColor": "#101010",
    "layerInstances": [{"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 1,
      "__cWid": 2, "__cHei": 2, "__gridSize": 8, "intGridCsv": [0, 0, 1, 1]}]}]}"##;

/// Good files, one of each kind.
fn desk() -> Desk {
    Desk::with_meadow()
        .with("meadow.replay", meadow_file("meadow.replay"))
        .with("a.tmx", yard(0))
        .with("a.tmj", TMJ)
        .with("a.ldtk", LDTK)
        .with("a.pack", PACK)
        .with("a.elf", b"\x7fELF\x01\x01\x01")
        .with("a.replay", "10 right jump")
        .with("surefoot.toml", "[tuning]\ncoyote_ticks = 6\n")
}

/// Every command that reads `file`.
fn readers(file: &str) -> Vec<String> {
    const FLASH: &str = "flash --board picosystem --levels-only --out out";
    let commands = match file {
        "a.elf" => &format!("{FLASH} --firmware FILE"),
        "a.replay" => "play --replay FILE; run meadow --inputs FILE; pack a.tmx --out out",
        _ => &format!(
            "play FILE; run FILE --inputs a.replay; check FILE; prove FILE; \
             pack FILE --out out; {FLASH} FILE"
        ),
    };
    let named = if file.starts_with("a.") {
        file
    } else {
        "meadow.tmx"
    };
    commands
        .replace("FILE", named)
        .split(';')
        .map(Into::into)
        .collect()
}

#[track_caller]
fn assert_refused(desk: &Desk, command: &str, parts: &[&str]) {
    let files = desk.file_count();
    let output = desk.limited("-d 1048576", command).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let case = format!("`{command}` should say {parts:?}, but says: {message:.1000}");
    assert_eq!(output.status.code(), Some(2), "{case}");
    let (_, error) = message.split_once("error: ").expect(&case);
    assert!(parts.iter().all(|part| error.contains(part)), "{case}");
    assert!(message.len() < 1000 && desk.file_count() == files, "{case}");
}

#[track_caller]
fn assert_all_refuse(desk: &Desk, file: &str, cause: &str) {
    for command in readers(file) {
        assert_refused(desk, &command, &[file, cause]);
    }
}

#[test]
fn the_undamaged_levels_are_good() {
    for level in ["meadow.tmx", "a.tmx", "a.tmj", "a.ldtk", "a.pack"] {
        desk().output(&["run", level, "--inputs", "a.replay"]);
    }
}

#[test]
fn any_file_may_be_half_saved_or_huge_or_a_folder() {
    let files = "a.tmx a.tmj a.ldtk a.pack a.elf a.replay meadow.tsx meadow.png surefoot.toml";
    for file in files.split(' ') {
        let desk = desk();
        let (path, whole) = (desk.path(file), fs::read(desk.path(file)).unwrap());
        let cut = whole[..whole.len() / 2].to_vec();
        // An empty rules file is a good one.
        let empty = (file != "surefoot.toml").then(Vec::new);
        for contents in [cut, vec![0; whole.len()]].into_iter().chain(empty) {
            fs::write(&path, contents).unwrap();
            assert_all_refuse(&desk, file, "");
        }
        File::create(&path).unwrap().set_len(8 << 30).unwrap();
        assert_all_refuse(&desk, file, "");
        // With no image there, a level is drawn plainly.
        if file != "meadow.png" {
            fs::remove_file(&path).unwrap();
            fs::create_dir(&path).unwrap();
            assert_all_refuse(&desk, file, "");
        }
    }
}

#[test]
fn absurd_values_are_named() {
    // Over 2 GB of zeros, as zstd in base64.
    let bomb = format!("KLUv/QA4{}", "AgAQAAIAEAACABAA".repeat(6000));
    let json_bomb = format!(r#""{bomb}", "encoding": "base64", "compression": "zstd""#);
    let xml_bomb = format!(
        r#"<layer name="bomb" width="2" height="2"><data encoding="base64" compression="zstd">{bomb}</data></layer><layer "#
    );
    let nested = "<group>".repeat(100_000);
    #[rustfmt::skip]
    let cases = [
        ("meadow.tmx", r#"width="120" height="20" tile"#, r#"width="60000" height="60000" tile"#, "60000 x 60000"),
        ("meadow.tmx", r#"tilewidth="16""#, r#"tilewidth="0""#, "0 x 16"),
        ("meadow.tmx", r#"x="96""#, r#"x="1e30""#, "1e30"),
        ("meadow.tmx", "<layer ", &xml_bomb, "has more"),
        ("meadow.tmx", "<layer ", &nested, "nested"),
        ("meadow.tmx", r#"painted_goal" type="bool" value="true"#, r#"run_speed" value="30000"#, "run_speed"),
        ("meadow.tmx", r#"painted_goal" type="bool" value="true"#, r#"gravity" value="-1"#, "gravity"),
        ("meadow.tsx", r#"tilewidth="16""#, r#"tilewidth="0""#, "0 x 16"),
        ("a.tmj", r#""tileheight": 16"#, r#""tileheight": 0"#, "16 x 0"),
        ("a.tmj", r#"2, "data""#, r#"900000000, "data""#, "900000000"),
        ("a.tmj", "[0, 0, 1, 1]", &json_bomb, "has more"),
        ("a.ldtk", r#""gridSize": 8"#, r#""gridSize": 0"#, "0 px"),
        ("a.ldtk", r#""__gridSize": 8"#, r#""__gridSize": 60000"#, "60000"),
        ("a.ldtk", r#""__cWid": 2"#, r#""__cWid": 900000000"#, "900000000"),
        ("surefoot.toml", "6", "99999", "toml:2: "),
        ("surefoot.toml", "6", "nan", "toml:2: "),
        ("surefoot.toml", "6", &"[".repeat(100_000), "toml:2: "),
        ("a.replay", "10", "1\n10000000", "replay:2: "),
        ("a.replay", "10", "99999999999999999999", "10000000 ticks"),
        ("a.replay", "10", "set player_width 0\n10", "player_width"),
        ("a.replay", "10", "place 99999999999 0\n10", "replay:1: "),
    ];
    for (file, good, bad, cause) in cases {
        let desk = desk();
        let damaged = desk.read(file).replacen(good, bad, 1);
        assert_all_refuse(&desk.with(file, damaged), file, cause);
    }
    let desk = desk();
    RgbImage::new(20_000, 1)
        .save(desk.path("meadow.png"))
        .unwrap();
    assert_all_refuse(&desk, "meadow.png", "20000 x 1");
}

#[test]
fn absurd_options_are_named() {
    let desk = desk().with("day", "5000000");
    for (command, cause) in [
        ("prove --hold 0", "--hold"),
        ("prove --hold 99999999999", "--hold"),
        ("prove --seconds 1e300", "--seconds"),
        ("prove --seconds nan", "--seconds"),
        ("run meadow --inputs day --gif out --fps 0", "--fps"),
        ("run meadow --inputs day --gif out", "20 minutes"),
    ] {
        assert_refused(&desk, command, &[cause]);
    }
}

/// These are the files that hold checksums. A flipped bit can leave any other a good one.
#[test]
fn a_flipped_bit_is_found() {
    let first_check = |text: &[u8]| str::from_utf8(text).unwrap().find("checks ").unwrap() + 7;
    for (file, command, at) in [
        ("a.pack", "check a.pack", 8),
        ("a.pack", "run a.pack --inputs a.replay", PACK.len() / 2),
        ("a.pack", "pack a.pack --out out", PACK.len() - 1),
        ("meadow.png", "pack meadow.tmx --out out", 500),
        (
            "meadow.replay",
            "pack meadow.tmx --out out",
            first_check(&meadow_file("meadow.replay")),
        ),
    ] {
        let desk = desk();
        let mut bytes = fs::read(desk.path(file)).unwrap();
        bytes[at] ^= 1;
        assert_refused(&desk.with(file, bytes), command, &[file]);
    }
}
