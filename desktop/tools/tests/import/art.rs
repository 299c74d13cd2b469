//! Art looks as it does in the editor.

use surefoot::Size;
use surefoot_kit::{Depth, Palette};
use surefoot_tools::pack::LevelData;
use surefoot_tools::{ImportError, Imported};

use crate::fixture::*;

const SHEET: &str = r#"<image source="sheet.png"/>"#;

/// The colour on screen at a pixel of the level's art.
pub(crate) fn colour(level: &LevelData, x: u32, y: u32) -> [u8; 3] {
    let art = &level.art;
    let (width, height) = (
        u32::from(art.tile_size.width),
        u32::from(art.tile_size.height),
    );
    let shown = art
        .layers
        .iter()
        .rev()
        .filter(|layer| layer.shown_in != surefoot_kit::ShownIn::Edited)
        .find_map(|layer| {
            let tile =
                layer.cells[(y / height * level.columns + x / width) as usize].checked_sub(1)?;
            art.tiles[tile as usize][(y % height * width + x % width) as usize].checked_sub(1)
        });
    shown.map_or(art.background, |index| art.palette[usize::from(index)])
}

fn on_black(map: String) -> String {
    map.replace("<map ", "<map backgroundcolor=\"#000000\" ")
}

/// Each pixel's colour gives its place in the image.
fn ruled(size: [u32; 2]) -> Folder {
    Folder::new().with_image("sheet.png", size, |x, y| [x as u8, y as u8, 99, 255])
}

#[test]
fn small_tiles_are_cut_past_margins_and_spacing_and_flipped_pixel_for_pixel() {
    let set = tileset(4, SHEET).replace("tilecount", "margin=\"1\" spacing=\"2\" tilecount");
    let clockwise = 0xA000_0004_u32;
    let level = ruled([12, 12]).level(map(
        [2, 1],
        4,
        &(set + &layer("solid", &format!("2,{clockwise}"))),
    ));
    for (x, y) in (0..16).map(|index| (index % 4, index / 4)) {
        assert_eq!(colour(&level, x, y), [7 + x as u8, 1 + y as u8, 99]);
        assert_eq!(colour(&level, 4 + x, y), [7 + y as u8, 10 - x as u8, 99]);
    }
}

#[test]
fn large_tiles_and_tile_objects_stand_on_their_bottom_left() {
    let body = [
        tileset(8, SHEET),
        r#"<objectgroup name="solid"><object width="4" height="4"/></objectgroup>"#.into(),
        layer("art", "0,0,0,0/1,0,0,0"),
        r#"<objectgroup><object gid="1" x="9" y="8" width="4" height="4"/><object type="coin" gid="1" x="8" y="4"/></objectgroup>"#.into(),
    ];
    let level = ruled([8, 8]).level(on_black(map([4, 2], 4, &body.concat())));
    let expected = [
        ((0, 0), [0, 0, 99]),
        ((7, 7), [7, 7, 99]),
        ((9, 4), [1, 1, 99]),
        ((12, 7), [7, 7, 99]),
        ((9, 3), [0; 3]),
    ];
    for ((x, y), shown) in expected {
        assert_eq!(colour(&level, x, y), shown, "({x}, {y})");
    }
}

