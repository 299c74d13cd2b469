//! Layers, edits and effects.

use surefoot::{
    Body, Edit, EditError, Edits, Effect, Footing, Fx, Grid, Layers, Point, Rect, Shape, Size,
    Terrain, Tile, TileMap, Velocity, Water, fx,
};

use crate::support::scene::{Scene, block};

fn map(art: &str) -> TileMap<'_> {
    TileMap::from_ascii(Grid::DEFAULT, art).unwrap()
}

#[test]
fn a_tile_blocks_only_the_bodies_on_its_layers() {
    let monsters = Layers::from_bits(2);
    let map = map(".m.").with('m', Tile::SOLID.blocking(monsters));
    for (layers, stops) in [
        (Layers::DEFAULT, false),
        (monsters, true),
        (monsters | Layers::DEFAULT, true),
    ] {
        let mut body = Body::new(Point::ZERO, Size::new(12, 14));
        (body.layers, body.velocity.x) = (layers, fx!(40));
        assert_eq!(body.step(&map).hit_wall(), stops);
    }
}

#[test]
fn a_body_falls_when_the_block_under_it_is_broken() {
    let Scene { map, mut body, .. } = Scene::new("P\n#").landed();
    let mut edits = Edits::<4>::new();
    let snapshot = edits.clone();
    edits
        .set(&map, Point::new(0, 1), Edit::Cleared, [])
        .unwrap();
    assert!(body.preview(&snapshot.over(&map)).0.is_grounded());
    body.step(&edits.over(&map));
    assert!(!body.is_grounded());
}

#[test]
fn a_full_edit_store_refuses_a_new_cell_and_still_changes_and_restores_the_others() {
    let (map, mut edits) = (map("#=#"), Edits::<2>::new());
    let cell = |column| Point::new(column, 0);
    edits.set(&map, cell(2), Edit::Cleared, []).unwrap();
    edits.set(&map, cell(0), Edit::Cleared, []).unwrap();
    let full = edits.clone();
    assert_eq!(
        (edits.set(&map, cell(1), Edit::Cleared, []), &edits),
        (Err(EditError::Full), &full)
    );

    edits.set(&map, cell(0), Edit::CopyOf(cell(1)), []).unwrap();
    edits.set(&map, cell(2), Edit::Original, []).unwrap();
    edits.set(&map, cell(1), Edit::Cleared, []).unwrap();
    let edited = edits.over(&map);
    assert_eq!(
        [0, 1, 2, 32].map(|column| edited.tile(column, 0)),
        [Tile::ONE_WAY, Tile::EMPTY, Tile::SOLID, Tile::EMPTY]
    );
    assert!(
        edits
            .iter()
            .eq([(cell(0), Edit::CopyOf(cell(1))), (cell(1), Edit::Cleared)])
    );
}

#[test]
fn a_block_does_not_regrow_onto_a_listed_body_and_pushes_out_any_other() {
    let (map, mut edits) = (map("#"), Edits::<2>::new());
    edits.set(&map, Point::ZERO, Edit::Cleared, []).unwrap();
    let mut body = Body::standing_at(Point::new(8, 3), Size::new(12, 14));
    assert_eq!(
        edits.set(&map, Point::ZERO, Edit::Original, [body.rect()]),
        Err(EditError::Occupied)
    );
    assert_eq!(edits.get(Point::ZERO), Edit::Cleared);

    edits.set(&map, Point::ZERO, Edit::Original, []).unwrap();
    assert!(body.step(&edits.over(&map)).pushed_out);
    assert_eq!(
        edits.set(&map, Point::ZERO, Edit::Original, [body.rect()]),
        Ok(())
    );
}

#[test]
fn a_hazard_hurts_by_its_shape_and_a_solid_one_by_touch() {
    let spikes = Tile {
        shape: Tile::slope(8, 8).shape,
        ..Tile::HAZARD
    };
    let map = map("s.x")
        .with('s', spikes)
        .with('x', Tile::SOLID.with_effect(Effect::Hazard));
    let mut saw = block(100, 0, 16, 16);
    saw.effect = Effect::Hazard;
    let hurts = |x, y| {
        map.with_solids(&[saw])
            .has_effect(Rect::new(Point::new(x, y), Size::new(4, 4)), Effect::Hazard)
    };
    assert_eq!(
        [hurts(0, 4), hurts(0, 5), hurts(16, 10)],
        [false, true, false]
    );
    assert_eq!(
        [hurts(27, 0), hurts(28, 0), hurts(28, -4), hurts(29, -4)],
        [false, true, false, true]
    );
    assert_eq!(
        [hurts(95, 0), hurts(96, 0), hurts(i32::MAX, i32::MIN)],
        [false, true, false]
    );
}

#[test]
fn opposite_conveyors_cancel_and_any_ice_is_slippery() {
    let belt = |speed| Tile::SOLID.with_effect(Effect::Conveyor(speed));
    for (art, conveyor, grip) in [
        ("r#", fx!(2), fx!(1)),
        ("rr", fx!(2), fx!(1)),
        ("rl", fx!(0), fx!(1)),
        ("il", fx!(-2), fx!(0.125)),
    ] {
        let map = map(art)
            .with('r', belt(fx!(2)))
            .with('l', belt(fx!(-2)))
            .with('i', Tile::ICE);
        let mut body = Body::standing_at(Point::new(16, 0), Size::new(12, 14));
        assert_eq!(
            Footing::under(&body, &map),
            Footing::PLAIN,
            "it has yet to land"
        );
        body.step(&map);
        let footing = Footing::under(&body, &map);
        assert_eq!((footing.conveyor, footing.grip), (conveyor, grip));
    }
}

