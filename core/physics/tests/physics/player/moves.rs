//! The player on lifts, belts and ice, and its optional moves.

use surefoot::{Controls, Effect, Fx, Layers, PlayerState, Point, Side, Tuning, Velocity, fx};

use super::{DOWN, IDLE, JUMP, Play, RIGHT, UP};
use crate::support::scene::block;

fn with(change: impl FnOnce(&mut Tuning)) -> Tuning {
    let mut tuning = Tuning::default();
    change(&mut tuning);
    tuning
}

fn on_lift(x: Fx, y: Fx) -> Play {
    let mut play = Play::new("P");
    play.map.solids.push(block(-8, 16, 32, 8));
    play.hold(IDLE, 1);
    play.map.solids[0].set_velocity(Velocity::new(x, y));
    play
}

#[test]
fn a_jump_keeps_the_velocity_of_its_lift() {
    let mut sideways = on_lift(fx!(3), Fx::ZERO);
    sideways.hold(JUMP, 60);
    let across = sideways.player.body.feet() - sideways.map.solids[0].rect().corner();
    assert!(
        across.y == 0 && (16..=19).contains(&across.x),
        "it lands where it left: {across:?}"
    );

    for (lift, take_off) in [
        (fx!(-2), fx!(-7.5)),
        (fx!(-30), fx!(-35.5)),
        (fx!(2), fx!(-5.5)),
    ] {
        let mut play = on_lift(Fx::ZERO, lift);
        play.hold(JUMP, 1);
        assert_eq!(play.player.body.velocity.y, take_off);
    }
}

#[test]
fn a_player_on_a_fast_lift_moves_as_it_would_on_the_ground() {
    let script = [(DOWN, 3), (IDLE, 3), (RIGHT, 4), (IDLE, 6)];
    for (x, y) in [(fx!(0), fx!(-5)), (fx!(50), fx!(20))] {
        let mut plays = [on_lift(x, y), on_lift(Fx::ZERO, Fx::ZERO)];
        for (controls, ticks) in script {
            let [riding, still] = plays.each_mut().map(|play| {
                play.tuning.crouch_height = 7;
                play.hold(controls, ticks);
                (
                    play.player.state(),
                    play.player.body.rect().corner() - play.map.solids[0].rect().corner(),
                )
            });
            assert_eq!(riding, still);
        }
    }
}

#[test]
fn no_jump_is_lost_as_a_lift_turns_round() {
    for pressed_at in 0..8 {
        let mut play = on_lift(Fx::ZERO, fx!(-2));
        play.tuning.coyote_ticks = 0;
        for tick in 0..=pressed_at {
            assert!(play.player.body.is_grounded());
            if tick == 4 {
                play.map.solids[0].set_velocity(Velocity::new(Fx::ZERO, fx!(2)));
            }
            play.hold(if tick == pressed_at { JUMP } else { IDLE }, 1);
        }
        assert_eq!(play.player.state(), PlayerState::Jumping);
    }
}

#[test]
fn a_conveyor_carries_a_standing_player_and_ice_makes_it_skid() {
    let mut belt = Play::new("P...\nbbbb");
    belt.hold(IDLE, 40);
    assert_eq!(
        (belt.player.body.feet().x, belt.player.state()),
        (28, PlayerState::Standing)
    );

    let [plain, icy] = ["P......\n#######", "P......\n##iiiii"].map(|art| {
        let mut play = Play::new(art);
        play.hold(RIGHT, 20);
        let let_go = play.player.body.feet().x;
        play.hold(IDLE, 100);
        play.player.body.feet().x - let_go
    });
    assert!(plain < 6 && icy > 35, "{plain} and {icy}");
}

#[test]
fn a_crouch_is_held_under_a_low_ceiling_even_through_a_jump() {
    let tall = with(|tuning| (tuning.player_height, tuning.crouch_height) = (28, 14));
    let mut play = Play::tuned("..#...\nP.....\n######", tall);
    play.hold(RIGHT, 30);
    assert_eq!(play.player.body.rect().right, 32);
    play.hold(
        Controls {
            down: true,
            ..RIGHT
        },
        16,
    );
    assert_eq!(play.hold(JUMP, 20), 30, "it bumps its head");
    assert_eq!(
        (play.player.state(), play.player.body.size().height),
        (PlayerState::Crouching, 14)
    );
    play.hold(RIGHT, 30);
    assert_eq!(
        (play.player.state(), play.player.body.size().height),
        (PlayerState::Walking, 28)
    );
}