#[test]
pub(crate) fn colour_keys_opacity_and_hidden_layers_show_as_in_the_editor() {
    let colours = [[200, 0, 0, 255], [0, 0, 200, 255], [255, 0, 255, 255]];
    let folder = Folder::new().with_image("sheet.png", [12, 4], |x, _| colours[x as usize / 4]);
    let body = [
        tileset(4, r#"<image source="sheet.png" trans="ff00ff"/>"#),
        layer("a", "1,1,0"),
        layer("b", "2,3,0").replace("<layer", "<layer opacity=\"0.25\""),
        layer("solid", "2,2,2").replace("<layer", "<layer visible=\"0\""),
    ];
    let level = folder.level(on_black(map([3, 1], 4, &body.concat())));
    assert_eq!(
        [0, 4, 8].map(|x| colour(&level, x, 0)),
        [[150, 0, 50], [200, 0, 0], [0; 3]]
    );
    assert_eq!(cells(&level), ["###"]);
}

#[test]
fn scaling_leaves_no_dark_fringe_and_takes_nothing_from_a_neighbour_in_the_sheet() {
    let pixel = |x, y| match (x < 64, x >= y) {
        (true, true) => [250, 200, 100, 255],
        (true, false) => [0; 4],
        (false, _) => [0, 0, 255, 255],
    };
    let body = [
        tileset(64, SHEET),
        layer("solid", "0,2"),
        layer("foreground", "1,0"),
    ]
    .concat();
    let level = Folder::new()
        .with_image("sheet.png", [128, 64], pixel)
        .level(map([2, 1], 64, &body));
    assert_eq!(
        (level.grid.tile_size(), level.art.tile_size),
        (Size::new(64, 64), Size::new(16, 16))
    );
    assert_eq!(level.art.palette, [[0, 0, 255], [250, 200, 100]]);
    assert_eq!(
        level
            .art
            .layers
            .iter()
            .map(|layer| layer.depth)
            .collect::<Vec<_>>(),
        [Depth::Behind, Depth::InFront]
    );
}

#[test]
fn too_many_colours_are_reduced_closely_and_repeatably() {
    let folder = Folder::new().with_image("sheet.png", [32, 32], |x, y| {
        [x as u8 * 8, y as u8 * 8, 0, 255]
    });
    let map = map([1, 1], 32, &(tileset(32, SHEET) + &layer("solid", "1")));
    let level = folder.level(&map);
    assert!(level.art.palette.len() <= Palette::LEVEL_COLOURS);
    for (x, y) in (0..1024).map(|index| (index % 32, index / 32)) {
        let [red, green, _] = colour(&level, x, y);
        assert!(red.abs_diff(x as u8 * 8) <= 16 && green.abs_diff(y as u8 * 8) <= 16);
    }
    assert_eq!(folder.level(&map), level);
}

#[test]
fn a_missing_image_gives_a_warning_and_a_look_that_shows_the_collision() {
    let body = [
        tileset(8, SHEET),
        layer("solid", "0,1,0"),
        layer("one_way", "0,0,1"),
    ]
    .concat();
    let imported = Folder::new().import(map([3, 1], 8, &body)).unwrap();
    assert_says(
        &findings(&imported),
        &["warning: ", "map.tmx:2", "sheet.png"],
    );
    let level = &imported.levels[0];
    let shown = [(4, 4), (12, 4), (20, 0), (20, 7)]
        .map(|(x, y)| colour(level, x, y) != level.art.background);
    assert_eq!(shown, [false, true, true, false]);
}

#[test]
fn layers_that_blend_in_very_many_ways_are_kept_apart() {
    let rows = |gid: fn(u32, u32) -> u32| {
        let row = |y| {
            (0..50)
                .map(|x| gid(x, y).to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        (0..50).map(row).collect::<Vec<_>>().join("/")
    };
    let set = tileset(4, SHEET).replace("\"9\"", "\"50\"");
    let body = [
        set,
        layer("solid", &rows(|x, _| x + 1)),
        layer("b", &rows(|_, y| y + 1)),
    ]
    .concat();
    let folder = Folder::new().with_image("sheet.png", [200, 4], |x, y| {
        [x as u8, 0, 0, if y == 0 { 255 } else { 0 }]
    });
    let level = folder.level(map([50, 50], 4, &body));
    assert_eq!((level.art.layers.len(), level.art.tiles.len()), (2, 50));
    assert_eq!(colour(&level, 0, 40), [40, 0, 0]);
}

#[test]
fn an_image_layer_is_drawn_at_its_offset_and_never_collides() {
    let body = format!(
        r#"<imagelayer name="ground" offsetx="2">{SHEET}</imagelayer><objectgroup name="solid"><object width="4" height="4"/></objectgroup>"#
    );
    let level = ruled([5, 4]).level(on_black(map([2, 1], 4, &body)));
    assert_eq!(
        [1, 2, 6, 7].map(|x| colour(&level, x, 3)),
        [[0; 3], [0, 3, 99], [4, 3, 99], [0; 3]]
    );
    assert_eq!(cells(&level), ["#."]);
}

#[test]
fn tile_objects_are_scaled_turned_flipped_and_tinted() {
    let set = r#"<tileset firstgid="1" name="set" tilewidth="4" tileheight="2"><tile id="0"><image source="sheet.png"/></tile></tileset>"#;
    let mirrored = 0x8000_0001_u32;
    let body = format!(
        r##"{set}<objectgroup name="solid"><object width="4" height="4"/></objectgroup>
        <objectgroup tintcolor="#ffff00"><object gid="{mirrored}" width="8" height="4" rotation="90"/></objectgroup>"##
    );
    let level = ruled([4, 2]).level(on_black(map([2, 2], 4, &body)));
    for (x, y) in (0..32).map(|index| (index % 4, index / 4)) {
        assert_eq!(colour(&level, x, y), [3 - y as u8 / 2, 1 - x as u8 / 2, 0]);
    }
}

/// An Aseprite file of one frame and one layer, whose pixels are all one colour.
fn aseprite(side: u16, colour: [u8; 4]) -> Vec<u8> {
    let words = |words: &[u16]| {
        words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .collect::<Vec<_>>()
    };
    let sized = |body: Vec<u8>| [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat();
    let layer = sized(words(&[0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0]));
    let pixels = colour.repeat(16);
    let cel = sized(
        [
            words(&[0x2005, 0, 0, 0]),
            vec![255],
            vec![0; 9],
            words(&[4, 4]),
            pixels,
        ]
        .concat(),
    );
    let frame = sized([words(&[0xF1FA, 2, 100, 0, 2, 0]), layer, cel].concat());
    let mut header = words(&[
        0xA5E0, 1, side, side, 32, 1, 0, 100, 0, 0, 0, 0, 0, 0, 0, 0x0101,
    ]);
    header.resize(124, 0);
    sized([header, frame].concat())
}

fn with_sheet(name: &str, contents: &[u8]) -> Result<Imported, ImportError> {
    let image = format!(r#"<image source="{name}" width="4" height="4"/>"#);
    let body = tileset(4, &image) + &layer("solid", "1");
    Folder::new()
        .with(name, contents)
        .import(map([1, 1], 4, &body))
}

#[test]
fn an_aseprite_tileset_shows_its_first_frame() {
    let imported = with_sheet("Sheet.ASE", &aseprite(4, [1, 2, 3, 255])).unwrap();
    assert_eq!(colour(&imported.levels[0], 3, 3), [1, 2, 3]);
}

#[test]
fn a_damaged_image_is_refused_but_one_of_an_unknown_kind_gives_a_warning() {
    let whole = aseprite(4, [1, 2, 3, 255]);
    let mut no_frames = whole.clone();
    no_frames[6] = 0;
    // Its one cel says that it is in another layer, or that it is compressed and inflates too far.
    let (mut astray, mut swollen) = (whole.clone(), whole.clone());
    astray[174] = 7;
    let mut packer = flate2::write::ZlibEncoder::new(&mut swollen[194..], Default::default());
    std::io::Write::write_all(&mut packer, &[0; 9000]).unwrap();
    packer.finish().unwrap();
    swollen[181] = 2;
    let damaged: [(&str, &[u8]); 7] = [
        ("astray.ase", &astray),
        ("swollen.ase", &swollen),
        ("a.aseprite", &whole[..150]),
        ("b.aseprite", &no_frames),
        ("c.aseprite", b"this is only text, and long"),
        ("d.png", b"\x89PNG\r\n\x1a\n\0\0"),
        ("e.png", b""),
    ];
    for (name, contents) in damaged {
        let error = with_sheet(name, contents).unwrap_err().to_string();
        assert_says(&error, &["map.tmx:2", name, "damaged"]);
    }
    let mut vast = whole.clone();
    vast[190..194].fill(0xFF);
    assert_says(
        &with_sheet("vast.ase", &vast).unwrap_err().to_string(),
        &["too large"],
    );
    let imported = with_sheet("f.svg", b"<svg/>").unwrap();
    assert_says(&findings(&imported), &["warning: ", "f.svg", "look plain"]);
}

#[test]
fn an_image_that_is_cut_short_anywhere_is_refused() {
    let picture =
        image::RgbImage::from_fn(4, 4, |x, y| image::Rgb([x as u8 * 60, y as u8 * 60, 9]));
    let saved = |name| {
        let mut file = std::io::Cursor::new(Vec::new());
        picture
            .write_to(&mut file, image::ImageFormat::from_path(name).unwrap())
            .unwrap();
        file.into_inner()
    };
    // Each with the length of what follows its pixels.
    for (name, whole, trailer) in [
        ("a.png", saved("a.png"), 12),
        ("a.bmp", saved("a.bmp"), 0),
        ("a.gif", saved("a.gif"), 4),
        ("a.jpg", saved("a.jpg"), 2),
        ("a.ase", aseprite(4, [1, 2, 3, 255]), 0),
    ] {
        with_sheet(name, &whole).unwrap();
        for length in 0..whole.len() - trailer {
            let error = with_sheet(name, &whole[..length]).err();
            let error = error
                .unwrap_or_else(|| panic!("{length} of {} bytes of {name} were read", whole.len()));
            assert_says(&error.to_string(), &[name, "damaged"]);
        }
    }
}

#[test]
fn an_image_past_the_limits_is_refused_by_its_header() {
    // A PNG file that ends where its pixels would start.
    let png = |width, height| {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, width, height)
            .write_header()
            .unwrap();
        writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
        drop(writer);
        bytes
    };
    for (name, contents, size) in [
        ("wide.png", png(16_385, 1), "16385 x 1 px"),
        ("vast.png", png(16_000, 16_000), "16000 x 16000 px"),
        (
            "vast.aseprite",
            aseprite(60_000, [0; 4]),
            "60000 x 60000 px",
        ),
    ] {
        let error = with_sheet(name, &contents).unwrap_err().to_string();
        assert_says(&error, &["map.tmx:2", name, size, "too large"]);
    }
}
