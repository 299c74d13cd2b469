//! Tiled's JSON, old and new, reads as its XML does.

use surefoot::Point;

use crate::fixture::*;
use crate::formats::base64;

const SET_XML: &str = r#"<tileset name="rock" tilewidth="8" tileheight="8" tilecount="4" columns="4"><tileoffset x="0" y="0"/>
 <image source="Röck.png" width="32" height="8" trans="ff00ff"/>
 <tile id="0" type="solid"/>
 <tile id="1"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="2"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
 <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
</tileset>"#;

const SET_JSON: &str = r##"{"type": "tileset", "name": "rock", "tilewidth": 8, "tileheight": 8, "tilecount": 4, "columns": 4,
 "tileoffset": {"x": 0, "y": 0}, "image": "R\u00f6ck.png", "imagewidth": 32, "imageheight": 8, "transparentcolor": "#ff00ff",
 "tiles": [{"id": 0, "class": "solid"},
  {"id": 1, "properties": [{"name": "one_way", "type": "bool", "value": true}]},
  {"id": 2, "objectgroup": {"type": "objectgroup", "objects": [{"x": 0, "y": 8, "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": -8}, {"x": 8, "y": 0}]}]}},
  {"id": 3, "animation": [{"tileid": 3, "duration": 100}, {"tileid": 0, "duration": 50}]}]}"##;

/// As Tiled wrote it before 1.2.
const SET_OLD_JSON: &str = r##"{"name": "rock", "tilewidth": 8, "tileheight": 8, "image": "Röck.png", "transparentcolor": "#ff00ff",
 "tileproperties": {"1": {"one_way": "true"}}, "tilepropertytypes": {"1": {"one_way": "string"}},
 "tiles": {"0": {"type": "solid"},
  "2": {"objectgroup": {"objects": [{"x": 0, "y": 8, "properties": {}, "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": -8}, {"x": 8, "y": 0}]}]}},
  "3": {"animation": [{"tileid": 3, "duration": 100}, {"tileid": 0, "duration": 50}]}}}"##;

const TEMPLATE_XML: &str = r#"<template><tileset firstgid="5" source="set"/><object type="monster" gid="8" width="4" height="6">
 <properties><property name="speed" value="2"/></properties></object></template>"#;

const TEMPLATE_JSON: &str = r#"{"type": "template", "tileset": {"firstgid": 5, "source": "set"},
 "object": {"type": "monster", "gid": 8, "width": 4, "height": 6, "properties": [{"name": "speed", "type": "int", "value": 2}]}}"#;

const MAP_XML: &str = r##"<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8" backgroundcolor="#102030">
 <properties><property name="run_speed" value="1.5"/></properties>
 <tileset firstgid="1" source="my sets/set"/>
 <imagelayer name="hills" offsety="2" repeatx="1" parallaxx="0.5"><image source="my sets/Röck.png"/></imagelayer>
 <group name="all" offsetx="8" opacity="0.5"><layer name="main" width="4" height="2"><data encoding="csv">4,0,2,0,1,2147483651,1,0</data></layer></group>
 <objectgroup name="things">
  <object type="start" name="Tom &amp; Zoë" x="12" y="8"><point/></object>
  <object type="water" x="0" y="8" width="8" height="8"><ellipse/></object>
  <object type="lift" x="1" y="2"><polyline points="0,0 9,-1"/></object>
  <object template="my sets/bat" x="16" y="8"/>
 </objectgroup>
</map>"##;

const MAP_JSON: &str = r##"{"type": "map", "orientation": "orthogonal", "width": 4, "height": 2.0, "tilewidth": 8, "tileheight": 8,
 "backgroundcolor": "#102030", "infinite": false, "properties": [{"name": "run_speed", "type": "float", "value": 1.5}],
 "tilesets": [{"firstgid": 1, "source": "my sets\/set"}],
 "layers": [
  {"type": "imagelayer", "name": "hills", "x": 0, "y": 0, "offsety": 2, "repeatx": true, "parallaxx": 0.5, "image": "my sets/Röck.png"},
  {"type": "group", "name": "all", "offsetx": 8, "opacity": 0.5, "layers": [
   {"type": "tilelayer", "name": "main", "width": 4, "height": 2, "data": [4, 0, 2, 0,
     1, 2147483651, 1, 0]}]},
  {"type": "objectgroup", "name": "things", "objects": [
   {"type": "start", "name": "Tom & Zoë", "x": 12, "y": 8, "point": true},
   {"class": "water", "x": 0, "y": 8, "width": 8, "height": 8, "ellipse": true},
   {"type": "lift", "x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": -1}]},
   {"template": "my sets/bat", "x": 16, "y": 8}]}]}"##;

const ARRAY: &str = "\"data\": [4, 0, 2, 0,\n     1, 2147483651, 1, 0]";

fn folder(set: &str, template: &str) -> Folder {
    let pixel = |x: u32, y: u32| [[255, 0, 255, 255], [x as u8 * 8, 9, 9, 255]][usize::from(y > 1)];
    Folder::new()
        .with("my sets/set", set)
        .with("my sets/bat", template)
        .with_image("my sets/Röck.png", [32, 8], pixel)
}

