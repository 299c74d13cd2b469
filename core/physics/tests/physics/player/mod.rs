//! The player controller.

mod moves;
mod sizes;

use surefoot::{Controls, Fx, Player, PlayerState, Side, Solid, Tuning, TuningError, fx};

use crate::support::scene::world;
use crate::support::world::World;

pub(crate) const IDLE: Controls = Controls {
    left: false,
    right: false,
    up: false,
    down: false,
    jump: false,
    dash: false,
};
pub(crate) const RIGHT: Controls = Controls {
    right: true,
    ..IDLE
};
const JUMP: Controls = Controls { jump: true, ..IDLE };
const UP: Controls = Controls { up: true, ..IDLE };
const DOWN: Controls = Controls { down: true, ..IDLE };

struct Play {
    map: World,
    tuning: Tuning,
    player: Player,
}

impl Play {
    fn new(art: &str) -> Self {
        Self::tuned(art, Tuning::default())
    }

    fn tuned(art: &str, tuning: Tuning) -> Self {
        let (map, feet) = world(art);
        let mut play = Self {
            map,
            tuning,
            player: Player::new(feet.unwrap(), &tuning),
        };
        play.hold(IDLE, 1);
        play
    }

    /// Returns the highest that the feet got.
    fn hold(&mut self, controls: Controls, ticks: u32) -> i32 {
        let heights = (0..ticks).map(|_| {
            self.map.solids.iter_mut().for_each(Solid::step);
            self.player.step(&self.map, &self.tuning, controls);
            self.player.body.feet().y
        });
        heights.min().unwrap_or(i32::MAX)
    }
}

#[test]
fn it_gathers_speed_and_brakes_to_a_dead_stop() {
    let mut play = Play::new("P.....\n######");
    play.hold(RIGHT, 4);
    assert_eq!(
        (play.player.body.velocity.x, play.player.state()),
        (fx!(1), PlayerState::Walking)
    );
    play.hold(RIGHT, 10);
    assert_eq!(play.player.body.velocity.x, play.tuning.run_speed);
    play.hold(IDLE, 6);
    assert_eq!(play.player.state(), PlayerState::Standing);
    play.hold(Controls { left: true, ..IDLE }, 1);
    assert_eq!(
        (play.player.body.velocity.x, play.player.facing()),
        (fx!(-0.25), Side::Left)
    );
}

#[test]
fn a_fall_reaches_terminal_velocity() {
    let mut play = Play::new("P");
    play.hold(IDLE, 100);
    assert_eq!(
        (play.player.body.velocity.y, play.player.state()),
        (play.tuning.max_fall, PlayerState::Falling)
    );
}

#[test]
fn holding_jump_longer_goes_higher_and_never_jumps_twice() {
    let heights = [1, 6, 12, 200].map(|ticks| {
        let mut play = Play::new("P\n#");
        let top = play.hold(JUMP, ticks).min(play.hold(IDLE, 60));
        16 - top
    });
    assert!(heights.is_sorted_by(|low, high| low < high), "{heights:?}");
    assert_eq!((heights[0], heights[3]), (20, 63));

    let mut play = Play::new("P\n#");
    play.hold(JUMP, 60);
    assert_eq!(play.hold(JUMP, 60), 16);
}

#[test]
fn a_jump_works_for_exactly_the_coyote_ticks_after_an_edge() {
    for (late, jumps) in [(5, true), (6, false)] {
        let mut play = Play::new("P\n#");
        while play.player.body.is_grounded() {
            play.hold(RIGHT, 1);
        }
        play.hold(RIGHT, late);
        play.hold(JUMP, 1);
        assert_eq!(play.player.state() == PlayerState::Jumping, jumps);
    }
}

#[test]
fn coyote_time_gives_no_second_jump() {
    let mut play = Play::new("P\n#");
    play.hold(JUMP, 1);
    play.hold(IDLE, 1);
    let rise = play.player.body.velocity.y;
    play.hold(JUMP, 1);
    assert_eq!(play.player.body.velocity.y, rise + play.tuning.gravity);
}

#[test]
fn an_early_press_is_kept_for_exactly_the_buffer_ticks() {
    let art = "P\n.\n.\n#";
    let mut falling = Play::new(art);
    let to_land = (1..).find(|_| falling.hold(IDLE, 1) == 48).unwrap();
    for (early, jumps) in [(6, true), (7, false)] {
        let mut play = Play::new(art);
        play.hold(IDLE, to_land - early);
        play.hold(JUMP, early + 1);
        assert_eq!(play.player.state() == PlayerState::Jumping, jumps);
    }
}

#[test]
fn a_tap_of_down_drops_through_one_platform_and_holding_it_through_all() {
    for (ticks, rests_on) in [(1, 32), (60, 64)] {
        let mut play = Play::new("P\n=\n=\n=\n#");
        play.hold(DOWN, ticks);
        play.hold(IDLE, 60);
        assert_eq!(play.player.body.feet().y, rests_on);
    }
}

#[test]
fn pushing_at_a_wall_is_reported_every_tick_and_changes_nothing() {
    let mut play = Play::new("P.#\n###");
    play.hold(RIGHT, 30);
    let stopped = play.player;
    for _ in 0..30 {
        assert!(play.player.step(&play.map, &play.tuning, RIGHT).hit_wall());
        assert_eq!(
            (play.player, stopped.state()),
            (stopped, PlayerState::Standing)
        );
    }
}

#[test]
fn the_default_jump_is_as_many_tiles_high_at_every_tile_size() {
    for tile in [4, 7, 18, 70, 256] {
        let tuning = Tuning::for_tile(tile);
        let (mut map, _) = world("#");
        map.grid = surefoot::Grid::new(tile, tile).unwrap();
        let mut play = Play {
            map,
            tuning,
            player: Player::new(surefoot::Point::new(2, 0), &tuning),
        };
        assert_eq!(-play.hold(JUMP, 60) / i32::from(tile), 3, "{tile} px");
    }
}

#[test]
fn every_name_sets_a_value_of_its_own_within_its_range() {
    let mut results = vec![Tuning::default()];
    for name in Tuning::NAMES {
        let mut tuning = Tuning::default();
        assert!(matches!(
            tuning.set(name, fx!(-1)),
            Err(TuningError::OutOfRange { .. })
        ));
        assert_eq!(tuning, Tuning::default());
        tuning
            .set(
                name,
                if ["air_control", "lift_boost"].contains(name) {
                    Fx::ZERO
                } else {
                    Fx::ONE
                },
            )
            .unwrap();
        assert!(!results.contains(&tuning), "{name}");
        results.push(tuning);
    }
    let refusal = |name, value| Tuning::default().set(name, value).unwrap_err().to_string();
    assert_eq!(
        refusal("player_width", fx!(1.5)),
        "must be a whole number from 1 to 4096"
    );
    assert_eq!(
        refusal("run_speed", fx!(1025)),
        "must be a number from 0 to 1024"
    );
    assert_eq!(refusal("speed", fx!(1)), "is not a tuning value");
}

#[test]
fn assists_and_swimming_scale_with_the_tile() {
    let Tuning {
        assists,
        swim_speed,
        ..
    } = Tuning::for_tile(32);
    assert_eq!(
        (assists.corner_correction, assists.push_out, swim_speed),
        (8, 32, fx!(3))
    );
}
