//! Animated tiles, and layers that have parallax or repeat.

use surefoot::{Edit, Edits, Fx, Point, Rect, Size, Terrain, fx};
use surefoot_kit::{Depth, Level, Palette, Scrolling, View};
use surefoot_tools::pack::{self, FrameData, LayerData, LayerKind, LevelData};

use crate::samples::{assert_draws, frame, layer, level, open};

/// Art tiles of one pixel, whose numbers are their colours.
fn dots() -> LevelData {
    let mut data = level("####", 8, 1);
    data.art.palette = vec![[0; 3]; 3];
    data.art.tiles = (1..=3).map(|colour| vec![colour]).collect();
    data
}

fn animated(frames: &[(u32, u32)]) -> LevelData {
    let mut data = dots();
    let frame = |&(tile, milliseconds)| FrameData { tile, milliseconds };
    data.art.animations = vec![frames.iter().map(frame).collect()];
    data.art.layers = vec![layer(Depth::Behind, "4300")];
    data
}

fn backdrop(cells: &str, parallax: Fx, offset: i32, period: u16) -> LevelData {
    let mut data = dots();
    let [across, down] =
        [(parallax, offset, period), (fx!(1), 0, 0)].map(|(parallax, offset, period)| Scrolling {
            parallax,
            offset,
            period,
        });
    data.art.layers = vec![LayerData {
        kind: LayerKind::Backdrop {
            cells: Rect::new(Point::ZERO, Size::new(cells.len() as u16, 1)),
            scrolling: [across, down],
        },
        ..layer(Depth::Behind, cells)
    }];
    data
}

fn view(level: &Level<'_>, x: i32) -> View {
    View::new(level.grid(), level.art_tile(), Point::new(x, 0))
}

fn shown_at(level: &Level<'_>, tick: u32) -> u8 {
    let mut frame = frame(1, 1);
    level.draw_behind(&view(level, 0).at_tick(tick), &mut frame);
    frame.pixels()[0].saturating_sub(Palette::FIRST_LEVEL_COLOUR - 1)
}

#[test]
fn each_frame_shows_from_the_first_tick_that_it_is_due() {
    let level = open(&animated(&[(1, 100), (3, 0), (0, 50), (2, 130)]));
    for tick in 0..10_000 {
        let expected = match tick * 1000 / 60 % 280 {
            0..100 => 1,
            100..150 => 0,
            _ => 2,
        };
        assert_eq!(shown_at(&level, tick), expected, "at tick {tick}");
    }
}

#[test]
fn an_animation_keeps_its_beat_when_the_clock_wraps() {
    let level = open(&animated(&[(1, 350), (2, 350)]));
    let shown: Vec<u8> = (-100..100)
        .map(|tick| shown_at(&level, tick as u32))
        .collect();
    let runs: Vec<usize> = shown.chunk_by(|a, b| a == b).map(<[u8]>::len).collect();
    assert!(
        runs[1..runs.len() - 1]
            .iter()
            .all(|run| (20..=22).contains(run)),
        "{runs:?}"
    );
}

#[test]
fn a_backdrop_scrolls_by_its_share_about_the_screens_centre() {
    let level = open(&backdrop("123", fx!(0.5), 0, 0));
    for (x, expected) in [(-3, "...123"), (-1, "..123."), (3, "123..."), (5, "23....")] {
        assert_draws(expected, |frame| level.draw_behind(&view(&level, x), frame));
    }
    let level = open(&backdrop("123", fx!(0), 2, 0));
    for x in [-400_000, 0, 77] {
        assert_draws(".123..", |frame| level.draw_behind(&view(&level, x), frame));
    }
}

#[test]
fn parts_that_are_seen_from_one_point_fit_together() {
    let level = open(&backdrop("123", fx!(0.5), 0, 0));
    for (x, expected) in [(0, "..1"), (3, "23.")] {
        let view = view(&level, x).seen_from(Point::new(32, 0));
        assert_draws(expected, |frame| level.draw_behind(&view, frame));
    }
}

#[test]
fn a_backdrop_repeats_both_ways_at_every_scroll_and_ignores_edits() {
    let level = open(&backdrop("12", fx!(1), 0, 70));
    let (mut frame, mut edits) = (frame(200, 1), Edits::<1>::new());
    edits.set(&level, Point::ZERO, Edit::Cleared, []).unwrap();
    for scroll in -150..150 {
        level.draw_edited(Depth::Behind, &edits, &view(&level, scroll), &mut frame);
        let expected = (scroll..scroll + 200).map(|x| match x.rem_euclid(70) {
            place @ 0..2 => Palette::FIRST_LEVEL_COLOUR + place as u8,
            _ => 0,
        });
        assert!(expected.eq(frame.pixels().iter().copied()), "at {scroll}");
    }
}

#[test]
fn what_cannot_be_played_back_is_refused() {
    for (data, cause) in [
        (animated(&[(1, 0)]), "an animation takes no time"),
        (animated(&[(4, 9)]), "there is no tile 4"),
        (backdrop("1", fx!(1), 0, 63), "repeats every 63 px"),
    ] {
        let message = pack::write(&[data]).unwrap_err().to_string();
        assert!(
            message.contains("art layer 1") && message.contains(cause),
            "{message}"
        );
    }
}
