//! Shapes, turns and the ASCII map.

use fastrand::Rng;
use surefoot::{AsciiError, Grid, Point, Rect, Shape, Terrain, Tile, TileMap, Turn};

use crate::support::bitmap::draw;
use crate::support::random;

fn assert_picture(tile: Tile<'_>, expected: &str) {
    let grid = Grid::new(6, 4).unwrap();
    let row = |y| {
        (0..6)
            .map(|x| if tile.covers(grid, x, y) { '#' } else { '.' })
            .collect::<String>()
    };
    assert_eq!(
        (0..4).map(row).collect::<Vec<_>>(),
        expected.split_whitespace().collect::<Vec<_>>()
    );
}

#[test]
fn shapes_fill_the_pixels_that_they_describe() {
    assert_picture(
        Tile::slope(1, 4),
        ".....#
         ...###
         .#####
         ######",
    );
    assert_picture(
        Tile::slope(1, 4).one_way(),
        ".....#
         ...##.
         .##...
         #.....",
    );
    assert_picture(
        Tile::ceiling_slope(3, 0),
        "#####.
         ###...
         #.....
         ......",
    );
    assert_picture(
        Tile::solid(Shape::Block {
            left: 1,
            top: 2,
            right: 2,
            bottom: 1,
        }),
        "......
         ......
         .###..
         ......",
    );
    assert_picture(
        Tile::mask(&[[0, 0], [4, 0], [255, 255], [2, 1]]).turned(Turn::CLOCKWISE),
        "######
         ##....
         ......
         .###..",
    );
}

#[test]
fn any_tile_covers_the_pixels_that_plain_drawing_gives() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..2000 {
        let (width, height) = (rng.i32(4..20), rng.i32(4..20));
        let grid = Grid::new(width as u16, height as u16).unwrap();
        let tile = random::tile(rng, grid);
        let around = (-1..=width).flat_map(|x| (-1..=height).map(move |y| Point::new(x, y)));
        let covered = around.filter(|at| tile.covers(grid, at.x, at.y));
        let mut drawn = draw(tile, width, height);
        drawn.sort_by_key(|at| (at.x, at.y));
        assert!(covered.eq(drawn), "{tile:?}");
    }
}

#[test]
fn turns_compose_as_pictures_do() {
    let grid = Grid::new(5, 5).unwrap();
    for bits in 0..8 {
        let tile = Tile::mask(&[[0, 0], [3, 0], [4, 0]]).turned(Turn::from_bits(bits));
        for (x, y) in (0..25).map(|index| (index % 5, index / 5)) {
            let covers = tile.covers(grid, x, y);
            assert_eq!(tile.turned(Turn::CLOCKWISE).covers(grid, 4 - y, x), covers);
            assert_eq!(tile.turned(Turn::FLIP_X).covers(grid, 4 - x, y), covers);
            assert_eq!(tile.turned(Turn::FLIP_Y).covers(grid, x, 4 - y), covers);
        }
    }
}

#[test]
fn art_reads_the_same_however_it_is_laid_out() {
    for art in [
        ".#\n=.",
        "\n    .#\n    =.\n    ",
        ".#\r\n=.\r\n",
        ".#\n\t\t=.",
    ] {
        let map = TileMap::from_ascii(Grid::DEFAULT, art).unwrap();
        assert_eq!((map.columns(), map.rows()), (2, 2));
        let tiles =
            [(1, 0), (0, 1), (2, 0), (-1, 1), (0, 2)].map(|(column, row)| map.tile(column, row));
        assert_eq!(
            tiles,
            [
                Tile::SOLID,
                Tile::ONE_WAY,
                Tile::EMPTY,
                Tile::EMPTY,
                Tile::EMPTY
            ]
        );
    }
}

#[test]
fn art_that_is_not_a_rectangle_names_the_row() {
    for (art, row) in [
        ("##\n###", 2),
        ("##\n##\n#", 3),
        ("##\n#\n##", 2),
        ("# #\n###", 1),
        ("##\n#é", 2),
        ("é", 1),
        ("#\n #\n#", 2),
    ] {
        assert_eq!(
            TileMap::from_ascii(Grid::DEFAULT, art).err(),
            Some(AsciiError { row }),
            "{art:?}"
        );
    }
}

#[test]
fn tiles_in_an_area_are_found_by_their_pixels() {
    let map = TileMap::from_ascii(Grid::DEFAULT, "/~")
        .unwrap()
        .with('~', Tile::EMPTY.tagged(7));
    let tags = |bottom| {
        map.tiles_in(Rect {
            left: 0,
            top: 0,
            right: 8,
            bottom,
        })
        .map(|(_, tile)| tile.tag)
        .collect::<Vec<_>>()
    };
    assert_eq!((tags(8), tags(9)), (vec![], vec![0]));
    let pool = Rect {
        left: 16,
        top: 4,
        right: 18,
        bottom: 6,
    };
    assert!(
        map.tiles_in(pool)
            .eq([(Point::new(1, 0), Tile::EMPTY.tagged(7))])
    );
}
