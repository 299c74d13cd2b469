//! However a level finds a sketch, it is that of the tile.

use surefoot::{Point, Rect, Size, Sketch, Terrain, Tile};
use surefoot_kit::Pack;

use crate::blocks::stamped;
use crate::samples::bytes;

#[test]
fn sketches_agree_with_tiles_in_rows_and_in_blocks_of_few_and_many_kinds() {
    for (size, side, stamps, kinds) in [
        ([40, 30], 1, 1 << 40, 9),
        ([40, 30], 1, 1 << 40, 60),
        ([319, 253], 8, 9, 60),
    ] {
        let mut data = stamped(size, side, stamps, kinds);
        data.tiles = (0..kinds)
            .map(|n| Tile::slope(1 + n / 8, 1 + n % 8).into())
            .collect();
        data.origin = Point::new(-3, 2);
        let pack = bytes(&data);
        let level = Pack::open(&pack).unwrap().first();
        let mut found = 0;
        for (x, y) in (-5..45).flat_map(|x| (0..35).map(move |y| (x, y))) {
            let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let expected = corners.map(|(x, y)| Sketch::of(level.tile(x, y), level.grid()));
            assert_eq!(level.sketch(x, y), expected[0]);
            if let Some(four) = level.sketch_corners(&Rect::new(Point::new(x, y), Size::new(2, 2)))
            {
                assert_eq!(four, expected, "at {x}, {y}");
                found += 1;
            }
        }
        assert!(found >= 39 * 29);
    }
}