fn beside_a_tall_wall(tuning: Tuning) -> Play {
    let mut play = Play::tuned(&format!("{}P#\n##", ".#\n".repeat(40)), tuning);
    play.hold(RIGHT, 10);
    play
}

#[test]
fn pressing_at_a_wall_slows_a_fall_only_if_that_is_turned_on() {
    for (slide, speed, state) in [
        (fx!(1), fx!(1), PlayerState::WallSliding),
        (Fx::ZERO, fx!(3), PlayerState::Falling),
    ] {
        let mut play = beside_a_tall_wall(with(|tuning| tuning.wall_slide_speed = slide));
        play.hold(
            Controls {
                jump: true,
                ..RIGHT
            },
            35,
        );
        assert_eq!(
            (play.player.body.velocity.y, play.player.state()),
            (speed, state)
        );
    }
}

#[test]
fn coyote_time_does_not_grant_endless_wall_jumps() {
    for (wall_jumps, coyote_ticks) in (1..=6).flat_map(|grace| [(0, grace), (1, grace)]) {
        let mut play = beside_a_tall_wall(with(|tuning| {
            (tuning.wall_jumps, tuning.coyote_ticks) = (wall_jumps, coyote_ticks)
        }));
        play.hold(
            Controls {
                jump: true,
                ..RIGHT
            },
            15,
        );
        let mut taken = 0;
        for tick in 0.. {
            play.hold(
                Controls {
                    jump: tick % 2 == 1,
                    ..RIGHT
                },
                1,
            );
            if play.player.body.is_grounded() {
                break;
            }
            if play.player.body.velocity.y == -play.tuning.jump_speed {
                taken += 1;
                assert_eq!(
                    (play.player.body.velocity.x, play.player.facing()),
                    (fx!(-3), Side::Left)
                );
            }
        }
        assert_eq!(taken, wall_jumps);
    }
}

#[test]
fn a_dash_is_level_and_there_is_one_between_floors() {
    const DASH: Controls = Controls { dash: true, ..IDLE };
    let mut off = Play::new("P\n#");
    off.hold(DASH, 5);
    assert_eq!(off.player.state(), PlayerState::Standing);

    let mut play = Play::tuned("P\n#", with(|tuning| tuning.dash_speed = fx!(6)));
    play.hold(JUMP, 4);
    let start = play.player.body.feet();
    play.hold(DASH, 10);
    assert_eq!(
        (play.player.body.feet() - start, play.player.state()),
        (Point::new(9 * 6 + 2, 0), PlayerState::Dashing)
    );
    play.hold(IDLE, 1);
    play.hold(DASH, 1);
    assert_eq!(play.player.state(), PlayerState::Falling);
}

const POOL: &str = "#P...
                    #~~##
                    #~~##
                    #~~##
                    #####";

#[test]
fn a_player_floats_dives_and_leaps_out_of_water() {
    let mut play = Play::new(POOL);
    play.hold(IDLE, 300);
    assert_eq!(play.player.state(), PlayerState::Swimming);
    assert!(
        (25..=26).contains(&play.player.body.feet().y),
        "{:?}",
        play.player.body
    );
    play.hold(DOWN, 60);
    assert_eq!(play.player.body.feet().y, 64);
    play.hold(UP, 120);
    assert_eq!(play.player.state(), PlayerState::Swimming);
    assert!(play.player.body.rect().top < 16);
    play.hold(
        Controls {
            jump: true,
            ..RIGHT
        },
        22,
    );
    play.hold(IDLE, 40);
    assert_eq!(
        (play.player.body.feet().y, play.player.state()),
        (16, PlayerState::Standing)
    );

    let mut sinker = Play::tuned(POOL, with(|tuning| tuning.swim_speed = Fx::ZERO));
    sinker.hold(IDLE, 30);
    assert_eq!(
        (sinker.player.body.feet().y, sinker.player.state()),
        (64, PlayerState::Standing)
    );
}

const SHAFT: &str = "...
                     #T#
                     .H.
                     PH.
                     ###";

#[test]
fn a_player_climbs_through_a_hatch_stands_on_top_and_climbs_back() {
    let mut play = Play::new(SHAFT);
    play.player.body.teleport(Point::new(11, 50));
    play.hold(UP, 10);
    play.hold(IDLE, 30);
    assert_eq!(
        (play.player.body.feet().y, play.player.state()),
        (52, PlayerState::Climbing)
    );
    play.hold(UP, 60);
    assert_eq!(
        (play.player.body.feet().y, play.player.state()),
        (16, PlayerState::Standing)
    );
    play.hold(DOWN, 10);
    assert_eq!(play.player.state(), PlayerState::Climbing);
    play.hold(DOWN, 60);
    assert_eq!(
        (play.player.body.feet().y, play.player.state()),
        (64, PlayerState::Standing)
    );
}

