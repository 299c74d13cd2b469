//! What cannot be read is refused, with its place.

use crate::fixture::*;
use crate::formats::{packed, with_data};
use crate::project::{project, room};

fn csv(cells: &str) -> String {
    with_data(&format!("<data encoding=\"csv\">\n{cells}\n</data>"))
}

#[test]
fn damage_and_absurd_sizes_are_named() {
    let good = csv("0,0,0,\n1,1,1");
    let groups = format!("{}{}", "<group>".repeat(100), "</group>".repeat(100));
    let cases: [(String, &[&str]); 15] = [
        (String::new(), &["map.tmx", "is empty"]),
        (
            good[..good.find("1,1,1").unwrap()].into(),
            &["map.tmx:3", "damaged"],
        ),
        ("{\"type\": \"map\"}".into(), &["not a Tiled map"]),
        ("<tileset/>".into(), &["a Tiled tileset; open a map"]),
        (
            good.replace("orthogonal", "isometric"),
            &["map.tmx:1", "isometric"],
        ),
        (
            good.replace(
                "tilewidth=\"8\" tileheight=\"8\">",
                "tilewidth=\"0\" tileheight=\"8\">",
            ),
            &["0 x 8", "4 to 256"],
        ),
        (
            good.replace("\"set\" tilewidth=\"8\"", "\"set\" tilewidth=\"0\""),
            &["map.tmx:2", "0 x 8"],
        ),
        (
            good.replacen("width=\"3\"", "width=\"4000000000\"", 1),
            &["map.tmx:1", "4000000000"],
        ),
        (
            good.replace(
                "width=\"3\" height=\"2\"",
                "width=\"99999\" height=\"99999\"",
            ),
            &["99999 x 99999"],
        ),
        (
            good.replacen("width=\"3\"", "width=\"three\"", 1),
            &["map.tmx:1", "width=\"three\""],
        ),
        (csv("0,0,0,\n1,x,1"), &["map.tmx:4", "\"x\""]),
        (csv("0,0,0,\n1,1"), &["\"solid\"", "only 5"]),
        (
            good.replace("firstgid=\"1\"", "firstgid=\"2\""),
            &["\"solid\", cell (0, 1)", "tile 1, which no tileset has"],
        ),
        (
            with_data(&packed(&vec![0; 1 << 22], "zlib")),
            &["6 cells", "has more"],
        ),
        (map([1, 1], 8, &groups), &["nested"]),
    ];
    for (map, parts) in cases {
        assert_says(&error(&map), parts);
    }
}

#[test]
fn a_tileset_that_cannot_be_read_is_named_with_the_line_that_wants_it() {
    let map = map(
        [1, 1],
        8,
        &format!(
            r#"<tileset firstgid="1" source="set.tsj"/>{}"#,
            layer("solid", "1")
        ),
    );
    assert_says(
        &error(&map),
        &["map.tmx:2", "cannot read the tileset", "set.tsj"],
    );
    let json = Folder::new()
        .with("set.tsj", "{}")
        .import(&map)
        .unwrap_err()
        .to_string();
    assert_says(&json, &["set.tsj:1", "not a Tiled tileset"]);
}

#[test]
fn art_that_is_not_drawn_is_reported() {
    let body = [
        tileset(8, ""),
        layer("solid", "1"),
        r#"<imagelayer name="Hills" repeatx="1"><image source="a.png"/></imagelayer>"#.into(),
    ]
    .concat();
    let imported = Folder::new().import(map([1, 1], 8, &body)).unwrap();
    assert_says(&findings(&imported), &["cannot read the image", "a.png"]);
}

#[test]
fn a_tile_that_its_tileset_has_lost_keeps_its_layers_role() {
    let imported = Folder::new().import(csv("0,0,0,\n1,10,1")).unwrap();
    assert_eq!(cells(&imported.levels[0]), ["...", "###"]);
    let cause = "cell (1, 1), uses tile 9 of \"set\", which has no such tile";
    assert_says(&findings(&imported), &["warning: ", cause]);
}

