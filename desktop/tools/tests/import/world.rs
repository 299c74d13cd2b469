//! Ice, conveyors, facing, layers, ladders, lifts and edits.

use std::collections::HashSet;

use surefoot::{Edit, Edits, Effect, Layers, Point, Rect, Side, Size, Terrain, Tile, fx};
use surefoot_kit::{BREAKABLE, Depth, Frame, Pack, ShownIn, View};
use surefoot_tools::pack::{self, LevelData};

use crate::fixture::*;

type Pairs<'a> = &'a [(&'a str, &'a str)];

const MIRRORED: u32 = 0x8000_0000;
const CLOCKWISE: u32 = 0xA000_0000;

/// A tileset whose tile 1 is unmarked, followed by tiles with these classes and properties.
fn set(tiles: &[(&str, Pairs)]) -> String {
    let tile = |(id, (class, pairs)): (u32, &(&str, Pairs))| {
        format!(
            r#"<tile id="{id}" type="{class}">{}</tile>"#,
            properties(pairs)
        )
    };
    tileset(8, &(1..).zip(tiles).map(tile).collect::<String>())
}

/// A map whose first cell has one tile, turned by `flags`.
fn one(class: &str, pairs: Pairs, flags: u32) -> String {
    map(
        [2, 1],
        8,
        &(set(&[(class, pairs)]) + &layer("solid", &format!("{},1", 2 | flags))),
    )
}

fn with_objects(layer_name: &str, objects: &str) -> String {
    let objects = format!(r#"<objectgroup name="{layer_name}">{objects}</objectgroup>"#);
    map(
        [3, 2],
        8,
        &[set(&[]), layer("solid", "0,0,0/1,1,1"), objects].concat(),
    )
}

fn conveyor(speed: surefoot::Fx) -> Tile<'static> {
    Tile::SOLID.with_effect(Effect::Conveyor(speed))
}

#[test]
fn classes_and_properties_give_each_kind_of_tile() {
    let cases: [(&str, Pairs, u32, Tile); 17] = [
        ("ice", &[], 0, Tile::ICE),
        (
            "Ice",
            &[("Grip", "0.5")],
            0,
            Tile::SOLID.with_effect(Effect::Ice(fx!(0.5))),
        ),
        ("one_way", &[("ice", "true")], 0, Tile::ICE.one_way()),
        ("solid", &[("ice", "false")], 0, Tile::SOLID),
        ("conveyor", &[], 0, conveyor(fx!(1))),
        ("ConveyorLeft", &[], 0, conveyor(fx!(-1))),
        ("conveyor", &[("speed", "-2.5")], 0, conveyor(fx!(-2.5))),
        ("conveyor", &[("speed", "2")], MIRRORED, conveyor(fx!(-2))),
        ("breakable", &[], 0, Tile::SOLID.tagged(BREAKABLE)),
        (
            "ice",
            &[("breakable", "true")],
            0,
            Tile::ICE.tagged(BREAKABLE),
        ),
        (
            "solid",
            &[("blocks", "6")],
            0,
            Tile::SOLID.blocking(Layers::from_bits(6)),
        ),
        (
            "one_way",
            &[("facing", "down")],
            0,
            Tile::SOLID.facing(Side::Down),
        ),
        (
            "one_way",
            &[("facing", " Left")],
            0,
            Tile::SOLID.facing(Side::Left),
        ),
        (
            "one_way",
            &[("facing", "left")],
            MIRRORED,
            Tile::SOLID.facing(Side::Right),
        ),
        (
            "one_way",
            &[("facing", "up")],
            CLOCKWISE,
            Tile::SOLID.facing(Side::Right),
        ),
        ("one_way", &[], CLOCKWISE, Tile::ONE_WAY),
        ("ladder", &[("one_way", "true")], 0, Tile::LADDER_TOP),
    ];
    for (class, pairs, flags, expected) in cases {
        let level = level(&one(class, pairs, flags));
        assert_eq!(tile(&level, 0, 0).as_tile(), expected, "{class} {pairs:?}");
    }
}

#[test]
fn a_layer_or_an_object_can_be_ice_or_a_conveyor() {
    let belt = format!(
        r#"<objectgroup><object type="conveyor" x="8" width="8" height="8">{}</object></objectgroup>"#,
        properties(&[("speed", "3")])
    );
    let level = level(&map(
        [2, 1],
        8,
        &[set(&[]), layer("Ice", "1,0"), belt].concat(),
    ));
    assert_eq!(
        [0, 1].map(|column| tile(&level, column, 0).as_tile()),
        [Tile::ICE, conveyor(fx!(3))]
    );
    assert_eq!(level.objects, []);
}

#[test]
fn a_one_way_over_several_cells_is_only_its_facing_side() {
    for (facing, row, surface) in [
        ("left", 3, "..-....."),
        ("right", 3, "......-."),
        ("down", 5, "..-----."),
    ] {
        let object = format!(
            r#"<objectgroup><object type="one_way" x="2" y="1" width="5" height="5">{}</object></objectgroup>"#,
            properties(&[("facing", facing)])
        );
        let pixels = pixels(&level(&map([2, 2], 4, &object)));
        assert_eq!(pixels[row], surface, "{facing}");
        assert_eq!(pixels.concat().matches('-').count(), 5, "{facing}");
    }
}

