//! The rules file.

use std::fs;

use surefoot::{Effect, Fx, Point, Size, fx};
use surefoot_tools::{ImportError, Imported, save_properties};

use crate::fixture::*;

fn ruled(map: &str, rules: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
    Folder::new().with("surefoot.toml", rules).import(map)
}

fn row(tiles: &str, layers: &str) -> String {
    map([4, 1], 8, &(tileset(8, tiles) + layers))
}

fn row_under(map: &str, rules: &str) -> String {
    cells(&ruled(map, rules).unwrap().levels[0]).remove(0)
}

#[test]
fn the_most_particular_rule_gives_the_role_whatever_the_file_says() {
    let tiles = format!(
        r#"<tile id="1" type="Vine"/><tile id="2">{}</tile>"#,
        properties(&[("collides", "false"), ("kind", "Goo")])
    );
    let map = row(&tiles, &layer("Background", "1,2,3,4"));
    for (rules, expected) in [
        ("", "##.#"),
        ("[classes]\nvine = 'ladder'", "#H.#"),
        ("[properties]\n'kind = goo' = 'water'", "##~#"),
        ("[properties]\nkind = 'solid'", "####"),
        ("[tiles]\n'0-3' = 'one_way'\n3 = 'none'", "---."),
        (
            "[tiles.set]\n1 = 'hazard'\n[classes]\nVine = 'ladder'",
            "#x.#",
        ),
        ("[tiles]\n0 = 'slope_up'\n3 = { slope = [4, 4] }", "/#.p"),
        ("[levels.map.layers]\nBackground = 'one_way'", "--.-"),
        ("[levels.other.layers]\nBackground = 'one_way'", "##.#"),
    ] {
        let rules = format!("[layers]\nBackground = 'solid'\n{rules}");
        assert_eq!(row_under(&map, &rules), expected, "{rules}");
    }
    let rules = "[layers]\nBackground = { role = 'conveyor', speed = -2 }";
    let level = &ruled(&map, rules).unwrap().levels[0];
    assert_eq!(tile(level, 0, 0).effect, Effect::Conveyor(fx!(-2)));
}

#[test]
fn a_rectangle_becomes_the_slope_that_a_rule_names() {
    let map = map(
        [1, 1],
        4,
        r#"<objectgroup name="r"><object width="4" height="4"/></objectgroup>"#,
    );
    for (word, expected) in [
        ("slope_up", "...# ..## .### ####"),
        ("slope_down", "#... ##.. ###. ####"),
        ("ceiling_up", "#### ###. ##.. #..."),
        ("ceiling_down", "#### .### ..## ...#"),
    ] {
        let level = &ruled(&map, format!("layers.r = '{word}'")).unwrap().levels[0];
        assert_eq!(pixels(level).join(" "), expected, "{word}");
    }
}

#[test]
fn art_gives_shapes_only_when_a_rule_asks() {
    let set = r#"<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" tilecount="2" columns="2"><image source="set.png" width="8" height="4"/></tileset>"#;
    let map = map([2, 1], 4, &(set.to_owned() + &layer("solid", "1,2")));
    let alpha = |x, y| if x < 3 && y > x { 255 } else { 40 };
    let folder = Folder::new().with_image("set.png", [8, 4], |x, y| [9, 9, 9, alpha(x, y)]);
    assert_eq!(cells(&folder.level(&map)), ["##"]);
    let folder = folder.with("surefoot.toml", "layers.solid = { shape = 'pixels' }");
    assert_eq!(
        pixels(&folder.level(&map)),
        ["........", "#.......", "##......", "###....."]
    );
}

#[test]
fn rules_give_objects_the_start_the_goal_the_scale_and_tuning() {
    let things = r#"<objectgroup name="Slimes"><object x="8"/><object type="Gem"/><object type="goal"/></objectgroup>"#;
    let body = [
        &properties(&[("Gravity", "1")]),
        &layer("solid", "1,1,2,3"),
        things,
    ]
    .concat();
    let rules = "start = { cell = [1, -1] }\ngoal = [20, -8, 8, 8]\nscale = 4
        tuning.gravity = 0.5\nmap.wind = 3\nlayers.Slimes = { role = 'monster', speed = 2 }
        entities.Gem = 'coin'\ntiles.2 = { object = 'Big Bat' }";
    let level = &ruled(&row("", &body), rules).unwrap().levels[0];
    let objects = level.objects.iter().map(|it| (&*it.class, it.rect.left));
    assert_eq!(
        Vec::from_iter(objects),
        [("big_bat", 24), ("monster", 8), ("coin", 0), ("goal", 20)]
    );
    assert_eq!(level.objects[1].properties["speed"], fx!(2));
    assert_eq!(cells(level), ["###."]);
    assert_eq!(
        (level.start, level.art.tile_size),
        (Point::new(12, 0), Size::new(4, 4))
    );
    assert_eq!(
        format!("{:?}", level.properties),
        r#"{"gravity": 0.5, "wind": 3}"#
    );
}

