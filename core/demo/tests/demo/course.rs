//! Winning, dying, coins and checkpoints.

use surefoot::{Body, Point, Size};
use surefoot_kit::{Buttons, Game, Status};

use crate::scene::{Plan, Values};

const FAST: Values<'_> = &[
    ("run_speed", 1000),
    ("run_acceleration", 1000),
    ("gravity", 1),
];

fn assert_ends_at_any_speed(picture: &str, expected: Status) {
    for tuning in [&[], FAST] {
        let end = Plan::new(picture).tuned(tuning).start().run_right();
        assert_eq!(end, expected, "with {tuning:?}");
    }
}

#[test]
fn the_player_starts_standing_at_the_start_and_moves_on_the_first_tick() {
    let mut scene = Plan::new("P... ####").tuned(FAST).start();
    let standing = Body::standing_at(Point::new(8, 16), Size::new(12, 14));
    assert_eq!(scene.game.player().rect(), standing.rect());
    scene.hold(Buttons::RIGHT, 1);
    assert_eq!(scene.game.player().rect().right, 64);
}

#[test]
fn a_goal_on_a_hill_is_not_skipped() {
    assert_ends_at_any_speed(
        r"....G.....
          .../#\....
          P./###\...
          ##########",
        Status::Won,
    );
}

#[test]
fn a_goal_overhead_is_not_reached() {
    assert_ends_at_any_speed(
        "....G.....
         P.........
         ##########",
        Status::Playing,
    );
}

#[test]
fn a_hazard_under_a_hill_is_not_touched() {
    assert_ends_at_any_speed(
        r"..........
          .../#\....
          P./#^#\...
          ##########",
        Status::Playing,
    );
}

#[test]
fn a_hazard_hurts_from_outside_only_if_it_is_solid() {
    assert_ends_at_any_speed("P......... ####X#####", Status::Dead);
    let wide = Plan::new(".P... ##^##").tuned(&[("player_width", 20)]);
    assert_eq!(wide.start().run_right(), Status::Playing);
}

#[test]
fn the_first_thing_met_decides() {
    assert_ends_at_any_speed("P..^..G... ##########", Status::Dead);
    assert_ends_at_any_speed("P..G..^... ##########", Status::Won);
}

#[test]
fn a_fall_through_a_goal_and_out_of_the_map_in_one_tick_wins() {
    let plan = Plan::new("P . G . .").tuned(&[("gravity", 1000), ("max_fall", 1000)]);
    assert_eq!(plan.start().wait(1), Status::Won);
}

#[test]
fn a_death_is_one_tick_and_the_player_stays_there_until_it_respawns() {
    for picture in ["P..^.. ######", "P..... ##....", "P...m. ######"] {
        let mut scene = Plan::new(picture).start();
        assert_eq!(scene.run_right(), Status::Dead);
        let grave = scene.feet();
        assert!(grave.x > 32, "in {picture}");
        assert_eq!(
            (scene.hold(Buttons::LEFT, 39), scene.feet()),
            (Status::Playing, grave)
        );
        assert_eq!(
            (scene.wait(1), scene.feet()),
            (Status::Playing, Point::new(8, 16))
        );
    }
}

#[test]
fn the_last_checkpoint_touched_is_the_respawn_point() {
    let mut scene = Plan::new("P.C.C.^.C #########").start();
    assert_eq!(scene.run_right(), Status::Dead);
    scene.respawn();
    assert_eq!(scene.feet(), Point::new(72, 16));
}

#[test]
fn coins_on_the_way_are_taken_at_any_speed_and_kept_after_a_death() {
    // The counts are in the corner, which the small level does not reach.
    let counts = |picture, tuning| {
        let mut scene = Plan::new(picture).tuned(tuning).start();
        assert_eq!(scene.run_right(), Status::Dead);
        scene.respawn();
        scene.pixels()[..240 * 16].to_vec()
    };
    let two_of_three = counts("P.o..o.^.o ##########", &[]);
    assert!(two_of_three == counts("P.o..o.^.o ##########", FAST));
    assert!(two_of_three == counts("Poo^....o. ##########", &[]));
    assert!(two_of_three != counts("P.o....^oo ##########", &[]));
}
