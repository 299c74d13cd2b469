//! The physics alone, on tiles that are stored as your engine likes: here, a byte each.
//!
//! `cargo run -p surefoot --example own_tiles`

use surefoot::{Body, Point, Size, Terrain, Tile, fx};

struct Map([[u8; 8]; 4]);

const MAP: Map = Map([
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 2, 1, 3, 3, 3, 3],
    [1, 1, 1, 1, 0, 0, 0, 0],
]);

impl Terrain for Map {
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        let cell = || self.0.get(row as usize)?.get(column as usize);
        match cell() {
            Some(0) => Tile::EMPTY,
            Some(2) => Tile::slope(0, 16), // Its heights at the left and at the right.
            Some(3) => Tile::ONE_WAY,
            _ => Tile::SOLID, // So is everything outside the map.
        }
    }
}

fn main() {
    let mut hero = Body::standing_at(Point::new(8, 16), Size::new(12, 14));
    hero.velocity.x = fx!(1.5);
    for tick in 1..=120 {
        hero.velocity.y += fx!(0.25);
        let moved = hero.step(&MAP);
        if moved.landed() {
            println!("tick {tick}: lands at {:?}", hero.feet());
        }
        if moved.hit_wall() {
            println!("tick {tick}: meets the wall at {:?}", hero.feet());
        }
    }
    // Up the ramp, over the one-way bridge, and flush with the edge of the map.
    assert_eq!(hero.feet(), Point::new(122, 32));
}

#[test]
fn the_hero_ends_flush_with_the_wall() {
    main();
}
