//! The resolvers do the job that they are timed at. The referee's tests play them at length.

use surefoot::Point;
use surefoot_benchmarks::engines::{Engine, Surefoot};
use surefoot_benchmarks::scene::{BODY, Plan, Scene, TILE};

use super::{PlainF32, SensorPoints};

/// One body, standing in the bottom left corner of the art and walking right.
fn scene(rows: &[&str]) -> Scene {
    let plan = Plan {
        columns: rows[0].len(),
        storeys: 0,
        ..Plan::FLAT_WALK
    };
    let floor = (rows.len() as i32 - 1) * TILE;
    Scene {
        art: rows.join("\n").into(),
        starts: vec![(Point::new(TILE, floor - i32::from(BODY.height)), 1.5)],
        ..Scene::new(plan, 1, 0)
    }
}

/// Where the middle of its feet is after each tick, and whether it stands.
fn path<'a, E: Engine<'a>>(
    scene: &'a Scene,
    ticks: usize,
    jump_at: Option<usize>,
) -> Vec<(Point, bool)> {
    let mut engine = E::new(scene);
    let step = |tick| {
        engine.tick(|| Some(tick) == jump_at);
        let pose = engine.poses().next().unwrap();
        let [width, height] = [BODY.width, BODY.height].map(i32::from);
        (
            Point::new(pose.corner.x + width / 2, pose.corner.y + height),
            pose.is_grounded,
        )
    };
    (0..ticks).map(step).collect()
}

#[test]
fn sensor_points_cross_both_hills_on_the_ground_and_turn_at_the_wall() {
    let scene = scene(&[
        r"#..................#",
        r"#../#\....([#])....#",
        r"#./###\.([#####])..#",
        r"####################",
    ]);
    let path = path::<SensorPoints>(&scene, 300, None);
    assert!(path.iter().all(|&(_, stands)| stands));
    // Places on each kind of ground, and their heights.
    for (x, y) in [
        (40, 40),
        (72, 16),
        (88, 24),
        (120, 48),
        (144, 40),
        (200, 16),
        (256, 40),
    ] {
        let (feet, _) = path.iter().find(|(feet, _)| feet.x >= x).unwrap();
        assert!(feet.y.abs_diff(y) <= 1, "{feet:?} is not at {x}, {y}");
    }
    let furthest = path.iter().map(|(feet, _)| feet.x).max().unwrap();
    assert!((296..=298).contains(&furthest) && path[299].0.x < 200);
}

#[test]
fn a_jump_passes_a_one_way_platform_meets_the_ceiling_and_lands_on_the_platform() {
    let scene = scene(&[
        "########", "#......#", "#......#", "#======#", "#......#", "########",
    ]);
    for path in [
        path::<Surefoot>(&scene, 60, Some(1)),
        path::<PlainF32>(&scene, 60, Some(1)),
        path::<SensorPoints>(&scene, 60, Some(1)),
    ] {
        let highest = path.iter().map(|(feet, _)| feet.y).min().unwrap();
        assert!((30..=32).contains(&highest), "{highest}");
        assert_eq!((path[59].0.y, path[59].1), (3 * TILE, true));
    }
}