#[test]
fn a_player_that_falls_onto_a_ladder_holding_down_climbs_down() {
    for top in ['H', 'T'] {
        let mut play = Play::new(&format!(".P.\n...\n#{top}#\n.H."));
        play.hold(DOWN, 20);
        assert_eq!(
            (play.player.state(), play.player.body.velocity.y),
            (PlayerState::Climbing, play.tuning.climb_speed)
        );
    }
}

#[test]
fn a_jump_leaves_a_ladder_though_up_is_held() {
    let mut play = Play::new("H\nH\nH\nH\nH\nH\nP\n#");
    play.player.body.teleport(Point::new(2, 80));
    play.hold(UP, 2);
    play.hold(Controls { jump: true, ..UP }, 10);
    assert_eq!(play.player.state(), PlayerState::Jumping);
    play.hold(UP, 3);
    assert_eq!(play.player.state(), PlayerState::Climbing);
}

#[test]
fn a_player_wider_than_its_ladder_settles_on_it_without_shaking() {
    for width in 10..24 {
        let tuning = with(|tuning| (tuning.player_width, tuning.climb_speed) = (width, fx!(3)));
        let mut play = Play::tuned(&format!("{}P\n#", "H\n".repeat(9)), tuning);
        play.player
            .body
            .teleport(Point::new(12 - i32::from(width / 2), 120));
        play.hold(UP, 10);
        let settled = play.player.body.rect();
        let overhangs = [-settled.left, settled.right - 16].map(|pixels| pixels.max(0));
        assert!(overhangs[0].abs_diff(overhangs[1]) <= 1, "{width}");
        for _ in 0..10 {
            play.hold(UP, 1);
            assert_eq!(play.player.body.rect().left, settled.left, "{width}");
        }
    }
}

#[test]
fn a_wall_jump_is_not_cancelled_by_the_speed_of_the_last_lift() {
    let mut play = on_lift(fx!(3), Fx::ZERO);
    play.tuning.wall_jumps = 1;
    play.hold(JUMP, 3);
    play.hold(IDLE, 1);
    let wall = play.player.body.rect().right;
    play.map.solids.push(block(wall, -100, 16, 200));
    play.hold(JUMP, 1);
    assert_eq!(play.player.body.rect().right, wall - 3);
}

#[test]
fn a_wall_slide_is_never_faster_than_a_fall() {
    let tuning = with(|tuning| (tuning.wall_slide_speed, tuning.max_fall) = (fx!(3), fx!(1)));
    let mut play = beside_a_tall_wall(tuning);
    play.hold(
        Controls {
            jump: true,
            ..RIGHT
        },
        40,
    );
    assert_eq!(play.player.body.velocity.y, fx!(1));
}

#[test]
fn a_solid_that_blocks_nothing_can_be_water_or_a_ladder() {
    for (effect, state) in [
        (Effect::Water, PlayerState::Swimming),
        (Effect::Ladder, PlayerState::Climbing),
    ] {
        let mut play = Play::new("P\n#");
        let mut solid = block(0, -48, 16, 64);
        (solid.blocks, solid.effect) = (Layers::NONE, effect);
        play.map.solids.push(solid);
        play.hold(UP, 5);
        assert_eq!(play.player.state(), state);
    }
}

#[test]
fn a_jump_from_a_conveyor_keeps_its_speed_once() {
    let mut play = Play::new("P...\nbbbb");
    let start = play.player.body.feet().x;
    play.hold(JUMP, 20);
    assert_eq!(play.player.body.feet().x - start, 10);
}

#[test]
fn jump_is_only_a_stroke_under_water() {
    let mut play = Play::new(POOL);
    play.hold(DOWN, 100);
    play.hold(JUMP, 10);
    assert_eq!(play.player.state(), PlayerState::Swimming);
    assert_eq!(play.player.body.velocity.y, -play.tuning.swim_speed);
}

#[test]
fn at_the_foot_of_a_ladder_it_stands_again() {
    let mut play = Play::new(SHAFT);
    play.hold(RIGHT, 9);
    play.hold(UP, 6);
    assert_eq!(play.player.state(), PlayerState::Climbing);
    let down_to_the_floor = (0..20).any(|_| {
        play.hold(DOWN, 1);
        play.player.body.is_grounded()
    });
    play.hold(IDLE, 1);
    assert!(down_to_the_floor && play.player.state() == PlayerState::Standing);
}