#[test]
fn a_wrong_value_is_named_with_its_line() {
    for (class, name, value, rule) in [
        ("ice", "grip", "2", "from 0 to 1"),
        ("conveyor", "speed", "fast", "a number from -1024 to 1024"),
        ("solid", "blocks", "256", "whole number from 0 to 255"),
        ("solid", "blocks", "true", "whole number"),
        ("solid", "blocks", "front back", "one of each pair"),
        ("one_way", "facing", "north", "up, down, left or right"),
        ("lift", "speed", "-1", "from 0 to 1024"),
        ("lift", "dx", "1,5", "a number"),
        ("lift", "one_way", "maybe", "true or false"),
        ("monster", "count", "2.5", "whole number"),
    ] {
        assert_says(
            &error(&one(class, &[(name, value)], 0)),
            &["map.tmx:2", name, value, rule],
        );
    }
}

#[test]
fn the_words_of_blocks_must_all_hold() {
    for (words, layers) in [
        ("Front", Layers::FRONT),
        (" rolling ", Layers::ROLLING),
        ("back, upright", Layers::BACK & Layers::UPRIGHT),
    ] {
        let level = level(&one("solid", &[("blocks", words)], 0));
        assert_eq!(tile(&level, 0, 0).blocks, layers);
    }
}

#[test]
fn only_the_open_top_of_a_ladder_is_made_standable() {
    let body = [
        set(&[]),
        layer("solid", "0,0,1/0,0,0/0,0,0"),
        layer("ladders", "1,0,0/1,1,1/1,1,1"),
    ];
    let level = level(&map([3, 3], 8, &body.concat()));
    let column = |column| [0, 1, 2].map(|row| tile(&level, column, row).as_tile());
    assert_eq!(column(0), [Tile::LADDER_TOP, Tile::LADDER, Tile::LADDER]);
    assert_eq!(column(1), [Tile::EMPTY, Tile::LADDER_TOP, Tile::LADDER]);
    assert_eq!(column(2), [Tile::SOLID, Tile::LADDER, Tile::LADDER]);
}

#[test]
fn a_shared_cell_keeps_what_one_tile_can_and_warns_of_the_rest() {
    let fence = Tile::SOLID.blocking(Layers::from_bits(2));
    for (names, ids, expected, warning) in [
        (["one_way", "water"], [1, 1], Tile::WATER.one_way(), None),
        (["one_way", "ladder"], [1, 1], Tile::LADDER_TOP, None),
        (["hazard", "water"], [1, 1], Tile::HAZARD, None),
        (["ice", "water"], [1, 1], Tile::ICE, None),
        (
            ["solid", "water"],
            [2, 1],
            fence.with_effect(Effect::Water),
            None,
        ),
        (
            ["solid", "one_way"],
            [2, 1],
            Tile::ONE_WAY,
            Some("the same layers"),
        ),
        (
            ["one_way", "one_way"],
            [1, 3],
            Tile::ONE_WAY,
            Some("face the same way"),
        ),
        (
            ["ladder", "water"],
            [1, 1],
            Tile::LADDER_TOP,
            Some("only one of"),
        ),
    ] {
        let set = set(&[
            ("solid", &[("blocks", "2")]),
            ("one_way", &[("facing", "down")]),
        ]);
        let layers = [0, 1].map(|index| layer(names[index], &format!("{},0", ids[index])));
        let body = [set, layer("solid", "0,1"), layers.concat()].concat();
        let imported = Folder::new().import(map([2, 1], 8, &body)).unwrap();
        assert_eq!(
            tile(&imported.levels[0], 0, 0).as_tile(),
            expected,
            "{names:?}"
        );
        let findings = findings(&imported);
        assert_eq!(
            findings.contains("cell (0, 0)"),
            warning.is_some(),
            "{findings}"
        );
        assert_says(&findings, warning.as_slice());
    }
}

