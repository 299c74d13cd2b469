//! What a check finds and shows.

use serde_json::{Value, json};
use surefoot_tools::Check;

use crate::fixture::*;
use crate::project::{project, room, text};

fn check(map: &str) -> Check {
    let folder = Folder::new().with("map.tmx", map);
    Check::new(&folder.path("map.tmx"), None, None).unwrap()
}

fn found(map: &str) -> String {
    let findings = check(map).findings().into_iter();
    findings.map(|it| format!("{it}\n")).collect()
}

/// A floor in row 1 under these tiles and objects.
fn yard(tiles: &str, above: &str, objects: &str) -> String {
    let floor = layer("solid", &format!("{above}/1,1,1,1"));
    let objects = format!(r#"<objectgroup name="things">{objects}</objectgroup>"#);
    bare_map([4, 2], 16, &(tileset(16, tiles) + &floor + &objects))
}

fn shaped(id: u32, points: &str) -> String {
    format!(
        r#"<tile id="{id}"><objectgroup><object><polygon points="{points}"/></object></objectgroup></tile>"#
    )
}

#[test]
fn json_tells_slopes_from_other_parts_and_has_no_start_unless_one_is_marked() {
    let tiles = shaped(1, "0,16 16,14 16,16")
        + &shaped(2, "0,16 0,12 6,12 6,8 12,8 12,4 16,4 16,16")
        + &shaped(3, "0,0 16,0 16,16");
    let json: Value = serde_json::from_str(&check(&yard(&tiles, "0,2,3,4", "")).to_json()).unwrap();
    let level = json!({
        "name": "map", "tile": [16, 16], "size": [4, 2], "origin": [0, 0], "start": null,
        "grid": ["./p/", "####"],
    });
    assert_eq!(json["levels"], json!([level]));
}

#[test]
fn a_start_in_a_wall_a_steep_slope_and_gaps_are_found_with_their_layer_and_cell() {
    let ring = r#"<tile id="2"><objectgroup><object><polyline points="1,1 14,1 14,14 1,14 1,3"/></object></objectgroup></tile>"#;
    let start = |y| format!(r#"<object type="start" x="8" y="{y}"/>"#);
    assert_says(
        &found(&yard(
            &(shaped(1, "12,16 16,0 16,16") + ring),
            "0,2,2,3",
            &start(28),
        )),
        &[
            "map.tmx:2: layer \"things\", cell (0, 1): the start, at (8, 28), is inside a wall",
            "layer \"solid\", cell (1, 0) and 1 more: the slope is too steep",
            "layer \"solid\", cell (3, 0): the shape has gaps",
        ],
    );
    let fine = found(&yard(&shaped(1, "8,16 16,0 16,16"), "0,0,2,0", &start(17)));
    assert!(!fine.contains("cell ("), "{fine}");
}

#[test]
fn slips_are_found_and_counted_but_a_games_own_words_are_not() {
    let tiles = format!(
        r#"<tile id="1" type="soild"/><tile id="2">{}</tile>"#,
        properties(&[("one_wya", "true")])
    );
    let objects = r#"<object type="chekpoint" x="20"/>"#.repeat(3000)
        + &format!(
            r#"<object type="lift">{}</object>"#,
            properties(&[("sped", "1")])
        );
    let text = found(&yard(&tiles, "0,0,2,3", &objects));
    assert_says(
        &text,
        &[
            "layer \"solid\", cell (2, 0): the class \"soild\" means nothing here; did you mean \"solid\"",
            "cell (3, 0): the property \"one_wya\"",
            "layer \"things\", cell (1, 0) and 2999 more: the class \"chekpoint\"",
            "did you mean \"speed\"",
        ],
    );
    assert!(text.lines().count() < 10, "{text}");

    let own = "goat gold star crane grate moss wizard string coil life soil switch flower BigStar";
    let object = |word| {
        format!(
            r#"<object type="{word}">{}</object>"#,
            properties(&[(word, "1")])
        )
    };
    let text = found(&yard(
        "",
        "0,0,0,0",
        &String::from_iter(own.split(' ').map(object)),
    ));
    assert!(!text.contains("did you mean"), "{text}");
}

#[test]
fn one_level_is_shown_with_its_own_findings_and_the_files() {
    let rooms = [
        room("Cave", [0, 0], "../##"),
        room("Hall", [80, 0], "../##"),
    ];
    let folder = Folder::new()
        .with("world.ldtk", text(&project("Free", &rooms)))
        .with("surefoot.toml", "layers.Absent = 'solid'");
    let mut check = Check::new(&folder.path("world.ldtk"), None, None).unwrap();
    let found = |check: &Check| String::from_iter(check.findings().iter().map(|it| it.to_string()));
    assert_says(
        &found(&check),
        &["level \"Cave\": no start", "1 more like it"],
    );
    check.keep_only("hall").unwrap();
    let found = found(&check);
    assert_says(&found, &["level \"Hall\": no start", "matches nothing"]);
    assert!(
        !found.contains("Cave") && !found.contains("more like it"),
        "{found}"
    );
}

#[test]
fn the_picture_tints_the_collision_and_is_bounded() {
    let picture = |map: &str| {
        image::load_from_memory(&check(map).to_png())
            .unwrap()
            .into_rgb8()
    };
    let small = picture(&yard("", "0,0,0,0", ""));
    assert_eq!(small[(200, 64)].0, [255, 48, 224]);
    assert_eq!(small[(200, 20)].0, [168, 212, 240]);
    let floor =
        r#"<objectgroup name="solid"><object y="16" width="400000" height="16"/></objectgroup>"#;
    assert_eq!(picture(&map([25_000, 2], 16, floor)).width(), 4096);
}
