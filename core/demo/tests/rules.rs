//! Winning and dying, on small levels drawn as text.

use surefoot::{Body, Fx, Grid, Material, Point, Rect, Size, Tile};
use surefoot_demo::Demo;
use surefoot_kit::{Buttons, Frame, Game, Level, Pack, Palette, Role, Status};
use surefoot_tools::pack::{self, ArtData, LevelData, ObjectData, TileData};

const LEGEND: &str = ".#/\\^X";
const FAST: &[(&str, i32)] = &[
    ("run_speed", 1000),
    ("run_acceleration", 1000),
    ("gravity", 1),
];

/// `P` is the start, `G` a goal that is a point on the floor of its cell, `^` a hazard, and
/// `X` a solid one.
fn level(picture: &str, tile: u16, tuning: &[(&str, i32)]) -> Level<'static> {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let (marks, columns) = (rows.concat(), rows[0].len());
    let floor_of = |mark| {
        let (at, side) = (marks.find(mark)?, i32::from(tile));
        Some(Point::new(
            (at % columns) as i32 * side + side / 2,
            (at / columns + 1) as i32 * side,
        ))
    };
    let goal = floor_of('G').map(|at| ObjectData {
        class: "goal".into(),
        rect: Rect::new(at, Size::new(0, 0)),
        properties: Default::default(),
    });
    let data = LevelData {
        origin: Point::ZERO,
        name: "test".into(),
        grid: Grid::new(tile, tile).unwrap(),
        columns: columns as u32,
        rows: rows.len() as u32,
        tiles: vec![
            TileData::EMPTY,
            TileData::SOLID,
            Tile::slope(0, tile).into(),
            Tile::slope(tile, 0).into(),
            TileData {
                role: Role::Hazard,
                ..TileData::full(Material::Empty)
            },
            TileData {
                role: Role::Hazard,
                ..TileData::SOLID
            },
        ],
        cells: marks
            .chars()
            .map(|mark| LEGEND.find(mark).unwrap_or(0) as u32)
            .collect(),
        start: floor_of('P').unwrap(),
        objects: goal.into_iter().collect(),
        properties: tuning
            .iter()
            .map(|&(name, value)| (name.into(), Fx::from_int(value)))
            .collect(),
        art: ArtData::blank(Size::new(16, 16)),
    };
    Pack::open(pack::write(&[data]).unwrap().leak())
        .unwrap()
        .first()
}

/// Stands for a tick, then holds right until the run ends or five seconds pass.
fn run_right(level: &Level<'_>) -> (Status, Demo) {
    let mut game = Demo::start(level);
    game.step(level, Buttons::NONE);
    let end = (0..300)
        .map(|_| game.step(level, Buttons::RIGHT))
        .find(|&status| status != Status::Playing);
    (end.unwrap_or(Status::Playing), game)
}

fn assert_ends_at_any_speed(picture: &str, expected: Status) {
    for tuning in [&[], FAST] {
        assert_eq!(
            run_right(&level(picture, 16, tuning)).0,
            expected,
            "with {tuning:?}"
        );
    }
}

#[test]
fn the_player_starts_standing_at_the_start_and_moves_on_the_first_tick() {
    let level = level("P... ####", 16, FAST);
    let mut game = Demo::start(&level);
    assert_eq!(
        game.player().rect(),
        Body::standing_at(Point::new(8, 16), Size::new(12, 14)).rect()
    );
    game.step(&level, Buttons::RIGHT);
    assert_eq!(game.player().rect().right, 64);
}

#[test]
fn a_goal_on_a_hill_is_not_skipped() {
    assert_ends_at_any_speed(
        r"....G.....
          .../#\....
          P./###\...
          ##########",
        Status::Won,
    );
}

#[test]
fn a_goal_overhead_is_not_reached() {
    assert_ends_at_any_speed(
        "....G.....
         P.........
         ##########",
        Status::Playing,
    );
}

#[test]
fn a_hazard_under_a_hill_is_not_touched() {
    assert_ends_at_any_speed(
        r"..........
          .../#\....
          P./#^#\...
          ##########",
        Status::Playing,
    );
}

#[test]
fn a_hazard_hurts_from_outside_only_if_it_is_solid() {
    assert_ends_at_any_speed("P......... ####X#####", Status::Dead);
    let wide = level(".P... ##^##", 16, &[("player_width", 20)]);
    assert_eq!(run_right(&wide).0, Status::Playing);
}

#[test]
fn the_first_thing_met_decides() {
    assert_ends_at_any_speed("P..^..G... ##########", Status::Dead);
    assert_ends_at_any_speed("P..G..^... ##########", Status::Won);
}

#[test]
fn a_fall_through_a_goal_and_out_of_the_map_in_one_tick_wins() {
    let level = level("P . G . .", 16, &[("gravity", 1000), ("max_fall", 1000)]);
    assert_eq!(Demo::start(&level).step(&level, Buttons::NONE), Status::Won);
}

#[test]
fn a_hazard_or_a_fall_is_one_tick_of_death_and_a_fresh_start() {
    for picture in ["P..^.. ######", "P..... ##...."] {
        let level = level(picture, 16, &[]);
        let (status, mut game) = run_right(&level);
        assert_eq!((status, &game), (Status::Dead, &Demo::start(&level)));
        assert_eq!(game.step(&level, Buttons::NONE), Status::Playing);
    }
}

#[test]
fn the_goat_is_as_large_on_screen_whatever_the_size_of_the_tiles() {
    let goat_pixels = |tile| {
        let level = level("..P.. #####", tile, &[]);
        let mut pixels = vec![0; 240 * 240];
        let mut frame = Frame::new(&mut pixels, Demo::SCREEN).unwrap();
        Demo::start(&level).draw(&level, &mut frame);
        pixels
            .iter()
            .filter(|&&index| index >= Palette::FIRST_GAME_COLOUR)
            .count()
    };
    assert!(goat_pixels(16) > 100);
    for tile in [4, 8, 18, 70, 256] {
        assert_eq!(
            goat_pixels(tile),
            goat_pixels(16),
            "with tiles of {tile} px"
        );
    }
}
