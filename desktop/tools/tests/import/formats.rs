//! Every way that Tiled stores the same map reads the same.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use surefoot::Point;

use crate::fixture::*;

const GIDS: [u32; 6] = [0, 0, 0x8000_0002, 1, 1, 1];
const CELLS: [&str; 2] = ["..#", "###"];

pub(crate) fn base64(bytes: &[u8], compression: &str) -> String {
    let mut out = Vec::new();
    match compression {
        "zlib" => drop(
            ZlibEncoder::new(bytes, Compression::fast())
                .read_to_end(&mut out)
                .unwrap(),
        ),
        "gzip" => drop(
            GzEncoder::new(bytes, Compression::fast())
                .read_to_end(&mut out)
                .unwrap(),
        ),
        "zstd" => out = compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => out = bytes.into(),
    }
    BASE64_STANDARD.encode(out)
}

pub(crate) fn packed(bytes: &[u8], compression: &str) -> String {
    let text = base64(bytes, compression);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {text}\n </data>")
}

pub(crate) fn with_data(data: &str) -> String {
    map(
        [3, 2],
        8,
        &format!(
            r#"{}<layer name="solid" width="3" height="2">{data}</layer>"#,
            tileset(8, "")
        ),
    )
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let bytes = GIDS.map(u32::to_le_bytes).concat();
    let mut encodings = ["", "zlib", "gzip", "zstd"]
        .map(|name| packed(&bytes, name))
        .to_vec();
    encodings.push("<data encoding=\"csv\">\n0,0,2147483650,\n1,1,1\n</data>".into());
    encodings.push(r#"<data><tile/><tile gid="0"/><tile gid="2147483650"/><tile gid="1"/><tile gid="1"/><tile gid="1"/></data>"#.into());
    for data in encodings {
        assert_eq!(cells(&level(&with_data(&data))), CELLS, "{data}");
    }
}

#[test]
fn line_ends_byte_order_marks_and_old_headers_change_nothing() {
    let head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n";
    let clean = head.to_owned() + &with_data("<data encoding=\"csv\">\n0, 0, 2,\n\n1,1,1\n</data>");
    let utf16 = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        format!("\n\n{clean}\n"),
    ];
    for variant in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Folder::new().level(variant), level(&clean));
    }
}

#[test]
fn external_files_are_found_from_the_file_that_names_them_and_are_all_listed() {
    let folder = Folder::new()
        .with("sets/rock.tsx", r#"<tileset name="rock" tilewidth="8" tileheight="8"><image source="../rock.png"/><tile id="1" class="Solid"/><tile id="2" type="OneWay"/></tileset>"#)
        .with("sets/bat.tx", format!(r#"<template><tileset firstgid="7" source="rock.tsx"/><object type="monster" gid="7" width="4" height="6">{}</object></template>"#, properties(&[("speed", "2"), ("range", "9")])))
        .with_image("rock.png", [24, 8], |_, _| [9, 9, 9, 255]);
    let body = format!(
        r#"<tileset firstgid="1" source="sets\rock.tsx"/><tileset firstgid="50" source="unused.tsx"/>{}
           <objectgroup><object template="sets/bat.tx" x="8" y="8">{}</object></objectgroup>"#,
        layer("Tile Layer 1", "1,2,3"),
        properties(&[("speed", "3")])
    );
    let imported = folder.import(map([3, 1], 8, &body)).unwrap();
    let level = &imported.levels[0];
    assert_eq!(cells(level), [".#-"]);
    let bat = &level.objects[0];
    assert_eq!(
        (&*bat.class, bat.rect.top, bat.rect.right),
        ("monster", 2, 12)
    );
    assert_eq!(
        format!("{:?}", bat.properties),
        r#"{"range": 9, "speed": 3}"#
    );
    let files: Vec<_> = imported
        .files
        .iter()
        .map(|file| file.file_name().unwrap())
        .collect();
    assert_eq!(
        files,
        ["map.tmx", "rock.tsx", "bat.tx", "surefoot.toml", "rock.png"]
    );
    assert!(!findings(&imported).contains("warning"));
}

fn infinite(x: i32) -> String {
    let body = format!(
        r#"{}<layer name="solid" width="30" height="20"><data encoding="csv"><chunk x="{x}" y="0" width="3" height="2">0,0,0,0,1,1</chunk></data></layer>
           <layer name="unused" width="30" height="20"><data encoding="csv"/></layer>"#,
        tileset(8, "")
    );
    map([30, 20], 8, &body).replace("<map ", "<map infinite=\"1\" ")
}

#[test]
fn an_infinite_map_keeps_its_coordinates() {
    let positive = level(&infinite(1));
    assert_eq!(cells(&positive), ["....", "..##"]);
    assert_eq!(positive.start, Point::new(4, 0));

    let negative = Folder::new().import(infinite(-3)).unwrap();
    assert_eq!(cells(&negative.levels[0]), ["...", "##."]);
    assert_eq!(negative.levels[0].origin, Point::new(-2, 0));
    assert_eq!(negative.levels[0].start, Point::new(4, 0));
}

#[test]
fn groups_pass_on_their_offsets_and_names() {
    let body = format!(
        r#"{}<group name="Collision" offsetx="4"><group name="east" offsetx="4">{}</group></group><group name="Background">{}</group>"#,
        tileset(8, ""),
        layer("a", "1,0,0"),
        layer("Walls", "0,0,1")
    );
    assert_eq!(cells(&level(&map([3, 1], 8, &body))), [".#."]);
}

#[test]
fn a_collections_tile_is_cut_from_its_image_and_placed_as_its_tileset_says() {
    let folder = Folder::new().with_image("a.png", [16, 16], |x, y| [x as u8, y as u8, 99, 255]);
    let shown = |attributes: &str, offset: [i32; 2], user: &str, [x, y]: [u32; 2]| {
        let [right, down] = offset;
        let set = format!(
            r#"<tileset firstgid="1" tilewidth="4" tileheight="4" {attributes}><tileoffset x="{right}" y="{down}"/>
               <tile id="5" x="8" y="2" width="4" height="4"><image source="a.png" width="16" height="16"/></tile></tileset>
               <objectgroup name="solid"><object y="8" width="16" height="8"/></objectgroup>"#
        );
        crate::art::colour(&folder.level(map([2, 2], 8, &(set + user))), x, y)
    };
    let cell = layer("decoration", "6,0/0,0");
    let object = r#"<objectgroup><object gid="6" x="8" y="4"/></objectgroup>"#;
    let first_pixel = [8, 2, 99];
    assert_eq!(shown("", [0, 0], &cell, [0, 4]), first_pixel);
    assert_eq!(shown("", [3, -2], &cell, [3, 2]), first_pixel);
    assert_eq!(
        shown(r#"tilerendersize="grid""#, [0, 0], &cell, [1, 1]),
        first_pixel
    );
    assert_eq!(shown("", [0, 0], object, [8, 0]), first_pixel);
    assert_eq!(
        shown(r#"objectalignment="center""#, [0, 0], object, [6, 2]),
        first_pixel
    );
}
