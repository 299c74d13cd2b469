//! Small files that describe a vast amount of work.

use serde_json::{Value, json};

use crate::fixture::*;
use crate::project::*;

fn objects(layer: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{layer}">{objects}</objectgroup>"#)
}

#[test]
fn each_limit_on_a_map_is_named() {
    let vast = |body: &str| map([1900, 1900], 256, body);
    let whole = r#"<object width="480000" height="480000"/>"#;
    let round = r#"<object width="480000" height="470000"><ellipse/></object>"#;
    let zigzag = |turns| {
        let points = String::from_iter((0..turns).map(|y| format!("{},{y} ", y % 2 * 480_000)));
        format!(r#"<object><polygon points="{points}"/></object>"#)
    };
    let floor = objects("solid", r#"<object y="256" width="256" height="256"/>"#);
    let scaled = r#"<object gid="1" y="480000" width="480000" height="480000"/>"#;
    let many = properties(&[("a", "1"); 1001]);
    let ellipse = r#"<object width="9000" height="9000"><ellipse/></object>"#;
    let cases = [
        (objects("solid", round), "different cells of collision"),
        (objects(&"a".repeat(4097), ""), "4096 bytes in a name"),
        (
            floor.clone() + &properties(&[(&"a".repeat(256), "1")]),
            "255 bytes in a name",
        ),
        (objects("solid", &zigzag(10)), "px around one shape"),
        (
            objects("solid", &zigzag(8).repeat(10)),
            "px around all shapes",
        ),
        (
            tileset(8, "") + &floor + &objects("decor", &scaled.repeat(20)),
            "cells that pictures cover",
        ),
        (
            objects("coins", &"<object/>".repeat(100_001)),
            "100000 objects",
        ),
        (objects("decor", &ellipse.repeat(9000)), "corners"),
        ("<group/>".repeat(1001), "1000 layers"),
        (many, "1000 properties"),
    ];
    for (body, limit) in cases {
        assert_says(
            &error(&vast(&body)),
            &["map.tmx:", "passes the limit", limit],
        );
    }
    let covered = map([4000, 4000], 4, &objects("solid", &whole.repeat(5)));
    assert_says(&error(&covered), &["cells that shapes cover"]);
    let values = format!(r#"{{"layers": [{}{{}}]}}"#, "0,".repeat(3_000_000));
    assert_says(&error(&values), &["elements and values"]);
}

#[test]
fn each_limit_on_a_project_is_named() {
    let levels = |count, side| {
        let level =
            |index| json!({"identifier": format!("L{index}"), "pxWid": side, "pxHei": side});
        json!({"defs": {}, "levels": Value::from_iter((0..count).map(level))}).to_string()
    };
    assert_says(&error(&levels(4097, 16)), &["4096 levels"]);
    assert_says(&error(&levels(5, 65_536)), &["cells in all levels"]);
    assert_says(
        &error(&levels(2, 16).replace("L1", "L0")),
        &["two levels are named"],
    );
    let good = text(&project("Free", &[room("Cave", [0, 0], "P/#")]));
    for grid in [0, 60_000] {
        let bad = good.replace("\"__gridSize\": 8", &format!("\"__gridSize\": {grid}"));
        assert_says(&error(&bad), &["map.tmx:", &format!("is {grid} px")]);
    }
}

#[test]
fn art_that_a_rule_enlarges_too_far_is_refused() {
    let set = r#"<image source="a.png"/>"#;
    let wall = r#"<object gid="1" y="256" width="256" height="256"/>"#;
    let body = tileset(4, set) + &layer("solid", "1") + &objects("decor", wall);
    let folder = Folder::new()
        .with_image("a.png", [4, 4], |_, _| [9; 4])
        .with("surefoot.toml", "scale = 256");
    let error = folder.import(map([64, 64], 4, &body)).unwrap_err();
    assert_says(&error.to_string(), &["map.tmx:2", "a smaller `scale`"]);
}

#[test]
fn a_large_rules_file_is_refused_and_a_long_line_is_not_echoed() {
    let refusal = |rules: String| {
        let folder = Folder::new().with("surefoot.toml", rules);
        folder.import(map([1, 1], 8, "")).unwrap_err().to_string()
    };
    assert_says(&refusal("\n".repeat(2 << 20)), &["surefoot.toml", "1 MiB"]);
    let echo = refusal("\0".repeat(9000));
    assert!(echo.len() < 500 && !echo.contains('\0'), "{echo}");
}

#[test]
fn the_search_for_a_start_ends_however_large_the_player() {
    let size = properties(&[("player_width", "4096"), ("player_height", "4096")]);
    let roof = objects("solid", r#"<object y="4000" width="8000" height="4"/>"#);
    let imported = Folder::new()
        .import(map([2000, 1001], 4, &(size + &roof)).replace("y=\"0\"", "y=\"4004\""));
    assert_says(&findings(&imported.unwrap()), &["is inside a wall"]);
}
