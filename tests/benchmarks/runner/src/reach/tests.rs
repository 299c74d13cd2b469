//! The scenes do the work that they are timed at.

use surefoot::{Point, Terrain, cast_ray};
use surefoot_benchmarks::engines::{Engine, Players, Pose, Runners, WithTriggers};
use surefoot_benchmarks::play::Play;
use surefoot_benchmarks::scene::{Plan, Scene, TILE};

use super::crowd::{Crowd, OwnTerrain};
use super::{FLAT, HILLS, PEERS, SCENES, TALL, rays};
use crate::peers::{AsciiMap, grid_walk};

const BODIES: usize = 50;
const SECONDS: usize = 10;

fn scene(plan: Plan) -> Scene {
    Scene::new(plan, 7, BODIES)
}

/// `tick` plays one tick and gives the poses.
#[track_caller]
fn assert_lively(mut tick: impl FnMut() -> Vec<Pose>) {
    let ticks = Vec::from_iter((0..60 * SECONDS).map(|_| tick()));
    let (mut jumps, mut pixels) = (0, 0);
    for (was, is) in ticks
        .windows(2)
        .flat_map(|pair| pair[0].iter().zip(&pair[1]))
    {
        jumps += usize::from(was.is_grounded && !is.is_grounded && is.corner.y < was.corner.y);
        pixels += was.corner.x.abs_diff(is.corner.x) as usize;
    }
    let [jumps, pixels] = [jumps, pixels].map(|sum| sum as f64 / (BODIES * SECONDS) as f64);
    println!("{jumps} jumps and {pixels} px a second");
    assert!((0.7..1.3).contains(&jumps) && pixels > 60.0);
}

#[test]
fn bodies_start_free_keep_moving_and_jump_about_once_a_second() {
    for scene in [FLAT, HILLS, TALL].map(scene) {
        let mut crowd = Crowd::new(&scene);
        assert!(
            crowd
                .walkers
                .bodies
                .iter()
                .all(|body| body.is_free(&crowd.map))
        );
        assert_lively(|| {
            crowd.step();
            crowd.walkers.bodies.iter().map(Pose::from).collect()
        });
    }
}

#[test]
fn controllers_keep_moving_and_jump_about_once_a_second() {
    fn check<'a, E: Engine<'a>>(scene: &'a Scene) {
        let mut play = Play::<E>::new(scene);
        assert_lively(|| {
            play.tick();
            play.engine.poses().collect()
        });
    }
    check::<Players>(&scene(FLAT));
    check::<WithTriggers>(&scene(Plan::REACH_TRIGGERS));
    check::<Runners>(&scene(Plan::REACH_RUNNER));
}

#[test]
fn bodies_take_the_same_path_over_each_form_of_the_hills() {
    let scene = scene(HILLS);
    let ends = |mut crowd: Crowd<'_>| {
        (0..60 * SECONDS).for_each(|_| crowd.step());
        Vec::from_iter(crowd.walkers.bodies.iter().map(|body| body.feet()))
    };
    let expected = ends(Crowd::new(&scene));
    assert_eq!(ends(Crowd::on_masks(&scene)), expected);
    assert_eq!(ends(Crowd::on_one_ways(&scene)), expected);
    let mirror = |feet: &Point| Point::new(feet.x, scene.plan.rows() as i32 * TILE - feet.y);
    let mirrored = Vec::from_iter(expected.iter().map(mirror));
    assert_eq!(ends(Crowd::upside_down(&scene)), mirrored);
}

#[test]
fn the_own_terrain_has_the_maps_tiles() {
    let scene = scene(HILLS);
    let (own, map) = (OwnTerrain::new(&scene), scene.map());
    for row in -1..=map.rows() as i32 {
        for column in -1..=map.columns() as i32 {
            assert_eq!(own.tile(column, row), map.tile(column, row));
        }
    }
}

#[test]
fn the_grid_walk_ends_where_a_ray_does_unless_it_grazes() {
    let scene = scene(HILLS);
    let (map, ascii) = (scene.map(), AsciiMap::new(&scene));
    let agrees = |&(from, to): &(Point, Point)| {
        let end = cast_ray(&map, from, to).rect.corner();
        let [x, y] = grid_walk::cast(&ascii, from, to).unwrap_or([to.x as f32, to.y as f32]);
        (x - end.x as f32).hypot(y - end.y as f32) < 6.0
    };
    let count = rays::rays(&scene, 300).take(1000).filter(agrees).count();
    assert!(count > 950, "{count}");
}

#[test]
fn every_scene_plays_with_one_body_on_any_seed() {
    let ours = SCENES.iter().map(|&(plan, start, ..)| (plan, start));
    let peers = PEERS.iter().map(|&(_, plan, start)| (plan, start));
    for (plan, start) in ours.chain(peers) {
        for seed in [0, 2, u64::MAX] {
            start(&Scene::new(plan, seed, 1))();
        }
    }
}