#[test]
fn maps_tilesets_and_templates_read_the_same_in_any_mix_of_xml_and_json() {
    let expected = folder(SET_XML, TEMPLATE_XML).level(MAP_XML);
    assert_eq!(cells(&expected), ["...-", "~#/#"]);
    assert_eq!(
        (expected.start, expected.objects.len()),
        (Point::new(12, 8), 2)
    );
    for set in [SET_XML, SET_JSON, SET_OLD_JSON] {
        for template in [TEMPLATE_XML, TEMPLATE_JSON] {
            for map in [MAP_XML, MAP_JSON] {
                assert_eq!(
                    folder(set, template).level(map),
                    expected,
                    "{set}\n{template}\n{map}"
                );
            }
        }
    }
}

#[test]
fn every_encoding_of_a_json_layer_gives_the_same_level() {
    let folder = folder(SET_JSON, TEMPLATE_JSON);
    let bytes = [4, 0, 2, 0, 1, 0x8000_0003_u32, 1, 0]
        .map(u32::to_le_bytes)
        .concat();
    assert!(MAP_JSON.contains(ARRAY));
    for compression in ["", "zlib", "gzip", "zstd"] {
        let text = base64(&bytes, compression).replace('/', "\\/");
        let encoding = format!(r#""encoding": "base64", "compression": "{compression}""#);
        let chunk = format!(r#"{{"x": 0, "y": 0, "width": 4, "height": 2, "data": "{text}"}}"#);
        for data in [
            format!(r#""data": "{text}""#),
            format!(r#""chunks": [{chunk}]"#),
        ] {
            let map = MAP_JSON.replace(ARRAY, &format!("{encoding}, {data}"));
            assert_eq!(folder.level(map), folder.level(MAP_JSON), "{compression}");
        }
    }
}

#[test]
fn how_a_file_or_a_path_is_spelt_changes_nothing() {
    let folder = folder(SET_JSON, TEMPLATE_XML);
    for clean in [MAP_XML, MAP_JSON] {
        let backslash = if clean == MAP_XML { "\\" } else { "\\\\" };
        for variant in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            format!("\n \n{clean}\n\n"),
            clean.replace("my sets/", &format!(".{backslash}my sets{backslash}")),
            clean.replace("my sets/Röck.png", "MY SETS/rÖCK.PNG"),
            clean.replace("Röck", "Ro\u{308}ck"),
            clean.replace("my sets/bat", "My Sets/../My Sets/Bat"),
            clean.replace("orthogonal", "Orthogonal"),
        ] {
            assert_eq!(folder.level(&variant), folder.level(clean), "{variant}");
        }
    }
}

#[test]
fn a_fault_in_json_is_given_its_line() {
    let cases: [(&str, &str, &[&str]); 5] = [
        ("\"x\": 12,", "\"x\": 12,,", &["map.tmx:10", "damaged"]),
        (
            "\"x\": 12,",
            "\"x\": \"left\",",
            &["map.tmx:10", "x=\"left\""],
        ),
        ("2147483651", "-3", &["map.tmx:8", "\"-3\""]),
        (
            "\"polyline\": [",
            "\"polyline\": [7, ",
            &["map.tmx:12", "integer `7`"],
        ),
        ("orthogonal", "hexagonal", &["map.tmx:1", "hexagonal"]),
    ];
    for (good, bad, parts) in cases {
        let result = folder(SET_JSON, TEMPLATE_JSON).import(MAP_JSON.replace(good, bad));
        assert_says(&result.map(drop).unwrap_err().to_string(), parts);
    }
}

#[test]
fn a_class_counts_as_its_members_with_defaults_and_enum_names_from_the_project() {
    let project = r#"{"folders": ["."], "propertyTypes": [
      {"name": "Kind", "type": "enum", "storageType": "int", "values": ["solid", "ladder"]},
      {"name": "Brick", "type": "class", "members": [{"name": "collides", "type": "bool", "value": true}]},
      {"name": "Motion", "type": "class", "members": [{"name": "dx", "value": 5}, {"name": "dy", "value": 6},
        {"name": "again", "type": "class", "propertyType": "Motion", "value": {}}]}]}"#;
    let xml = map([3, 1], 8, &[
        tileset(8, r#"<tile id="0" type="Brick"/><tile id="1"><properties><property name="type" type="int" propertytype="Kind" value="1"/></properties></tile>"#),
        layer("main", "1,1,2"),
        r#"<objectgroup><object type="lift" width="8" height="2"><properties><property name="motion" type="class" propertytype="Motion">
           <properties><property name="dy" value="7"/></properties></property></properties></object></objectgroup>"#.into(),
    ].concat());
    let json = r#"{"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
      "tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 8, "tileheight": 8, "tiles": [{"id": 0, "type": "Brick"},
        {"id": 1, "properties": [{"name": "type", "type": "int", "propertytype": "Kind", "value": 1}]}]}],
      "layers": [{"type": "tilelayer", "name": "main", "width": 3, "height": 1, "data": [1, 1, 2]},
        {"type": "objectgroup", "objects": [{"type": "start"}, {"type": "lift", "width": 8, "height": 2,
          "properties": [{"name": "motion", "type": "class", "propertytype": "Motion", "value": {"dy": 7}}]}]}]}"#;
    for map in [&xml, json] {
        let level = Folder::new().with("game.tiled-project", project).level(map);
        assert_eq!(cells(&level), ["##H"]);
        assert_eq!(
            format!("{:?}", level.objects[0].properties),
            r#"{"dx": 5, "dy": 7}"#
        );
    }
}
