use surefoot::Point;
use surefoot_benchmarks::engines::{Engine, Patrols, Pose, Surefoot};
use surefoot_benchmarks::scene::{BODY, Plan, Scene, TILE};

use super::{Faults, Referee, judge};
use crate::peers::{PlainF32, SensorPoints};

const NONE: [usize; 3] = [0; 3];

fn counts(faults: Faults) -> [usize; 3] {
    [faults.inside, faults.through, faults.off_ground]
}

/// Stands one body on a hill's top, and then moves it by so many pixels.
fn after_moving(x: i32, y: i32, was_told_to_jump: bool) -> [usize; 3] {
    let mut scene = Scene::new(Plan::HILLS_WALK, 1, 0);
    let hill = scene.hills[0];
    let middle = (hill.left + hill.right) * TILE / 2;
    let [width, height] = [BODY.width, BODY.height].map(i32::from);
    let top = Point::new(middle - width / 2, hill.top * TILE - height);
    scene.starts = vec![(top, 0.0)];
    let mut referee = Referee::new(&scene);
    let moved = Point::new(top.x + x, top.y + y);
    for (corner, is_grounded, jumps) in [(top, true, false), (moved, false, was_told_to_jump)] {
        referee.watch(
            [(
                Pose {
                    corner,
                    is_grounded,
                },
                jumps,
            )]
            .into_iter(),
        );
    }
    counts(referee.faults())
}

#[test]
fn each_planted_fault_is_caught_as_itself() {
    assert_eq!(after_moving(0, 2, false), [1, 0, 0]);
    assert_eq!(after_moving(0, 6 * TILE, true), [0, 1, 0]);
    assert_eq!(after_moving(-1000 * TILE, 0, true), [0, 1, 0]);
    assert_eq!(after_moving(0, -3, false), [0, 0, 1]);
}

#[test]
fn rounding_and_jumping_are_no_faults() {
    assert_eq!(after_moving(0, 1, false), NONE);
    assert_eq!(after_moving(0, -2, false), NONE);
    assert_eq!(after_moving(0, -5, true), NONE);
}

/// Also asserts that the bodies do move, since one that stays put has no fault.
#[track_caller]
fn faults_of<'a, E: Engine<'a>>(scene: &'a Scene) -> [usize; 3] {
    let mut engine = E::new(scene);
    (0..60).for_each(|_| engine.tick(|| false));
    let travels = engine.poses().zip(&scene.starts);
    let arrived = travels.filter(|(pose, start)| pose.is_grounded && pose.corner.x != start.0.x);
    assert!(arrived.count() > scene.starts.len() * 3 / 4);
    counts(judge::<E>(scene))
}

fn scene(plan: Plan) -> Scene {
    Scene::new(plan, 7, 200)
}

#[test]
fn surefoot_has_no_faults() {
    for plan in [Plan::LIFTS_WALK, Plan::HILLS_WALK, Plan::HILLS_FAST] {
        assert_eq!(faults_of::<Surefoot>(&scene(plan)), NONE, "{}", plan.name);
    }
    assert_eq!(faults_of::<Patrols>(&scene(Plan::HILLS_PATROL)), NONE);
}

#[test]
fn the_plain_loop_has_no_faults_at_either_speed() {
    assert_eq!(faults_of::<PlainF32>(&scene(Plan::FLAT_WALK)), NONE);
    assert_eq!(faults_of::<PlainF32>(&scene(Plan::FLAT_FAST)), NONE);
}

#[test]
fn sensor_points_hold_at_a_walk_but_not_at_speed() {
    for plan in [Plan::FLAT_WALK, Plan::HILLS_WALK] {
        // The foot can miss a corner that the sides then find a tick late.
        let [inside, through, off_ground] = faults_of::<SensorPoints>(&scene(plan));
        assert!(inside <= 2, "{inside} on {}", plan.name);
        assert_eq!([through, off_ground], [0, 0], "{}", plan.name);
    }
    assert!(judge::<SensorPoints>(&scene(Plan::HILLS_FAST)).through > 0);
}
