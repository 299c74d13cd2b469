use embedded_graphics::prelude::{self as graphics, Drawable, Primitive};
use embedded_graphics::primitives::{PrimitiveStyleBuilder, Rectangle};
use surefoot::{Angle, Edit, Edits, Grid, Point, Rect, Size, Terrain};
use surefoot_kit::{Colour, Depth, Frame, Level, ShownIn, Sprite, View};
use surefoot_tools::frame_to_png;
use surefoot_tools::pack::LayerData;
use surefoot_tools::pack::LayerKind::{Scenery, Terrain as Ground};

use crate::samples::{assert_draws, everything, frame, layer, level, open};

const SPRITE: Sprite = Sprite::new(&[48, 49, 50, 51, 0, 52], Size::new(3, 2)).unwrap();

fn view(level: &Level<'_>, x: i32, y: i32) -> View {
    View::new(level.grid(), level.art_tile(), Point::new(x, y))
}

fn rect(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
    Rect {
        left,
        top,
        right,
        bottom,
    }
}

#[test]
fn layers_stack_in_order_around_the_actors() {
    let level = open(&everything());
    let expected = "
        .3......
        33WWW...
        ..4WW3..
        ..WWW3..
        12124212
        21212121";
    assert_draws(expected, |frame| {
        frame.fill(Colour::RED);
        level.draw_behind(&view(&level, 0, 0), frame);
        frame.fill_rect(rect(2, 1, 5, 4), Colour::WHITE);
        level.draw_in_front(&view(&level, 0, 0), frame);
    });
}

#[test]
fn every_scroll_shows_a_part_of_the_same_picture() {
    let level = open(&everything());
    let (mut whole, mut part) = (frame(24, 24), frame(5, 3));
    level.draw_behind(&view(&level, -8, -8), &mut whole);
    for (x, y) in (0..19).flat_map(|x| (0..21).map(move |y| (x, y))) {
        level.draw_behind(&view(&level, x as i32 - 8, y as i32 - 8), &mut part);
        let rows = whole.pixels().chunks(24).skip(y).take(3);
        assert!(
            rows.flat_map(|row| &row[x..x + 5]).eq(part.pixels()),
            "at ({x}, {y})"
        );
    }
}

#[test]
fn sprites_are_transparent_mirrored_and_clipped() {
    let expected = "
        W5WWWWWWW
        W123W321W
        W4W5W5W4W
        21WWWWW12";
    assert_draws(expected, |frame| {
        frame.fill(Colour::WHITE);
        for (x, y, mirror) in [
            (-1, -1, false),
            (1, 1, false),
            (5, 1, true),
            (-1, 3, true),
            (7, 3, false),
        ] {
            frame.blit(SPRITE.mirrored(mirror), Point::new(x, y));
        }
        frame.blit(SPRITE, Point::new(i32::MAX, i32::MIN));
    });
}

#[test]
fn sprites_scale_to_any_rectangle() {
    let expected = "
        12233.332211.13
        4..55.332211.45
        4..55.55..44...";
    assert_draws(expected, |frame| {
        frame.blit_scaled(SPRITE, rect(-1, -1, 5, 3));
        frame.blit_scaled(SPRITE.mirrored(true), rect(6, 0, 12, 4));
        frame.blit_scaled(SPRITE, rect(13, 0, 15, 2));
        frame.blit_scaled(SPRITE, rect(5, 2, 1, 1));
    });
    let everywhere = rect(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    assert_draws("..", |frame| {
        frame.blit_scaled(Sprite::new(&[], Size::new(0, 9)).unwrap(), everywhere)
    });
}

#[test]
fn sprites_turn_anticlockwise_about_their_middle() {
    let square = Sprite::new(&[48, 49, 50, 0], Size::new(2, 2)).unwrap();
    let expected = "
        2...3.31.13.1
        13.21..2.2..3";
    assert_draws(expected, |frame| {
        frame.blit_turned(square, rect(0, 0, 2, 2), Angle::QUARTER);
        frame.blit_turned(square, rect(3, 0, 5, 2), Angle::HALF);
        frame.blit_turned(square, rect(6, 0, 8, 2), -Angle::QUARTER);
        frame.blit_turned(square.mirrored(true), rect(9, 0, 11, 2), Angle::QUARTER);
        frame.blit_turned(square, rect(12, 0, 14, 2), Angle::ZERO);
    });
}

#[test]
fn embedded_graphics_draws_and_is_clipped() {
    let style = PrimitiveStyleBuilder::new()
        .fill_color(Colour::RED)
        .stroke_color(Colour::WHITE)
        .stroke_width(1);
    let shape = Rectangle::new(graphics::Point::new(-2, 1), graphics::Size::new(5, 9));
    assert_draws("...G WWW. ^^W.", |frame| {
        shape.into_styled(style.build()).draw(frame).unwrap();
        for x in [3, 4] {
            graphics::Pixel(graphics::Point::new(x, 0), Colour::GREEN)
                .draw(frame)
                .unwrap();
        }
    });
}

#[test]
fn a_frame_refuses_too_little_storage() {
    assert!(Frame::new(&mut [0; 5], Size::new(3, 2)).is_none());
    assert!(Frame::new(&mut [0; 5], Size::new(0, 2)).is_none());
}

#[test]
fn the_view_scales_exactly_at_any_ratio() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..50_000 {
        let (tile, art, x) = (
            random.u16(4..=256),
            random.u16(1..=256),
            random.i32(-500_000..=500_000),
        );
        let view = View::new(
            Grid::new(tile, 16).unwrap(),
            Size::new(art, 8),
            Point::new(7, 1),
        );
        let exact = Point::new(
            (x * i32::from(art)).div_euclid(tile.into()) - 7,
            x.div_euclid(2) - 1,
        );
        assert_eq!(view.point(Point::new(x, x)), exact);
        let width = (30 * i32::from(art) / i32::from(tile)).max(1);
        assert_eq!(view.rect(rect(x, 0, x + 30, 2)).width(), width);
    }
}

