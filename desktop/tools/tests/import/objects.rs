//! The start, other objects, and properties.

use surefoot::{Fx, Point, Rect, Tuning, fx};

use crate::fixture::*;

fn with(body: &str) -> String {
    bare_map(
        [4, 3],
        16,
        &[
            tileset(16, ""),
            layer("solid", "0,0,0,0/0,0,0,0/0,1,1,1"),
            body.into(),
        ]
        .concat(),
    )
}

fn with_objects(objects: &str) -> String {
    with(&format!("<objectgroup>{objects}</objectgroup>"))
}

#[test]
fn the_start_is_the_feet_of_whatever_marks_it() {
    for marker in [
        r#"<object type="start" x="24" y="32"><point/></object>"#,
        r#"<object class="Start" x="18" y="18" width="12" height="14"/>"#,
        r#"<object name="Player Spawn" gid="1" x="16" y="32" width="16" height="16"/>"#,
        r#"<object name="enemy spawn" x="1" y="1"/><object name="spawn" x="2" y="2"/><object type="start" x="23.6" y="32.2"/>"#,
    ] {
        assert_eq!(
            level(&with_objects(marker)).start,
            Point::new(24, 32),
            "{marker}"
        );
    }
}

#[test]
fn with_no_start_a_safe_one_is_chosen_and_reported() {
    let imported = Folder::new()
        .import(with(&layer("lava", "0,0,0,0/0,1,0,0/0,0,0,0")))
        .unwrap();
    assert_eq!(imported.levels[0].start, Point::new(40, 32));
    assert_says(&findings(&imported), &["no start is marked", "(40, 32)"]);
}

#[test]
fn classed_objects_pass_through_with_their_numbers() {
    let numbers = properties(&[
        ("dx", "-32"),
        ("Speed", "0.5"),
        ("oneWay", "true"),
        ("label", "up"),
    ]);
    let objects = format!(
        r#"<object type="Goal" x="3" y="4"/><object type="BigBat" x="1" y="5" width="6" height="7">{numbers}</object><object name="memo"/>"#
    );
    let level = level(&with_objects(&objects));
    let [goal, bat] = &level.objects[..] else {
        panic!("{:?}", level.objects)
    };
    assert_eq!(
        (&*goal.class, goal.rect),
        (
            "goal",
            Rect {
                left: 3,
                top: 4,
                right: 3,
                bottom: 4
            }
        )
    );
    assert_eq!(
        (&*bat.class, bat.rect),
        (
            "big_bat",
            Rect {
                left: 1,
                top: 5,
                right: 7,
                bottom: 12
            }
        )
    );
    assert_eq!(
        format!("{:?}", bat.properties),
        r#"{"dx": -32, "one_way": 1, "speed": 0.5}"#
    );
}

#[test]
fn every_tuning_name_is_read_in_any_style() {
    for &name in Tuning::NAMES {
        for spelling in [
            name.into(),
            name.to_uppercase(),
            name.replace('_', " "),
            name.replace('_', ""),
        ] {
            let level = level(&(with(&(properties(&[(&spelling, "1.0")]) + START))));
            assert_eq!(level.properties.get(name), Some(&Fx::ONE), "{spelling}");
        }
    }
}

#[test]
fn tuning_reaches_the_ends_of_the_movers_range_and_other_numbers_pass_through() {
    let pairs = [
        ("playerWidth", "1"),
        ("gravity", "0"),
        ("RunSpeed", "1e+03"),
        ("wind", "-0.25"),
        ("music", "a.ogg"),
    ];
    let found: Vec<_> = level(&with(&properties(&pairs)))
        .properties
        .into_iter()
        .collect();
    let expected = [
        ("gravity", fx!(0)),
        ("player_width", fx!(1)),
        ("run_speed", fx!(1000)),
        ("wind", fx!(-0.25)),
    ];
    assert_eq!(
        found,
        expected.map(|(name, value)| (name.to_owned(), value))
    );
}

#[test]
fn bad_tuning_names_the_property_and_line() {
    let cases = [
        ("player_width", "0", "from 1 to"),
        ("gravity", "1e9", "from 0 to"),
        ("gravity", "0,5", "a number"),
        ("max_fall", "NaN", "a number"),
    ];
    for (name, value, why) in cases {
        let map = with(&format!("\n\n{}", properties(&[(name, value)])));
        assert_says(&error(&map), &["map.tmx:4", name, value, why]);
    }
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let imported = Folder::new()
        .import(with(&properties(&[("gravty", "1"), ("JumpSpeeed", "2")])))
        .unwrap();
    assert_says(
        &findings(&imported),
        &["did you mean \"gravity\"", "did you mean \"jump_speed\""],
    );
}

#[test]
fn words_reach_the_game_as_their_place_in_a_list() {
    let object = |class, pairs| format!(r#"<object type="{class}">{}</object>"#, properties(pairs));
    let objects = object("Spring", &[("Facing", "Left"), ("speed", "7.5")])
        + &object("switcher", &[("back", "right"), ("grounded", "true")]);
    let objects = level(&with_objects(&objects)).objects;
    assert_eq!(
        [0, 1].map(|index| format!("{:?}", objects[index].properties)),
        [
            r#"{"facing": 2, "speed": 7.5}"#,
            r#"{"back": 3, "grounded": 1}"#
        ]
    );
    for (word, number) in [("player", fx!(0)), ("Momentum", fx!(1))] {
        let level = level(&with(&properties(&[("controller", word)])));
        assert_eq!(level.properties["controller"], number);
    }
    assert_says(
        &error(&with(&properties(&[("controller", "1")]))),
        &["must be player or momentum"],
    );
    assert_says(
        &error(&with_objects(&object("switcher", &[("back", "above")]))),
        &["\"back\"", "up, down, left or right"],
    );
}

#[test]
fn a_value_is_checked_against_the_controller_that_the_map_chooses() {
    let map = |controller| {
        with(&properties(&[
            ("Friction", "-1"),
            ("controller", controller),
        ]))
    };
    assert_says(&error(&map("momentum")), &["\"Friction\"", "from 0 to"]);
    let imported = Folder::new().import(map("player")).unwrap();
    assert_eq!(imported.levels[0].properties["friction"], fx!(-1));
    assert_says(&findings(&imported), &["\"Friction\" belongs to the other"]);
}