#[test]
fn the_games_objects_are_never_terrain() {
    let marks = properties(&[("one_way", "true"), ("solid", "true")]);
    for class in [
        "lift",
        "crate",
        "door",
        "monster",
        "boss",
        "coin",
        "checkpoint",
    ] {
        for layer_name in ["solid", "one_way", "hazard", "background"] {
            for (shape, path) in [
                (r#"width="8" height="8""#, ""),
                (r#"gid="1" y="8""#, ""),
                ("", r#"<polyline points="0,2 20,2"/>"#),
                ("", r#"<polygon points="0,0 20,0 9,7"/>"#),
            ] {
                let object = format!(r#"<object type="{class}" {shape}>{marks}{path}</object>"#);
                let level = level(&with_objects(layer_name, &object));
                assert_eq!(cells(&level), ["...", "###"], "{object} in {layer_name}");
                assert!(level.objects.iter().map(|object| &object.class).eq([class]));
            }
        }
    }
}

#[test]
fn a_path_is_in_level_pixels_and_a_polygon_closes() {
    for (shape, expected) in [
        (
            r#"<polyline points="0,0 10.4,-2"/>"#,
            &[(5, 3), (15, 1)][..],
        ),
        (
            r#"<polygon points="0,0 4,0 4,4"/>"#,
            &[(5, 3), (9, 3), (9, 7), (5, 3)],
        ),
        (
            r#"<polyline points="0,0 4,0 4,4 0,0"/>"#,
            &[(5, 3), (9, 3), (9, 7), (5, 3)],
        ),
        ("<ellipse/>", &[]),
    ] {
        let object =
            format!(r#"<object type="lift" x="5" y="3" width="4" height="4">{shape}</object>"#);
        let points = level(&with_objects("", &object)).objects.remove(0).points;
        assert!(
            points
                .iter()
                .map(|point| (point.x, point.y))
                .eq(expected.iter().copied()),
            "{points:?}"
        );
    }
}

/// Each tile has its id as its red.
fn painted() -> Folder {
    Folder::new().with_image("sheet.png", [72, 8], |x, _| [x as u8 / 8 + 1, 0, 0, 255])
}

fn with_sheet(set: String) -> String {
    set.replace("</tileset>", r#"<image source="sheet.png"/></tileset>"#)
}

/// The red in the middle of each cell of the top row.
fn reds(data: &LevelData, edits: &[(i32, Edit)]) -> Vec<u8> {
    let bytes = pack::write(std::slice::from_ref(data)).unwrap();
    let (level, mut store) = (Pack::open(&bytes).unwrap().first(), Edits::<4>::new());
    for &(column, edit) in edits {
        store.set(&level, Point::new(column, 0), edit, []).unwrap();
    }
    let mut pixels = vec![0; 8 * data.columns as usize];
    let mut frame = Frame::new(&mut pixels, Size::new(8 * data.columns as u16, 1)).unwrap();
    let view = View::new(level.grid(), level.art_tile(), Point::new(0, 4));
    level.draw_edited(Depth::Behind, &store, &view, &mut frame);
    frame
        .rgb()
        .skip(4)
        .step_by(8)
        .map(|[red, ..]| red)
        .collect()
}

#[test]
fn actors_in_a_tile_layer_become_objects_and_leave_the_art() {
    let set = set(&[
        ("start", &[]),
        ("coin", &[]),
        ("monster", &[("speed", "2")]),
        ("door", &[]),
    ]);
    let body = [
        with_sheet(set),
        layer("sky", "9,9,9,9"),
        layer("solid", "2,3,4,5"),
        layer("more", "3,0,0,0"),
    ];
    let level = painted().level(bare_map([4, 1], 8, &body.concat()));
    assert_eq!(
        (level.start, cells(&level)),
        (Point::new(4, 8), vec!["...#".into()])
    );
    let cell = |column: i32| Rect::new(Point::new(8 * column, 0), Size::new(8, 8));
    let objects: Vec<_> = level
        .objects
        .iter()
        .map(|it| (&*it.class, it.rect))
        .collect();
    assert_eq!(
        objects,
        [("coin", cell(1)), ("monster", cell(2)), ("coin", cell(0))]
    );
    assert_eq!(level.objects[1].properties["speed"], fx!(2));
    assert_eq!(reds(&level, &[]), [9, 9, 9, 5]);
}

#[test]
fn a_cleared_block_shows_its_backdrop_and_the_rest_is_still_one_layer() {
    let body = [
        with_sheet(set(&[("breakable", &[])])),
        layer("background", "7,8,9"),
        layer("solid", "2,1,0"),
    ];
    let level = painted().level(map([3, 1], 8, &body.concat()));
    assert_eq!(reds(&level, &[]), [2, 1, 9]);
    assert_eq!(
        reds(
            &level,
            &[(0, Edit::Cleared), (2, Edit::CopyOf(Point::ZERO))]
        ),
        [7, 1, 2]
    );
    assert_eq!(
        reds(&level, &[(1, Edit::CopyOf(Point::new(2, 0)))]),
        [2, 8, 9]
    );
    let drawn = level
        .art
        .layers
        .iter()
        .filter(|layer| layer.shown_in != ShownIn::Edited);
    assert_eq!(drawn.count(), 1);
}

#[test]
fn the_plain_look_tells_every_kind_apart() {
    let kinds: [(&str, Pairs); 11] = [
        ("solid", &[]),
        ("ice", &[]),
        ("conveyor", &[]),
        ("conveyor", &[("speed", "-1")]),
        ("breakable", &[]),
        ("solid", &[("blocks", "2")]),
        ("one_way", &[]),
        ("one_way", &[("facing", "down")]),
        ("one_way", &[("facing", "left")]),
        ("one_way", &[("facing", "right")]),
        ("ladder", &[]),
    ];
    let looks = kinds.map(|(class, pairs)| {
        let art = level(&one(class, pairs, 0)).art;
        let pixels = art.tiles[art.layers[0].cells[0] as usize - 1].iter();
        let colour = |pixel: &u8| Some(art.palette[usize::from(pixel.checked_sub(1)?)]);
        pixels.map(colour).collect::<Vec<_>>()
    });
    assert_eq!(HashSet::from(looks).len(), kinds.len());
}
