//! `surefoot.toml` has every key, heading and value. Without it, its levels would mean nothing.

use surefoot::{Effect, Material, Point, Rect, Side, Size, Terrain, Tile, Turn, fx};
use surefoot_kit::{BREAKABLE, Level, Pack};
use surefoot_tools::{import, pack};

use crate::path;

fn imported(name: &str) -> Level<'static> {
    let levels = import(path(name)).unwrap().levels;
    Pack::open(pack::write(&levels).unwrap().leak())
        .unwrap()
        .first()
}

fn rect(x: i32, y: i32, width: u16, height: u16) -> Rect {
    Rect::new(Point::new(x, y), Size::new(width, height))
}

/// One shape can be stored in several ways, so this compares pixels.
#[track_caller]
fn assert_is(level: &Level<'_>, [column, row]: [i32; 2], expected: Tile<'_>) {
    let meaning = |tile: Tile<'_>| {
        let whole = Tile {
            material: Material::Empty,
            ..tile
        };
        let fills = |n| whole.overlaps(level.grid(), rect(n % 16, n / 16, 1, 1));
        let pixels = Vec::from_iter((0..256).filter(|&n| fills(n)));
        (tile.material, tile.effect, tile.blocks, tile.tag, pixels)
    };
    assert_eq!(
        meaning(level.tile(column, row)),
        meaning(expected),
        "cell ({column}, {row})"
    );
}

/// The top row has each tile in the column of its id.
#[test]
fn tiles_get_their_roles_and_shapes_by_id_class_and_property() {
    let yard = imported("yard.tmx");
    let with = |effect| Tile::SOLID.with_effect(effect);
    let (up, down) = (Tile::slope(0, 16), Tile::slope(16, 0));
    let mound = [[[12, 0]; 8], [[4, 0]; 8]].concat();
    let tiles = [
        Tile::ONE_WAY,
        Tile::LADDER_TOP,
        Tile::WATER,
        Tile::HAZARD,
        with(Effect::Ice(fx!(0.125))),
        with(Effect::Conveyor(fx!(1))),
        with(Effect::Conveyor(fx!(-2))),
        Tile::SOLID.tagged(BREAKABLE),
        up,
        down,
        down.turned(Turn::FLIP_Y),
        up.turned(Turn::FLIP_Y),
        Tile::slope(0, 8),
        up.facing(Side::Up),
        Tile::mask(&mound),
        Tile::SOLID,
        Tile::HAZARD,
        with(Effect::Ice(fx!(0.125))),
        Tile::ONE_WAY,
        Tile::HAZARD,
        Tile::EMPTY,
        Tile::SOLID,
    ];
    for (column, tile) in (1..).zip(tiles) {
        assert_is(&yard, [column, 0], tile);
    }
}

#[test]
fn layers_and_groups_get_their_roles_and_a_level_its_own() {
    let yard = imported("yard.tmx");
    assert_is(&yard, [0, 7], Tile::SOLID);
    assert_is(&yard, [0, 2], Tile::ONE_WAY);
    assert_is(&yard, [1, 2], Tile::EMPTY);
    assert_is(&yard, [2, 2], Tile::WATER);
}

#[test]
fn objects_get_their_classes_and_properties() {
    let yard = imported("yard.tmx");
    let mut classes = Vec::from_iter(yard.objects().map(|object| object.class));
    classes.sort_unstable();
    assert_eq!(
        classes.join(" "),
        "bat boss checkpoint coin crate door goal lift monster spring switcher"
    );
    let find = |class| yard.objects().find(|it| it.class == class).unwrap();
    assert_eq!(find("goal").rect, rect(368, 96, 16, 16));
    assert_eq!(find("bat").property("range"), Some(fx!(40)));
    assert_eq!(
        ["dx", "speed"].map(|name| find("lift").property(name)),
        [Some(fx!(32)), Some(fx!(0.5))]
    );
}

#[test]
fn the_start_scale_and_map_properties_are_set() {
    let yard = imported("yard.tmx");
    assert_eq!(
        (yard.start(), yard.art_tile()),
        (Point::new(24, 112), Size::new(12, 12))
    );
    assert_eq!(
        (yard.tuning().jump_speed, yard.tuning().dash_speed),
        (fx!(6), fx!(4))
    );
    assert_eq!(yard.property("lives"), Some(fx!(3)));
}

#[test]
fn an_ldtk_level_gets_its_intgrid_values_and_entities() {
    let cave = imported("cave.ldtk");
    assert_eq!(
        (cave.start(), cave.art_tile()),
        (Point::new(12, 16), Size::new(24, 24))
    );
    assert_eq!(
        [1, 2, 3, 4].map(|column| cave.tile(column, 2)),
        [Tile::SOLID, Tile::ONE_WAY, Tile::WATER, Tile::HAZARD]
    );
    let objects = Vec::from_iter(cave.objects().map(|it| (it.class, it.rect)));
    assert_eq!(
        objects,
        [("coin", rect(16, 0, 8, 8)), ("goal", rect(40, 0, 8, 16))]
    );
}
