//! When the importer stops rather than guess, and that the rules it prints then work.

use crate::fixture::*;

/// The cells of a map that stops with `cause`, once the lines that it prints are its rules.
#[track_caller]
fn cured(map: &str, cause: &str) -> Vec<String> {
    let error = Folder::new().import(map).unwrap_err();
    assert_says(&error.to_string(), &[cause, &error.rules()]);
    cells(
        &Folder::new()
            .with("surefoot.toml", error.rules())
            .level(map),
    )
}

fn boxes(name: &str, columns: u32) -> String {
    let width = columns * 8;
    format!(
        r#"<objectgroup name="{name}"><object y="4" width="{width}" height="4"/></objectgroup>"#
    )
}

#[test]
fn the_printed_rules_work_whatever_a_layer_is_called() {
    for name in [
        "Tiles",
        "a.b",
        "it's &quot;é&quot; \\ #1",
        "two&#10;[lines]",
        "",
    ] {
        let layers = layer(name, "1,0") + &layer(&format!("{name}2"), "0,0");
        assert_eq!(
            cured(&map([2, 1], 8, &(tileset(8, "") + &layers)), "is marked as"),
            ["#."]
        );
    }
}

#[test]
fn a_likely_property_is_offered_before_the_whole_layer() {
    let tiles = format!(
        r#"<tile id="1">{}</tile>"#,
        properties(&[("walkable", "false")])
    );
    let map = map([2, 1], 8, &(tileset(8, &tiles) + &layer("Tiles", "1,2")));
    assert_eq!(cured(&map, "is marked as"), [".#"]);
}

#[test]
fn slopes_are_guessed_by_the_ground_beside_them() {
    let tiles = tileset(8, r#"<tile id="1" type="slope"/>"#) + &layer("solid", "0,1,2/1,1,1/0,1,0");
    let ramps = r#"<objectgroup name="slopes"><object width="8" height="8"/></objectgroup>
        <objectgroup><object type="Slope2" x="16" y="16" width="8" height="8"/></objectgroup>"#;
    let error = Folder::new()
        .import(map([3, 3], 8, &(tiles + ramps)))
        .unwrap_err();
    let guesses = [
        "slopes = \"slope_up\"",
        "1 = \"slope_down\"",
        "Slope2 = \"ceiling_up\"",
    ];
    assert_says(&error.rules(), &guesses);
}

#[test]
fn a_pasted_guess_is_warned_of_and_a_pasted_question_is_refused() {
    let pasted = |map: &str| {
        let rules = Folder::new().import(map).unwrap_err().rules();
        Folder::new().with("surefoot.toml", rules).import(map)
    };
    let guessed = pasted(&map([1, 1], 8, &(tileset(8, "") + &layer("Tiles", "1"))));
    assert_says(
        &findings(&guessed.unwrap()),
        &["surefoot.toml:2: Tiles = \"solid\" is only a guess"],
    );
    let asked = pasted(&map([1, 1], 8, &boxes("slopes", 1)));
    assert_says(
        &asked.unwrap_err().to_string(),
        &["surefoot.toml:2", "in place of \"?\""],
    );
}

#[test]
fn thin_platforms_beside_an_unmarked_main_layer_are_guessed_to_be_one_way() {
    let layers = layer("Stage", "0,0,0/1,1,1") + &layer("Platforms", "0,0,1/0,0,0");
    let map = map([3, 2], 8, &(tileset(8, "") + &layers));
    assert_eq!(cured(&map, "only 1 cells"), ["..-", "###"]);
}

#[test]
fn a_start_over_unmarked_tiles_and_nothing_else_stops_it() {
    let layers = layer("Walls", "0,0,0,1/0,0,0,1") + &layer("Stage", "0,0,0,0/1,1,0,0");
    let map = map([4, 2], 8, &(tileset(8, "") + &layers));
    assert_eq!(cured(&map, "fall through"), ["...#", "##.#"]);
}

#[test]
fn ground_that_a_collision_layer_covers_is_only_its_picture() {
    let with = |covered| {
        let layers = layer("Ground", "1,1,1,1,0") + &boxes("Collision", covered);
        map([5, 1], 8, &(tileset(8, "") + &layers))
    };
    assert_eq!(cells(&level(&with(4))), ["pppp."]);
    assert_eq!(cells(&level(&with(1))), ["####."]);
    assert_eq!(cured(&with(2), "covers 50%"), ["####."]);
}

#[test]
fn a_misspelt_word_is_part_of_the_error_that_it_causes() {
    let map = map([1, 1], 8, &(tileset(8, "") + &layer("soild", "1")));
    assert_says(
        &error(&map),
        &["is marked as ground", "did you mean \"solid\""],
    );
}

#[test]
fn what_is_left_unread_is_named() {
    let layers =
        layer("solid", "1") + &layer("Bits", "2") + &boxes("Zones", 1) + &boxes("Pipes", 1);
    let imported = Folder::new().import(map([1, 1], 8, &(tileset(8, "") + &layers)));
    let parts = [
        "\"Bits\" has no role",
        "\"Zones\" are left unread",
        "sounds like ground",
    ];
    assert_says(&findings(&imported.unwrap()), &parts);
}

#[test]
fn a_shape_outside_the_ground_may_be_a_hit_box() {
    let tiles = r#"<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>"#;
    let layers = [
        layer("Ground", "1,0,0,0"),
        layer("Coins", "0,2,0,0"),
        layer("Items", "0,0,2,0"),
        layer("Extras", "0,0,0,2"),
    ];
    let map = map([4, 1], 8, &(tileset(8, tiles) + &layers.concat()));
    let imported = Folder::new().import(map).unwrap();
    assert_eq!(cells(&imported.levels[0]), ["#..#"]);
    assert_eq!(imported.levels[0].objects[0].class, "coin");
    assert_says(
        &findings(&imported),
        &["\"Extras\" has no role, so its tiles' collision"],
    );
}