#[test]
fn a_map_tileset_or_project_that_is_cut_short_anywhere_is_refused() {
    let set = r#"{"name": "set", "tilewidth": 8, "tileheight": 8, "tiles": [{"id": 0}]}"#;
    let body = r#"<tileset firstgid="1" source="set.tsj"/>"#.to_owned() + &layer("solid", "1");
    let (map, world) = (
        map([1, 1], 8, &body),
        project("Free", &[room("Cave", [0, 0], "P/#")]),
    );
    let folder = Folder::new().with("set.tsj", set);
    for whole in [map.trim(), &world.to_string()] {
        folder.import(whole).unwrap();
        for length in 0..whole.len() {
            let error = folder.import(&whole[..length]).unwrap_err();
            assert!(error.place.file.ends_with("map.tmx"), "{error}");
        }
    }
    for length in 0..set.len() {
        let error = Folder::new()
            .with("set.tsj", &set[..length])
            .import(&map)
            .unwrap_err();
        assert_says(&error.to_string(), &["set.tsj:1", "damaged"]);
    }
}

#[test]
fn a_tiled_map_may_use_ldtks_words() {
    let map = r#"{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "objectgroup", "name": "defs", "objects": [{"name": "levels", "type": "start"}]},
        {"type": "objectgroup", "name": "solid", "objects": [{"width": 8, "height": 8}]}]}"#;
    assert_eq!(cells(&level(map)), ["#"]);
}

#[test]
fn a_file_that_is_no_level_is_told_what_it_is() {
    let cases = [
        (r#"{"tilewidth": 8, "tiles": []}"#, "a Tiled tileset"),
        (r#"{"object": {}}"#, "a Tiled template"),
        ("<template><object/></template>", "a Tiled template"),
        (r#"{"maps": [], "type": "world"}"#, "a Tiled world"),
        (r#"{"folders": ["."]}"#, "a Tiled project"),
        (r#"{"layerInstances": []}"#, "one level of an LDtk project"),
        ("<html></html>", "not a Tiled map"),
        ("\u{89}PNG", "not a Tiled map, an LDtk project or a pack"),
    ];
    for (text, what) in cases {
        assert_says(&error(text), &["map.tmx", what]);
    }
}

#[test]
fn nesting_cycles_and_floods_of_chunks_are_refused() {
    let deep = 100_000;
    let json = |open: &str, close: &str| {
        let (open, close) = (open.repeat(deep), close.repeat(deep));
        format!(
            r#"{{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{open}{close}]}}"#
        )
    };
    let chunks = r#"<chunk x="0" y="0" width="4096" height="4096">AAAA</chunk>"#.repeat(5);
    let tiny: String = (0..20_000)
        .map(|x| format!(r#"<chunk x="{x}" y="{x}" width="1" height="1">1</chunk>"#))
        .collect();
    let infinite = |encoding: &str, chunks: &str| {
        with_data(&format!(r#"<data encoding="{encoding}">{chunks}</data>"#))
            .replace("<map ", "<map infinite=\"1\" ")
    };
    let cases = [
        (map([1, 1], 8, &"<group>".repeat(deep)), "nested"),
        (json(r#"{"type": "group", "layers": ["#, "]}"), "nested"),
        (json("[", "]"), "not as its editor writes it"),
        (infinite("base64", &chunks), "all layers together"),
        (infinite("csv", &tiny), "20000 x 20000"),
        (
            map(
                [1, 1],
                8,
                r#"<objectgroup><object template="a.tx"/></objectgroup>"#,
            ),
            "a.tx:1: a template cannot",
        ),
    ];
    let folder = Folder::new().with("a.tx", r#"<template><object template="a.tx"/></template>"#);
    for (text, cause) in cases {
        assert_says(
            &folder.import(text).map(drop).unwrap_err().to_string(),
            &[cause],
        );
    }
}
