//! Art that moves, from a file to the frame that the kit draws.

use surefoot::{Point, Size, Terrain};
use surefoot_kit::{Frame, Pack, View};
use surefoot_tools::pack::{self, LayerKind, LevelData};

use crate::fixture::*;

const SHEET: &str = r#"<image source="sheet.png"/>"#;
const FLOOR: &str = r#"<objectgroup name="solid"><object width="4" height="4"/></objectgroup>"#;
const BLACK: [u8; 3] = [0; 3];

/// Gives a function from a scroll and a tick to the rows of a screen.
fn screen(
    level: &LevelData,
    size: [u16; 2],
) -> impl Fn([i32; 2], u32) -> Vec<Vec<[u8; 3]>> + use<> {
    let pack = pack::write(std::slice::from_ref(level)).unwrap();
    move |[x, y], tick| {
        let level = Pack::open(&pack).unwrap().first();
        let mut pixels = vec![0; usize::from(size[0]) * usize::from(size[1])];
        let mut frame = Frame::new(&mut pixels, Size::new(size[0], size[1])).unwrap();
        let view = View::new(level.grid(), level.art_tile(), Point::new(x, y));
        level.draw_behind(&view.at_tick(tick), &mut frame);
        let colours: Vec<_> = frame.rgb().collect();
        colours.chunks(size[0].into()).map(Vec::from).collect()
    }
}

fn on_black(size: [u32; 2], cell: u32, body: &str) -> String {
    map(size, cell, body).replace("<map ", "<map backgroundcolor=\"#000000\" ")
}

