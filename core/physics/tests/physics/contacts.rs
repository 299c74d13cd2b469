//! Which of several obstacles a contact names, and what it says of it.

use surefoot::{Body, Grid, Obstacle, Point, Side, Size, Solid, Terrain, Tile, TileMap};

use crate::support::scene::block;

/// What a body on y = 0, from x = 2 to 14, stands on.
fn floor(art: &str, solids: &[Solid]) -> (Obstacle, u8) {
    let map = TileMap::from_ascii(Grid::DEFAULT, art)
        .unwrap()
        .with('t', Tile::SOLID.tagged(9));
    let body = Body::standing_at(Point::new(8, 0), Size::new(12, 14));
    let contact = body.contact(&map.with_solids(solids), Side::Down).unwrap();
    (contact.obstacle, contact.tag)
}

#[test]
fn a_contact_has_the_tag_of_its_tile_or_solid() {
    let mut lift = block(0, 0, 16, 8);
    lift.tag = 4;
    assert_eq!(floor("t", &[]), (Obstacle::Tile(Point::ZERO), 9));
    assert_eq!(floor(".", &[lift]), (Obstacle::Solid(0), 4));
}

#[test]
fn the_nearest_to_the_middle_is_named_and_then_the_left() {
    let [left, middle, right] = [0, 6, 12].map(|x| block(x, 0, 4, 8));
    assert_eq!(floor(".", &[left, right, middle]).0, Obstacle::Solid(2));
    assert_eq!(floor(".", &[right, left]).0, Obstacle::Solid(1));
}

#[test]
fn in_one_place_a_block_comes_before_a_ledge_and_a_tile_before_a_solid() {
    let (lift, tile) = (block(0, 0, 16, 8), Obstacle::Tile(Point::ZERO));
    assert_eq!(floor("=", &[lift]).0, Obstacle::Solid(0));
    assert_eq!(floor("#", &[lift]).0, tile);
    assert_eq!(
        floor(".", &[lift.one_way(), lift, lift]).0,
        Obstacle::Solid(1)
    );
}
