//! What collides, and when the importer stops rather than guess.

use crate::fixture::*;

const BOX: &str = r#"<objectgroup><object width="8" height="8"/></objectgroup>"#;

fn row(tiles: &str, layers: &[(&str, &str)]) -> String {
    let columns = layers[0].1.split(',').count() as u32;
    let layers: String = layers
        .iter()
        .map(|(name, gids)| layer(name, gids))
        .collect();
    map([columns, 1], 8, &(tileset(8, tiles) + &layers))
}

#[test]
fn a_layer_is_known_by_whole_words_in_any_style() {
    let names = [
        (
            "#",
            &[
                "Walls",
                "GROUND",
                "collision2",
                "Foreground Collision",
                "mainTerrain",
            ][..],
        ),
        (
            "-",
            &[
                "one_way",
                "One-Way Platforms",
                "oneway",
                "SemiSolid",
                "jump through",
            ],
        ),
        ("H", &["Ladders"]),
        ("x", &["spikes", "Lava floor"]),
        ("~", &["water"]),
        (
            ".",
            &[
                "Background",
                "Ground Decoration",
                "underground",
                "wallpaper",
                "no collision",
                "non-solid",
            ],
        ),
    ];
    for (symbol, names) in names {
        for name in names {
            let level = level(&row("", &[("solid", "1,0"), (name, "0,1")]));
            assert_eq!(cells(&level), [format!("#{symbol}")], "{name}");
        }
    }
}

#[test]
fn a_tiles_class_or_property_comes_before_its_layer() {
    let tile = |id, pairs| format!(r#"<tile id="{id}">{}</tile>"#, properties(pairs));
    let tiles = [
        r#"<tile id="1" class="ladder"/>"#.into(),
        tile(2, &[("collides", "false")]),
        tile(3, &[("collides", "true"), ("isLethal", "true")]),
        tile(4, &[("type", "one_way")]),
        tile(5, &[("water_colour", "1"), ("oneWay", "false")]),
        r#"<tile id="6" type="coin"/>"#.into(),
    ];
    assert_eq!(
        cells(&level(&row(
            &tiles.concat(),
            &[("Ground", "1,2,3,4,5,6,7")]
        ))),
        ["#H.x-#."]
    );
}

#[test]
fn where_most_tiles_have_shapes_only_they_collide_unless_the_layer_says_solid() {
    let tiles = format!(r#"<tile id="0">{BOX}</tile>"#);
    let imported = Folder::new()
        .import(row(&tiles, &[("Terrain", "1,1,2")]))
        .unwrap();
    assert_eq!(cells(&imported.levels[0]), ["##."]);
    assert_says(
        &findings(&imported),
        &["\"Terrain\"", "the 1 with none do not collide"],
    );
    assert_eq!(
        cells(&level(&row(&tiles, &[("Terrain", "1,2,2")]))),
        ["###"]
    );
    assert_eq!(cells(&level(&row(&tiles, &[("solid", "1,1,2")]))), ["###"]);
}

#[test]
fn marked_tiles_do_not_collide_as_scenery_and_take_a_layers_role() {
    let tiles = format!(
        r#"<tile id="0">{}</tile>"#,
        properties(&[("collides", "true")])
    );
    let layers = [
        ("a", "1,0,0"),
        ("Background", "0,1,0"),
        ("one way", "0,0,1"),
    ];
    assert_eq!(cells(&level(&row(&tiles, &layers))), ["#.-"]);
}

#[test]
fn a_map_with_no_marks_is_refused_with_the_words_to_use() {
    assert_says(
        &error(&row("", &[("Tiles", "1,1")])),
        &["map.tmx:1", "\"Tiles\"", "\"solid\""],
    );
}

#[test]
fn a_few_platforms_beside_a_large_unmarked_layer_are_not_taken_for_the_ground() {
    let message = error(&row("", &[("Platforms", "1,0,0"), ("Foreground", "0,1,1")]));
    assert_says(
        &message,
        &[
            "\"Platforms\"",
            "\"Foreground\"",
            "Foreground = \"solid\"",
            "\"none\"",
        ],
    );
    assert_eq!(
        cells(&level(&row(
            "",
            &[("Platforms", "1,0,0"), ("Sky", "1,1,1")]
        ))),
        ["#.."]
    );
}

#[test]
fn a_few_slopes_among_unmarked_tiles_are_not_taken_for_the_ground() {
    let ramp = r#"<tile id="0"><objectgroup><object><polygon points="0,8 8,0 8,8"/></object></objectgroup></tile>"#;
    assert_says(
        &error(&row(ramp, &[("Tiles", "2,2,1")])),
        &["not clear what the ground is"],
    );
}

#[test]
fn a_slope_with_no_direction_is_refused() {
    let rectangle =
        r#"<objectgroup name="slope_topleft"><object width="8" height="8"/></objectgroup>"#;
    assert_says(
        &error(&map([1, 1], 8, rectangle)),
        &["map.tmx:2", "slope_topleft", "polygon"],
    );
    assert_says(
        &error(&row(r#"<tile id="0" type="slope"/>"#, &[("solid", "1")])),
        &["tile 0", "left_height"],
    );
}

#[test]
fn pictures_in_an_object_layer_collide_only_when_that_is_plain() {
    let with = |name: &str| {
        let layer = format!(
            r#"<objectgroup name="{name}"><object gid="1" x="8" y="8" width="16" height="8"/></objectgroup>"#
        );
        map([3, 2], 8, &(tileset(8, "") + &layer))
    };
    assert_says(
        &error(&with("ground")),
        &["\"ground\"", "ground or scenery"],
    );
    assert_eq!(cells(&level(&with("solid"))), [".##", "..."]);
}

#[test]
fn objects_go_by_their_class_and_then_their_layer() {
    let classes = [
        "",
        "ice",
        "one_way",
        "BasicLadder",
        "goal",
        "MovingPlatform",
    ];
    let object = |(index, class)| {
        format!(
            r#"<object type="{class}" x="{}" width="8" height="8"/>"#,
            index * 8
        )
    };
    let objects: String = classes.iter().enumerate().map(object).collect();
    let level = level(&map(
        [6, 1],
        8,
        &format!(r#"<objectgroup name="Collision">{objects}</objectgroup>"#),
    ));
    assert_eq!(cells(&level), ["##-H.."]);
}

#[test]
fn an_object_that_only_mentions_ground_is_the_games() {
    let objects = r#"<objectgroup><object type="StoneFloor" width="8" height="8"/><object type="FloorSwitch" x="8" width="8" height="8"/></objectgroup>
                     <objectgroup name="Platform paths"><object x="16"><polyline points="0,0 8,0"/></object></objectgroup>"#;
    let level = level(&map([3, 1], 8, objects));
    assert_eq!(
        (cells(&level), &*level.objects[0].class),
        (vec!["#..".into()], "floor_switch")
    );
}

#[test]
fn a_foreground_that_holds_most_of_the_marked_ground_is_not_taken_for_scenery() {
    let map = row(
        r#"<tile id="0" type="solid"/>"#,
        &[("a", "1,0,0"), ("Foreground", "0,1,1")],
    );
    assert_says(&error(&map), &["\"Foreground\"", "Foreground = \"solid\""]);
    let settled = map.replace("name=\"Foreground\"", "name=\"Foreground\" class=\"solid\"");
    assert_eq!(cells(&level(&settled)), ["###"]);
}