#[test]
fn a_fault_in_the_rules_is_named_with_its_line() {
    let map = row("", &layer("solid", "1,1,1,1"));
    for (rules, part) in [
        ("\n[layer]", "did you mean \"layers\""),
        ("[layers]\nsolid = 'soild'", "did you mean \"solid\""),
        (
            "[layers]\nsolid = { role = 'ice', grp = 1 }",
            "did you mean \"grip\"",
        ),
        (
            "[layers]\nsolid = { role = 'ice', grip = 7 }",
            "from 0 to 1",
        ),
        ("[layers]\nTile Layer = solid", "not valid TOML"),
        ("[tuning]\njump_sped = 6", "did you mean \"jump_speed\""),
        ("[tiles]\nsolid = [1, 2]", "tile ids"),
        ("[tiles]\n0 = { slope = [0, 9] }", "higher than a tile"),
        ("[layers]\ngoal = [1, 2]", "above the first heading"),
        ("\ngravity = 1", "[tuning]"),
        ("novelty = 1\nversion = 2", "newer release"),
    ] {
        assert_says(
            &ruled(&map, rules).unwrap_err().to_string(),
            &["surefoot.toml:2:", part],
        );
    }
}

#[test]
fn a_rule_that_matches_nothing_is_reported() {
    let rules = "layers.Grund = 'ice'\ntiles.7 = 'ladder'\n[levels.mop]";
    let imported = ruled(&row("", &layer("Ground", "1,1,1,1")), rules).unwrap();
    let parts = [
        ":1: this rule matches nothing",
        "mean \"Ground\"",
        ":2: this rule",
        "mean \"map\"",
    ];
    assert_says(&findings(&imported), &parts);
}

#[test]
fn variants_of_a_rules_file_read_the_same() {
    let map = row("", &layer("Rocher gelé", "1,1,2,0"));
    let clean = "# é\n[layers]\n\"Rocher gelé\" = \"one_way\"\n[tiles]\n1 = \"solid\"\n";
    let utf_16 = |order: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{clean}").encode_utf16().flat_map(order))
    };
    let texts = [
        clean.into(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.to_uppercase(),
        clean.replace('é', "e\u{301}").replace("one_way", "One-Way"),
    ];
    let wide = [utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)];
    for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
        let level = Folder::new().with("Surefoot.TOML", &bytes).level(&map);
        assert_eq!(cells(&level), ["--#."], "{bytes:?}");
    }
    let latin_1 = ruled(&map, b"[layers]\n'Rocher gel\xe9' = 'solid'");
    assert_says(
        &latin_1.unwrap_err().to_string(),
        &[":2:", "save the file as UTF-8"],
    );
}

#[test]
fn saving_properties_keeps_the_rest_of_the_file() {
    let before = "# Mine\r\n[Tuning]\r\nJumpSpeed = 5  # floaty\r\n";
    let folder = Folder::new().with("surefoot.toml", before);
    let (path, awkward) = (folder.path("surefoot.toml"), Fx::from_bits(6553));
    save_properties(&path, None, &[("jump_speed", fx!(6.5))]).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        before.replace('5', "6.5")
    );
    save_properties(
        &path,
        Some("map"),
        &[("gravity", awkward), ("wind", fx!(-2))],
    )
    .unwrap();
    let saved = folder.level(row("", &layer("solid", "1,1,1,1"))).properties;
    assert_eq!(
        Vec::from_iter(saved.into_values()),
        [awkward, fx!(6.5), fx!(-2)]
    );

    let folder = folder.with("surefoot.toml", "[oops");
    assert!(save_properties(&path, None, &[("gravity", awkward)]).is_err());
    assert_eq!(
        fs::read_to_string(folder.path("surefoot.toml")).unwrap(),
        "[oops"
    );
}

#[test]
fn a_role_may_have_any_of_its_words_and_be_copied_from_a_web_page() {
    let rules = "[tiles]\n0\u{a0}= 'Wall'\n1 = 'semi-solid'\n2 = 'spikes'\n3 = 'ladders'";
    assert_eq!(row_under(&row("", &layer("A", "1,2,3,4")), rules), "#-xH");
}
