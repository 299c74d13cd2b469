//! Shapes become the pixels that they enclose, held in the simplest tile.

use surefoot::{Effect, Material, Turn};
use surefoot_tools::pack::{LevelData, ShapeData};

use crate::fixture::*;

fn polygon(points: &str) -> String {
    format!(r#"<object><polygon points="{points}"/></object>"#)
}

/// A map of one cell, whose tile has these shapes.
fn shaped_map(cell: u32, class: &str, shapes: &str, gid: u32) -> String {
    let tile = format!(r#"<tile id="0" type="{class}"><objectgroup>{shapes}</objectgroup></tile>"#);
    map(
        [1, 1],
        cell,
        &(tileset(cell, &tile) + &layer("tiles", &gid.to_string())),
    )
}

fn shaped(cell: u32, shapes: &str) -> LevelData {
    level(&shaped_map(cell, "", shapes, 1))
}

fn objects(size: [u32; 2], layer: &str, objects: &str) -> String {
    map(
        size,
        4,
        &format!(r#"<objectgroup name="{layer}" visible="0">{objects}</objectgroup>"#),
    )
}

#[test]
fn a_shape_gets_the_simplest_form_that_has_its_pixels() {
    let slope = |left, right| ShapeData::Slope { left, right };
    let cases = [
        (
            r#"<object x="-0.4" y="0.3" width="17" height="15.6"/>"#.into(),
            ShapeData::Full,
            Turn::NONE,
        ),
        (
            r#"<object x="2" y="8" width="10" height="8"/>"#.into(),
            ShapeData::Block {
                left: 2,
                top: 8,
                right: 4,
                bottom: 0,
            },
            Turn::NONE,
        ),
        (polygon("0,16 16,0 16,16"), slope(0, 16), Turn::NONE),
        (polygon("0,0 16,8 16,16 0,16"), slope(16, 8), Turn::NONE),
        (polygon("0,0 16,0 16,8"), slope(0, 8), Turn::FLIP_Y),
        (polygon("0,0 8,16 0,16"), slope(0, 8), Turn::CLOCKWISE),
    ];
    for (shapes, shape, turn) in cases {
        let level = shaped(16, &shapes);
        assert_eq!(
            (&tile(&level, 0, 0).shape, tile(&level, 0, 0).turn),
            (&shape, turn),
            "{shapes}"
        );
    }
}

#[test]
fn each_flip_turns_the_shape_as_tiled_turns_the_picture() {
    let ell = r#"<object width="1" height="3"/><object width="2" height="1"/>"#;
    let (horizontal, vertical, diagonal) = (1 << 31, 1 << 30, 1 << 29);
    let cases = [
        (0, ["##..", "#...", "#...", "...."]),
        (horizontal, ["..##", "...#", "...#", "...."]),
        (vertical, ["....", "#...", "#...", "##.."]),
        (diagonal, ["###.", "#...", "....", "...."]),
        (diagonal | horizontal, [".###", "...#", "....", "...."]),
        (diagonal | vertical, ["....", "....", "#...", "###."]),
        (horizontal | vertical, ["....", "...#", "...#", "..##"]),
        (
            diagonal | horizontal | vertical,
            ["....", "....", "...#", ".###"],
        ),
    ];
    for (flags, picture) in cases {
        assert_eq!(pixels(&level(&shaped_map(4, "", ell, flags | 1))), picture);
    }
}

/// Corners on half pixels put many centres exactly on edges and corners.
#[test]
fn a_triangle_has_the_pixels_whose_centres_it_holds_and_so_mirrors_exactly() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut half_pixels = || random.i32(0..=24);
    let side = |a: [i32; 2], b: [i32; 2], [x, y]: [i32; 2]| {
        (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])
    };
    let triangles = std::iter::repeat_with(|| [(); 3].map(|()| [half_pixels(), half_pixels()]));
    for [a, b, c] in triangles.filter(|&[a, b, c]| side(a, b, c) > 80).take(300) {
        let holds = |point| {
            [(a, b), (b, c), (c, a)]
                .iter()
                .all(|&(from, to)| side(from, to, point) >= 0)
        };
        let row = |y| {
            (0..12)
                .map(|x| {
                    if holds([2 * x + 1, 2 * y + 1]) {
                        '#'
                    } else {
                        '.'
                    }
                })
                .collect()
        };
        let expected: Vec<String> = (0..12).map(row).collect();
        let points = [a, b, c]
            .map(|[x, y]| format!("{},{}", f64::from(x) / 2.0, f64::from(y) / 2.0))
            .join(" ");
        assert_eq!(pixels(&shaped(12, &polygon(&points))), expected, "{points}");
        assert_eq!(
            pixels(&level(&objects([3, 3], "solid", &polygon(&points)))),
            expected,
            "{points}"
        );
    }
}

#[test]
fn an_ellipse_is_round() {
    let level = shaped(
        6,
        r#"<object width="6" height="4" y="1"><ellipse/></object>"#,
    );
    assert_eq!(
        pixels(&level),
        ["......", ".####.", "######", "######", ".####.", "......"]
    );
}

#[test]
fn a_one_way_is_the_top_of_its_shape() {
    let ramp = level(&shaped_map(4, "one_way", &polygon("0,4 4,0 4,1 1,4"), 1));
    assert_eq!(pixels(&ramp), ["...-", "..-.", ".-..", "-..."]);
    assert_eq!(
        tile(&ramp, 0, 0).shape,
        ShapeData::Slope { left: 0, right: 4 }
    );

    let tall = level(&objects(
        [2, 2],
        "one_way",
        r#"<object x="1" y="2" width="6" height="6"/>"#,
    ));
    assert_eq!(cells(&tall), ["--", ".."]);
    assert_eq!(pixels(&tall)[2], ".------.");
}

#[test]
fn lines_are_one_pixel_thick_and_a_platform_line_is_one_way() {
    let lines = r#"<object type="platform" x="0" y="1"><polyline points="0,0 3,0"/></object>
                   <object x="7" y="0"><polyline points="0,0 0,4 -3,4"/></object>"#;
    let level = level(&objects([2, 1], "Collision", lines));
    assert_eq!(
        pixels(&level),
        [".......#", "---....#", ".......#", "....####"]
    );
}

#[test]
fn an_object_turns_about_its_corner() {
    let level = level(&objects(
        [1, 1],
        "solid",
        r#"<object x="3" width="3" height="2" rotation="90"/>"#,
    ));
    assert_eq!(pixels(&level), [".##.", ".##.", ".##.", "...."]);
}

#[test]
fn a_shape_with_gaps_down_is_held_by_rows_and_one_with_gaps_both_ways_is_reported() {
    let bar = |x, y, width, height| {
        format!(r#"<object x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
    };
    let open = [bar(0, 0, 4, 1), bar(0, 3, 4, 1), bar(0, 0, 1, 4)].concat();
    let imported = Folder::new()
        .import(objects([1, 1], "solid", &open))
        .unwrap();
    assert_eq!(
        pixels(&imported.levels[0]),
        ["####", "#...", "#...", "####"]
    );
    assert!(!findings(&imported).contains("mask"));

    let ring = Folder::new()
        .import(objects([1, 1], "solid", &(open + &bar(3, 0, 1, 4))))
        .unwrap();
    assert_says(
        &findings(&ring),
        &[
            "map.tmx:2",
            "layer \"solid\", cell (0, 0)",
            "a mask cannot hold",
        ],
    );
}

#[test]
fn layers_merge_within_a_cell() {
    let ramp = format!(
        r#"<tile id="1"><objectgroup>{}</objectgroup></tile>"#,
        polygon("0,8 8,0 8,8")
    );
    let body = [
        tileset(8, &ramp),
        layer("solid", "2,1,0"),
        layer("water", "1,1,1"),
    ]
    .concat();
    let level = level(&map([3, 1], 8, &body));
    let kinds = [0, 1, 2].map(|column| {
        (
            tile(&level, column, 0).material,
            tile(&level, column, 0).effect,
        )
    });
    assert_eq!(
        kinds,
        [
            (Material::Solid, Effect::Water),
            (Material::Solid, Effect::None),
            (Material::Empty, Effect::Water)
        ]
    );
}

#[test]
fn a_slope_can_be_given_by_its_heights() {
    let tile_xml = format!(
        r#"<tile id="0" type="Slope">{}</tile>"#,
        properties(&[("LeftTop", "4"), ("right_height", "8")])
    );
    let level = level(&map([1, 1], 8, &(tileset(8, &tile_xml) + &layer("a", "1"))));
    assert_eq!(
        tile(&level, 0, 0).shape,
        ShapeData::Slope { left: 4, right: 8 }
    );
}