#[test]
fn edits_change_the_terrains_art_and_leave_the_rest_at_every_scroll() {
    let mut data = level("## ##", 8, 1);
    data.art.palette = vec![[0; 3]; 5];
    data.art.tiles = (1..=5).map(|colour| vec![colour]).collect();
    let part = |shown_in, kind, cells| LayerData {
        shown_in,
        kind,
        ..layer(Depth::Behind, cells)
    };
    let apart = vec![
        part(ShownIn::All, Scenery, "11 12"),
        part(ShownIn::All, Ground, "34 55"),
    ];
    let blended = vec![
        part(ShownIn::Unedited, Scenery, "34 55"),
        part(ShownIn::Edited, Scenery, "11 12"),
        part(ShownIn::Edited, Ground, "34 55"),
    ];
    for layers in [apart, blended] {
        data.art.layers = layers;
        let (level, mut edits) = (open(&data), Edits::<4>::new());
        for (x, y, edit) in [
            (-9, 0, Edit::Cleared),
            (1, 1, Edit::Cleared),
            (0, 0, Edit::CopyOf(Point::new(1, 0))),
        ] {
            edits.set(&level, Point::new(x, y), edit, []).unwrap();
        }
        for (x, y, expected) in [(0, 0, "44 52"), (1, 0, "4. 2."), (-1, 1, ".52")] {
            assert_draws(expected, |frame| {
                level.draw_edited(Depth::Behind, &edits, &view(&level, x, y), frame)
            });
        }
        assert_draws("34 55", |frame| {
            level.draw_behind(&view(&level, 0, 0), frame)
        });
    }
}

#[test]
fn a_png_shows_the_frame_pixel_for_pixel() {
    let (level, mut frame) = (open(&everything()), frame(8, 6));
    level.draw_behind(&view(&level, 0, 0), &mut frame);
    let mut decoder = png::Decoder::new(std::io::Cursor::new(frame_to_png(&frame)));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut decoded = [[0; 3]; 48];
    let info = decoder
        .read_info()
        .unwrap()
        .next_frame(decoded.as_flattened_mut())
        .unwrap();
    assert_eq!(
        (info.width, decoded[0], decoded[1]),
        (8, [9, 8, 7], [0, 0, 30])
    );
    assert!(frame.rgb().eq(decoded));
}

#[test]
fn a_blit_of_any_size_and_place_equals_setting_each_pixel() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..5000 {
        let (width, height, mirror) = (random.u16(1..30), random.u16(1..6), random.bool());
        let pixels: Vec<u8> = (0..width * height).map(|_| random.u8(..4)).collect();
        let at = Point::new(random.i32(-30..22), random.i32(-6..6));
        let (mut fast, mut plain) = (frame(21, 4), frame(21, 4));
        fast.fill(Colour::RED);
        plain.fill(Colour::RED);
        let sprite = Sprite::new(&pixels, Size::new(width, height)).unwrap();
        fast.blit(sprite.mirrored(mirror), at);
        let width = i32::from(width);
        for (index, &pixel) in (0..).zip(&pixels).filter(|&(_, &pixel)| pixel != 0) {
            let x = if mirror {
                width - 1 - index % width
            } else {
                index % width
            };
            plain.set(at + Point::new(x, index / width), Colour(pixel));
        }
        assert_eq!(fast.pixels(), plain.pixels());
    }
}