fn animation(id: u32, frames: &[(u32, u32)]) -> String {
    let frame =
        |(tile, length): &(u32, u32)| format!(r#"<frame tileid="{tile}" duration="{length}"/>"#);
    let frames: String = frames.iter().map(frame).collect();
    format!(r#"<tile id="{id}"><animation>{frames}</animation></tile>"#)
}

/// Tiles 0 and 1 are full, and tiles 2 to 4 have only a top row. Red gives the tile.
fn two_animations(lengths: [u32; 2], layers: &str) -> (Folder, String) {
    let pixel = |x: u32, y| [x as u8 / 4, 9, 9, if x < 8 || y == 0 { 255 } else { 0 }];
    let tiles = animation(0, &[0, 1].map(|tile| (tile, lengths[0])))
        + &animation(2, &[2, 3, 4].map(|tile| (tile, lengths[1])));
    let body = tileset(4, &format!("{SHEET}{tiles}")) + layers;
    let folder = Folder::new().with_image("sheet.png", [36, 4], pixel);
    (folder, on_black([1, 1], 4, &body))
}

#[test]
fn stacked_animations_each_keep_their_own_time() {
    // The first pair can be blended. The second seldom come round together, and stay apart.
    for (lengths, tiles) in [([100, 150], 11), ([1009, 997], 5)] {
        let (folder, map) = two_animations(lengths, &(layer("solid", "1") + &layer("art", "3")));
        let level = folder.level(map);
        assert_eq!(level.art.tiles.len(), tiles);
        let screen = screen(&level, [1, 2]);
        for tick in 0..400 {
            let [under, over] = lengths.map(|length| tick * 1000 / 60 / length);
            let rows = screen([0, 0], tick);
            let shown = [rows[1][0][0], rows[0][0][0]].map(u32::from);
            assert_eq!(shown, [under % 2, 2 + over % 3], "at tick {tick}");
        }
    }
}

#[test]
fn overlapping_animations_that_cannot_be_joined_are_reported() {
    let objects = r#"<objectgroup name="art"><object gid="1" y="4" width="4" height="4"/><object gid="3" y="4" width="4" height="4"/></objectgroup>"#;
    let (folder, map) = two_animations([1009, 997], &format!("{FLOOR}{objects}"));
    let imported = folder.import(map).unwrap();
    assert_says(&findings(&imported), &["\"art\"", "only the top one moves"]);
    let rows = screen(&imported.levels[0], [1, 2])([0, 0], 70);
    assert_eq!([rows[0][0][0], rows[1][0][0]], [3, 0]);
}

/// Each pixel's colour gives its place in the image.
fn ruled(size: [u32; 2]) -> Folder {
    Folder::new().with_image("sheet.png", size, |x, y| [x as u8, y as u8, 99, 255])
}

#[test]
fn a_parallax_layer_is_at_its_offset_when_the_view_is_on_the_origin() {
    // The image lies wholly left of the level, and parallax brings it in.
    let body = format!(
        r#"<imagelayer offsetx="-6" offsety="1" parallaxx="0.25" parallaxy="0">{SHEET}</imagelayer>{FLOOR}"#
    );
    let map = on_black([30, 4], 4, &body)
        .replace("<map ", r#"<map parallaxoriginx="8" parallaxoriginy="2" "#);
    let screen = screen(&ruled([5, 4]).level(map), [40, 4]);
    for (scroll, left) in [([-12, 0], 6), ([0, 0], 3), ([12, 9], 0)] {
        let rows = screen(scroll, 0);
        assert_eq!(
            [
                rows[0][left],
                rows[1][left],
                rows[3][left + 4],
                rows[3][left + 5]
            ],
            [BLACK, [0, 0, 99], [4, 2, 99], BLACK]
        );
    }
}

#[test]
fn an_image_of_any_size_repeats_pixel_for_pixel_and_is_not_stored_along_the_level() {
    for (parallax, width) in [(1, 7), (2, 7), (2, 1), (1, 131), (2, 131)] {
        let body = format!(
            r#"<imagelayer offsetx="3" offsety="-1" repeatx="1" repeaty="1" parallaxx="{parallax}">{SHEET}</imagelayer>{FLOOR}"#
        );
        let level = Folder::new()
            .with_image("sheet.png", [width, 3], |x, y| {
                [x as u8 % 50, y as u8, 99, 255]
            })
            .level(on_black([3000, 40], 4, &body));
        assert!(level.art.tiles.len() < 200);
        let screen = screen(&level, [300, 140]);
        for scroll in [0, 77, 9001] {
            for (y, row) in (0..).zip(screen([scroll, 5], 0)) {
                let first = (scroll + 150) * parallax - 150 - 3;
                let expected = (first..first + 300)
                    .map(|x| [x.rem_euclid(width as i32) as u8 % 50, (y + 6) % 3, 99]);
                assert!(expected.eq(row), "{parallax}, {width}, {scroll}, {y}");
            }
        }
    }
}

#[test]
fn a_scaled_image_repeats_with_no_seam() {
    let body = format!(r#"<imagelayer repeatx="1" parallaxx="0.5">{SHEET}</imagelayer>{FLOOR}"#);
    let level = Folder::new()
        .with_image("sheet.png", [333, 35], |_, _| [200, 100, 50, 255])
        .level(on_black([50, 1], 35, &body));
    assert_eq!(
        screen(&level, [900, 1])([10, 0], 0),
        [[[200, 100, 50]; 900]]
    );
}

#[test]
fn translucency_over_a_layer_that_moves_apart_is_a_weave() {
    let body = [
        tileset(4, SHEET),
        layer("hills", "1").replace("<layer", "<layer parallaxx=\"0\""),
        layer("solid", "2").replace("<layer", "<layer opacity=\"0.25\""),
    ];
    let level = Folder::new()
        .with_image("sheet.png", [8, 4], |x, _| [x as u8 / 4, 9, 9, 255])
        .level(on_black([1, 1], 4, &body.concat()).replace("<map ", "<map parallaxoriginx=\"2\" "));
    let pixels = screen(&level, [4, 4])([0, 0], 0).concat();
    let count = |red| pixels.iter().filter(|&&pixel| pixel == [red, 9, 9]).count();
    assert_eq!([count(0), count(1)], [12, 4]);
}

#[test]
fn a_layer_that_collides_is_drawn_where_it_collides() {
    let body = tileset(4, SHEET)
        + &layer("lava", "1").replace("<layer", "<layer class=\"hazard\" parallaxx=\"0.5\"");
    let imported = ruled([4, 4])
        .import(map([1, 1], 4, &(body + FLOOR)))
        .unwrap();
    assert_says(&findings(&imported), &["without its parallax"]);
    assert_eq!(imported.levels[0].art.layers[0].kind, LayerKind::Terrain);
}
