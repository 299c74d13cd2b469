//! LDtk projects, old and new.

use serde_json::{Value, json};
use surefoot::Point;
use surefoot_tools::pack::LevelData;

use crate::art::colour;
use crate::fixture::*;
use crate::project::*;

const ROWS: &str = ".P../-.../##H#";
const CELLS: [&str; 3] = ["....", "-...", "##H#"];

fn plain() -> Value {
    project("Free", &[room("Cave", [640, -80], ROWS)])
}

/// Each pixel's colour gives its place in the tileset.
fn folder() -> Folder {
    Folder::new().with_image("rock.png", [16, 16], |x, y| [x as u8, y as u8, 99, 255])
}

fn read(project: &Value) -> LevelData {
    folder().level(text(project))
}

#[test]
fn an_intgrid_collides_by_its_names_and_groups_and_shows_its_colours() {
    let level = read(&plain());
    assert_eq!(cells(&level), CELLS);
    assert_eq!((&*level.name, level.start), ("Cave", Point::new(12, 8)));
    assert_eq!(colour(&level, 3, 20), [0x80, 0x40, 0x20]);
    assert_eq!(colour(&level, 3, 3), [0x10; 3]);
}

#[test]
fn an_early_project_reads_as_a_recent_one() {
    let mut old = project("Free", &[room("Cave", [0, 0], "P./#H")]);
    let expected = read(&old);
    old["defs"]["layers"][2]["intGridValues"] = json!([{"identifier": "dirt", "color": "#804020"}, {"identifier": "ladder", "color": "#00FF00"}]);
    let grid = layer_of(&mut old, "Collisions");
    grid["intGridCsv"] = Value::Null;
    grid["intGrid"] = json!([{"coordId": 2, "v": 0}, {"coordId": 3, "v": 1}]);
    assert_eq!(read(&old), expected);
}

