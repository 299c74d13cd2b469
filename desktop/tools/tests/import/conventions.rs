//! The ways in which other engines' games mark their levels.

use surefoot::Point;

use crate::fixture::*;

#[test]
fn a_layer_beside_the_ground_is_read_by_its_whole_name() {
    let shaped = r#"<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>"#;
    for (name, tile, expected) in [
        ("Don't Touch", "0,2", "#x"),
        ("Traps", "0,1", "#x"),
        ("Trap doors", "0,1", "#."),
        ("Ground Details", "0,1", "#."),
        ("collisionlayer", "0,1", "##"),
        ("PassThroughPlatforms", "0,1", "#-"),
    ] {
        let body = tileset(8, shaped) + &layer("solid", "1,0") + &layer(name, tile);
        assert_eq!(cells(&level(&map([2, 1], 8, &body))), [expected], "{name}");
    }
}

#[test]
fn tiles_that_say_how_they_collide_leave_their_layers_others_as_scenery() {
    let tile = |id, pairs| format!(r#"<tile id="{id}">{}</tile>"#, properties(pairs));
    let tiles = [
        tile(0, &[("collides", "true")]),
        tile(
            1,
            &[
                ("collides", "true"),
                ("collideUp", "true"),
                ("collideDown", "false"),
            ],
        ),
        tile(2, &[("collideUp", "true"), ("collideDown", "true")]),
        tile(3, &[("collision", "top")]),
    ];
    let body = tileset(8, &tiles.concat()) + &layer("Ground", "1,2,3,4,5,5");
    assert_eq!(cells(&level(&map([6, 1], 8, &body))), ["#-#-.."]);
}

#[test]
fn triggers_among_the_walls_do_not_collide() {
    let walls = format!(
        r#"<objectgroup name="Collisions"><object width="8" height="8"/>
        <object type="trigger" x="8" width="8" height="8"/>
        <object x="16" width="8" height="8">{}</object></objectgroup>"#,
        properties(&[("isSensor", "true")])
    );
    assert_eq!(cells(&level(&map([3, 1], 8, &walls))), ["#.."]);
}

#[test]
fn the_players_spawn_is_told_from_the_others() {
    let by_property = format!(
        r#"<object x="12">{}</object>"#,
        properties(&[("type", "playerStart")])
    );
    let by_name =
        r#"<object type="spawn" name="slime" x="4"/><object type="spawn" name="player" x="12"/>"#;
    for objects in [&by_property, by_name] {
        let body = tileset(8, "")
            + &layer("solid", "1,1")
            + &format!("<objectgroup>{objects}</objectgroup>");
        assert_eq!(level(&bare_map([2, 1], 8, &body)).start, Point::new(12, 0));
    }
}

#[test]
fn a_start_where_the_player_would_be_stuck_moves_to_the_nearest_open_place() {
    let ground = tileset(8, "") + &layer("solid", "1,1,1,1/1,1,1,0/1,1,1,1/1,1,1,1");
    for (x, y, fault) in [
        (28, 12, "inside a wall"),
        (4, 30, "inside a wall"),
        (90, 16, "outside"),
    ] {
        let start = format!(r#"<objectgroup><object type="start" x="{x}" y="{y}"/></objectgroup>"#);
        let imported = Folder::new()
            .import(bare_map([4, 4], 8, &(ground.clone() + &start)))
            .unwrap();
        assert_says(
            &findings(&imported),
            &["warning", fault, "so play starts at (28, 1"],
        );
        let Point { x, y } = imported.levels[0].start;
        assert!(x == 28 && (15..=16).contains(&y), "{x}, {y}");
    }
}

#[test]
fn a_position_that_a_script_left_null_is_refused() {
    let map = r#"{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "objectgroup", "objects": [{"type": "start", "x": null, "y": 8}]}]}"#;
    assert_says(&error(map), &["map.tmx:2", "x=\"null\""]);
}