#[test]
fn a_drift_into_a_wall_does_not_cost_a_body_its_own_way() {
    let Scene { map, mut body, .. } = Scene::new("P#\n##").landed();
    for (own, kept) in [(fx!(-1), fx!(-1)), (fx!(1), Fx::ZERO)] {
        body.velocity.x = own;
        assert!(body.drifting(fx!(9), |body| body.step(&map)).hit_wall());
        assert_eq!(body.velocity.x, kept);
    }
}

#[test]
fn submersion_is_the_share_of_the_height_under_water() {
    for height in [1, 7, 14, 16] {
        for feet in -2..=16 {
            let body = Body::standing_at(Point::new(8, feet), Size::new(12, height));
            let share = 256 * feet.clamp(0, height.into()) / i32::from(height);
            assert_eq!(
                Water::submersion(&body, &map("~")),
                Fx::from_bits(share << 8)
            );
        }
    }
}

#[test]
fn big_tiles_can_be_built_from_small_ones() {
    /// Each cell of `plan` stands for two by two tiles.
    struct Chunks {
        plan: [usize; 3],
        chunks: [TileMap<'static>; 2],
    }
    impl Terrain for Chunks {
        fn tile(&self, column: i32, row: i32) -> Tile<'_> {
            let chunk = self
                .plan
                .get((column >> 1) as usize)
                .filter(|_| row >> 1 == 0);
            chunk.map_or(Tile::EMPTY, |&chunk| {
                self.chunks[chunk].tile(column & 1, row & 1)
            })
        }
    }
    let chunks = Chunks {
        plan: [0, 1, 1],
        chunks: [map("..\n##"), map("/\\\n##")],
    };
    let mut scene = Scene::new("P./\\/\\\n######").landed();
    let mut body = scene.body;
    for _ in 0..55 {
        body.velocity = Velocity::new(fx!(1.5), fx!(0.25));
        assert_eq!(
            (body.step(&chunks), body),
            (scene.tick(fx!(1.5)), scene.body)
        );
    }
}

#[test]
fn a_hazard_that_blocks_nothing_hurts_only_when_it_is_entered() {
    let mut saw = block(0, 0, 8, 8);
    (saw.blocks, saw.effect) = (Layers::NONE, Effect::Hazard);
    let mut map = Scene::new(".").map;
    map.solids.push(saw);
    let hurts = |x| map.has_effect(saw.rect().moved_by(Point::new(x, 0)), Effect::Hazard);
    assert_eq!([7, 8].map(hurts), [true, false]);
}

#[test]
fn water_fills_the_cell_of_a_slope_on_the_bottom() {
    let map = map("w").with('w', Tile::slope(0, 16).with_effect(Effect::Water));
    let body = Body::standing_at(Point::new(2, 8), Size::new(4, 4));
    assert_eq!(Water::submersion(&body, &map), Fx::ONE);
}

#[test]
fn an_edit_buries_a_body_only_by_its_own_pixels() {
    let (map, mut edits) = (map("_..\n..."), Edits::<1>::new());
    let mut put_over = |x, y| {
        let body = Rect::new(Point::new(x, y), Size::new(4, 4));
        edits.set(&map, Point::new(2, 1), Edit::CopyOf(Point::ZERO), [body])
    };
    assert_eq!(
        [put_over(40, 20), put_over(40, 21)],
        [Ok(()), Err(EditError::Occupied)]
    );
}

#[test]
fn beyond_each_edge_of_the_art_is_the_outside() {
    let map = map("..\n..").with_outside(Tile::WATER);
    for (column, row) in [(2, 0), (3, 0), (-1, 1), (0, 2), (1, -1)] {
        assert_eq!(map.tile(column, row), Tile::WATER);
    }
}

#[test]
fn solids_in_an_area_are_found_with_their_indices() {
    let (map, solids) = (map("."), [block(0, 0, 4, 4), block(4, 0, 4, 4)]);
    let area = Rect::new(Point::new(4, 3), Size::new(9, 9));
    assert!(
        map.with_solids(&solids)
            .solids_in(area)
            .eq([(1, &solids[1])])
    );
}

#[test]
fn a_conveyor_that_is_not_underfoot_carries_nothing() {
    let belt = Tile::slope(8, 8).with_effect(Effect::Conveyor(fx!(2)));
    let map = map("#b").with('b', belt);
    let mut body = Body::standing_at(Point::new(16, 0), Size::new(12, 14));
    assert!(body.step(&map).landed());
    assert_eq!(Footing::under(&body, &map), Footing::PLAIN);
}

#[test]
fn a_block_with_no_rows_left_is_not_walked_on() {
    let shape = Shape::Block {
        left: 0,
        top: 0,
        right: 0,
        bottom: 16,
    };
    let map = map("#o").with('o', Tile::solid(shape));
    let mut body = Body::standing_at(Point::new(8, 0), Size::new(4, 4));
    body.step(&map);
    body.velocity.x = fx!(16);
    body.step(&map);
    assert!(!body.is_grounded());
}