#[test]
fn a_level_in_its_own_file_and_any_spelling_of_a_project_read_the_same() {
    let mut split = plain();
    let level = split["levels"][0].clone();
    split["levels"][0]["layerInstances"] = Value::Null;
    split["levels"][0]["externalRelPath"] = "My Game\\cavé.ldtkl".into();
    let folder = folder().with("my game/Cavé.ldtkl", text(&level));
    let clean = text(&plain());
    for variant in [
        text(&split),
        plain().to_string(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
    ] {
        assert_eq!(folder.level(variant), read(&plain()));
    }
    assert_says(
        &error(&text(&split)),
        &["cannot read the level", "cavé.ldtkl"],
    );
}

#[test]
fn automatic_tiles_stack_flip_and_fade_and_hide_their_intgrid_without_colliding() {
    let mut project = plain();
    layer_of(&mut project, "Collisions")["autoLayerTiles"] = json!([
        {"px": [0, 0], "src": [0, 0], "f": 0},
        {"px": [0, 0], "src": [8, 0], "f": 1},
        {"px": [11, 1], "src": [0, 8], "f": 2},
        {"px": [24, 0], "src": [0, 0], "f": 0, "a": 0.0},
    ]);
    let level = read(&project);
    assert_eq!(cells(&level), CELLS);
    assert_eq!(colour(&level, 1, 2), [14, 2, 99]);
    assert_eq!(colour(&level, 18, 1), [7, 15, 99]);
    assert_eq!(
        [colour(&level, 25, 1), colour(&level, 3, 20)],
        [[0x10; 3]; 2]
    );
}

#[test]
fn enum_tags_and_custom_data_mark_tiles() {
    let mut project = project("Free", &[room("Cave", [0, 0], "P.../....")]);
    let set = &mut project["defs"]["tilesets"][0];
    set["enumTags"] = json!([{"enumValueId": "Solid", "tileIds": [0]}]);
    set["customData"] = json!([{"tileId": 1, "data": "{\"one_way\": true}"}, {"tileId": 2, "data": "note: x\nlava"}]);
    let corners = [[0, 0], [0, 0], [8, 0], [0, 8]];
    let tiles = (0..)
        .zip(corners)
        .map(|(x, src)| json!({"px": [x * 8, 8], "src": src}));
    layer_of(&mut project, "Tiles")["gridTiles"] = tiles.collect();
    assert_eq!(cells(&read(&project)), ["....", "##-x"]);
}

#[test]
fn a_layer_keeps_its_own_grid_and_offset() {
    let mut project = project("Free", &[room("Cave", [0, 0], "P../##.")]);
    let mut fine = layer_of(&mut project, "Collisions").clone();
    let changes = json!({"__identifier": "Walls", "__gridSize": 4, "__cWid": 2, "__cHei": 1,
                         "__pxTotalOffsetX": 14, "__pxTotalOffsetY": 2, "intGridCsv": [0, 1]});
    fine.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    project["levels"][0]["layerInstances"]
        .as_array_mut()
        .unwrap()
        .push(fine);
    let pixels = pixels(&read(&project));
    let rows: Vec<&str> = pixels[1..7].iter().map(|row| &row[16..]).collect();
    assert_eq!(
        rows,
        [
            "........", "..####..", "..####..", "..####..", "..####..", "........"
        ]
    );
}

#[test]
fn entities_bring_their_pivot_size_fields_and_path() {
    let mut project = plain();
    project["levels"][0]["fieldInstances"] =
        json!([field("RunSpeed", 2.5), field("gravity", Value::Null)]);
    let (mut monster, mut lift) = (entity("Monster", [20, 16]), entity("Lift", [4, 8]));
    monster["fieldInstances"] = json!([field("speed", 2), field("turns_at_ledges", true)]);
    (monster["width"], monster["__pivot"]) = (10.into(), json!([0, 0]));
    lift["fieldInstances"] = json!([field(
        "route",
        json!([{"cx": 3, "cy": 0}, {"cx": 3, "cy": 1}])
    )]);
    let entities = &mut layer_of(&mut project, "Entities")["entityInstances"];
    entities.as_array_mut().unwrap().extend([monster, lift]);

    let level = read(&project);
    assert_eq!(format!("{:?}", level.properties), r#"{"run_speed": 2.5}"#);
    let [monster, lift] = &level.objects[..] else {
        panic!("{:?}", level.objects)
    };
    let rect = monster.rect;
    assert_eq!(
        [rect.left, rect.top, rect.right, rect.bottom],
        [20, 16, 30, 22]
    );
    assert_eq!(
        format!("{:?}", monster.properties),
        r#"{"speed": 2, "turns_at_ledges": 1}"#
    );
    assert_eq!(
        lift.points,
        [(4, 2), (28, 2), (28, 10)].map(|(x, y)| Point::new(x, y))
    );
    assert_eq!(
        format!("{:?}", lift.properties),
        r#"{"height": 6, "width": 4}"#
    );
}

#[test]
fn a_terrain_entity_shows_its_tile_and_is_seen_even_without_one() {
    let mut project = plain();
    project["defs"]["entities"][0]["tileRenderMode"] = "Repeat".into();
    let mut ladder = entity("Ladder", [28, 16]);
    (ladder["width"], ladder["height"]) = (8.into(), 16.into());
    ladder["__tile"] = json!({"tilesetUid": 9, "x": 8, "y": 8, "w": 8, "h": 8});
    layer_of(&mut project, "Entities")["entityInstances"]
        .as_array_mut()
        .unwrap()
        .push(ladder);
    let level = read(&project);
    assert_eq!(cells(&level), ["...H", "-..H", "##H#"]);
    assert_eq!(
        [colour(&level, 25, 2), colour(&level, 25, 10)],
        [[9, 10, 99]; 2]
    );

    project["defs"]["tilesets"][0]["relPath"] = Value::Null;
    let level = read(&project);
    assert!((24..32).any(|x| colour(&level, x, 10) != [0x10; 3]));
}

#[test]
fn a_background_image_is_cropped_scaled_and_placed() {
    let mut project = plain();
    project["levels"][0]["bgRelPath"] = "rock.png".into();
    project["levels"][0]["__bgPos"] =
        json!({"topLeftPx": [16, 0], "scale": [2, 2], "cropRect": [4, 6, 4, 4]});
    let level = read(&project);
    let colours = [15, 16, 23, 24].map(|x| colour(&level, x, 2));
    assert_eq!(colours, [[0x10; 3], [4, 7, 99], [7, 7, 99], [0x10; 3]]);
}

#[test]
fn a_fault_in_a_project_is_given_its_line() {
    let good = text(&plain());
    let line = |part: &str| {
        format!(
            "map.tmx:{}:",
            good[..good.find(part).unwrap()].lines().count()
        )
    };
    let grid = "\"__identifier\": \"Collisions\"";
    let cases = [
        (
            "\"pxWid\": 32",
            "\"pxWid\": \"wide\"",
            "\"pxWid\": 32",
            "\"wide\"",
        ),
        (
            "\"pxWid\": 32",
            "\"pxWid\": 2000000000",
            "\"Cave\"",
            "too large",
        ),
        (
            "\"__cWid\": 4",
            "\"__cWid\": 5",
            grid,
            "15 values, but has 12",
        ),
        (
            "\"__cWid\": 4",
            "\"__cWid\": 4000000000",
            "\"__identifier\": \"Auto\"",
            "too large",
        ),
        (
            "\"tileGridSize\": 8",
            "\"tileGridSize\": 0",
            "\"Rock\"",
            "0 px",
        ),
    ];
    for (right, wrong, at, cause) in cases {
        assert_says(&error(&good.replace(right, wrong)), &[&line(at), cause]);
    }
    assert_says(&error(&text(&project("Free", &[]))), &["no levels"]);
}

/// A room whose IntGrids are "Rock", with the usual values, and "Zones", whose values have no names.
fn two_grids() -> Value {
    let mut project = project("Free", &[room("Cave", [0, 0], "P.../##H-")]);
    layer_of(&mut project, "Collisions")["__identifier"] = "Rock".into();
    let mut zones = layer_of(&mut project, "Rock").clone();
    (zones["__identifier"], zones["layerDefUid"]) = ("Zones".into(), 8.into());
    zones["intGridCsv"] = json!([0, 0, 1, 2, 0, 0, 0, 0]);
    let layers = project["levels"][0]["layerInstances"].as_array_mut();
    layers.unwrap().push(zones);
    project
}

#[test]
fn of_several_intgrids_the_one_with_ground_among_its_values_collides() {
    let mut project = two_grids();
    assert_eq!(cells(&read(&project)), ["....", "##H-"]);
    layer_of(&mut project, "Rock")["layerDefUid"] = 8.into();
    assert_says(
        &error(&text(&project)),
        &["is marked as ground", "[intgrid.Rock]"],
    );
}

#[test]
fn rules_name_intgrid_values_by_number_or_name_in_one_layer_or_all() {
    for (rules, expected) in [
        (
            "[intgrid.Zones]\n1 = 'water'\n2 = 'hazard'",
            ["..~x", "##H-"],
        ),
        ("[intgrid]\nDirt = 'one_way'", ["....", "--H-"]),
        ("[intgrid]\n2 = 'water'", ["...~", "##~-"]),
    ] {
        let level = folder()
            .with("surefoot.toml", rules)
            .level(text(&two_grids()));
        assert_eq!(cells(&level), expected, "{rules}");
    }
}
