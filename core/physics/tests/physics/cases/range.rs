//! Negative coordinates, symmetry, the edges of the map and of the world.

use surefoot::{
    Body, Fx, Grid, Obstacle, Point, SPEED_LIMIT, Size, Tile, TileMap, WORLD_LIMIT, fx,
};

use crate::support::scene::{Scene, world};

#[test]
fn a_wall_left_of_the_origin_stops_the_body_at_zero() {
    let map = world("#.").0.shifted(Point::new(-1, 0));
    let mut scene = Scene::on(map, Body::new(Point::new(3, 1), Size::new(12, 14))).weightless();
    scene.walk(fx!(-0.25), 40);
    assert_eq!(scene.rect().left, 0);
}

#[test]
fn left_is_as_fast_as_right() {
    let map = TileMap::from_ascii(Grid::DEFAULT, "").unwrap();
    let [left, right] = [fx!(-77 / 256), fx!(77 / 256)].map(|push| {
        let mut body = Body::standing_at(Point::ZERO, Size::new(12, 14));
        for tick in 0..10_000 {
            let push = if tick < 9_000 { push } else { Fx::ZERO };
            body.velocity.x = (body.velocity.x + push) * fx!(0.9);
            body.step(&map);
        }
        assert_eq!(body.velocity.x, Fx::ZERO);
        body.feet().x
    });
    assert!(right > 20_000 && left == -right);
}

#[test]
fn a_hit_never_wraps_the_body_to_the_far_side() {
    for column in [0, 255, 256] {
        let map = world("#").0.shifted(Point::new(column, 0));
        for (start, speed, stop) in [(-20, fx!(30), -12), (24, fx!(-30), 16)] {
            let body = Body::new(Point::new(16 * column + start, 0), Size::new(12, 14));
            let mut scene = Scene::on(map.clone(), body);
            assert_eq!(
                scene.launch(speed, Fx::ZERO).wall.unwrap().obstacle,
                Obstacle::Tile(Point::new(column, 0))
            );
            assert_eq!(scene.rect().left, 16 * column + stop);
        }
    }
}

#[test]
fn a_body_outside_the_map_stops_at_its_outer_face() {
    let map = TileMap::from_ascii(Grid::DEFAULT, "#.").unwrap();
    let mut body = Body::new(Point::new(-40, 0), Size::new(12, 14));
    body.velocity.x = fx!(100);
    assert!(body.step(&map).hit_wall());
    assert_eq!(body.rect().right, 0);
    assert!(!body.is_free(&map.with_outside(Tile::SOLID)));
}

#[test]
fn a_body_that_falls_out_of_the_world_stops_there() {
    let map = TileMap::from_ascii(Grid::DEFAULT, "").unwrap();
    let mut body = Body::new(Point::new(0, WORLD_LIMIT), Size::new(12, 14));
    body.velocity.y = Fx::MAX;
    assert!(!body.step(&map).stuck);
    assert!(body.step(&map).stuck);
    assert_eq!(body.rect().top, WORLD_LIMIT + i32::from(SPEED_LIMIT));
}
