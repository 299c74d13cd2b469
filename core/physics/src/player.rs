//! A controller that runs and jumps.

use crate::{Body, Fx, Moved, Point, Side, Terrain, Tuning, fx};

/// What is held during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Controls {
    /// Run left. Left and right together cancel.
    pub left: bool,
    /// Run right.
    pub right: bool,
    /// Drop through one-way platforms.
    pub down: bool,
    /// Jump: higher, the longer it is held.
    pub jump: bool,
}

/// What a player is doing, for choosing its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PlayerState {
    /// On the ground and still.
    Standing,
    /// On the ground and moving.
    Walking,
    /// In the air and rising.
    Jumping,
    /// In the air and not rising.
    Falling,
}

/// A body driven by [`Controls`], with the feel that a [`Tuning`] gives it.
///
/// ```
/// use surefoot::{Controls, Grid, Player, PlayerState, Point, TileMap, Tuning};
///
/// let map = TileMap::from_ascii(Grid::DEFAULT, "########")?;
/// let tuning = Tuning::default();
/// let mut player = Player::new(Point::new(8, 0), &tuning);
/// for _ in 0..10 {
///     player.step(&map, &tuning, Controls { right: true, ..Controls::default() });
/// }
/// assert_eq!(player.state(), PlayerState::Walking);
/// # Ok::<(), surefoot::AsciiError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    /// Yours to push about between steps.
    pub body: Body,
    facing: Side,
    /// Ticks left in which it may jump without ground.
    coyote: u8,
    /// Ticks left in which an early press still counts.
    buffered: u8,
    jump_was_held: bool,
    /// It is rising from its own jump, which letting go may yet cut short.
    may_cut_jump: bool,
}

impl Player {
    /// A player at rest with the middle of its bottom edge at `feet`.
    pub fn new(feet: Point, tuning: &Tuning) -> Self {
        let mut body = Body::standing_at(feet, tuning.player_size());
        body.assists = tuning.assists;
        Self {
            body,
            facing: Side::Right,
            coyote: 0,
            buffered: 0,
            jump_was_held: false,
            may_cut_jump: false,
        }
    }

    /// The way it last ran: left or right.
    pub const fn facing(&self) -> Side {
        self.facing
    }

    /// What it is doing.
    pub fn state(&self) -> PlayerState {
        let velocity = self.body.velocity;
        match self.body.is_grounded() {
            true if velocity.x == Fx::ZERO => PlayerState::Standing,
            true => PlayerState::Walking,
            false if velocity.y < Fx::ZERO => PlayerState::Jumping,
            false => PlayerState::Falling,
        }
    }

    /// Plays one tick.
    pub fn step(&mut self, terrain: &impl Terrain, tuning: &Tuning, controls: Controls) -> Moved {
        self.body.assists = tuning.assists;
        self.body.assists.drop_through = controls.down;
        self.fall(tuning);
        self.jump(tuning, controls.jump);
        self.run(terrain, tuning, controls);
        self.body.step(terrain)
    }

    fn fall(&mut self, tuning: &Tuning) {
        self.body.velocity.y = (self.body.velocity.y + tuning.gravity).min(tuning.max_fall);
    }

    fn jump(&mut self, tuning: &Tuning, held: bool) {
        let pressed = held && !self.jump_was_held;
        self.jump_was_held = held;
        let wants = count_down(&mut self.buffered, pressed, tuning.jump_buffer_ticks);
        let can = count_down(
            &mut self.coyote,
            self.body.is_grounded(),
            tuning.coyote_ticks,
        );

        let speed = &mut self.body.velocity.y;
        self.may_cut_jump &= *speed < Fx::ZERO;
        if wants && can {
            // A spring may already be throwing it higher.
            *speed = (*speed).min(-tuning.jump_speed);
            (self.buffered, self.coyote, self.may_cut_jump) = (0, 0, true);
        } else if self.may_cut_jump && !held {
            *speed *= tuning.jump_cut;
            self.may_cut_jump = false;
        }
    }

    fn run(&mut self, terrain: &impl Terrain, tuning: &Tuning, controls: Controls) {
        let direction = i32::from(controls.right) - i32::from(controls.left);
        let speed = self.body.velocity.x;
        let grip = match self.body.is_grounded() {
            true if speed.signum() == direction || speed == Fx::ZERO => Fx::ONE,
            true => tuning.braking,
            false => tuning.air_control,
        };
        let sign = Fx::from_int(direction);
        self.body.velocity.x =
            speed.approach(tuning.run_speed * sign, tuning.run_acceleration * grip);

        if direction != 0 {
            self.facing = if direction < 0 {
                Side::Left
            } else {
                Side::Right
            };
            // Gathering speed against a wall would hit it only every few ticks, and flicker.
            if speed == Fx::ZERO && self.body.faces_wall(terrain, self.facing) {
                self.body.velocity.x = fx!(2) * sign;
            }
        }
    }
}

/// Whether `event` happened on this tick or one of the `ticks` before it.
fn count_down(timer: &mut u8, event: bool, ticks: u8) -> bool {
    let recent = event || *timer > 0;
    *timer = if event {
        ticks
    } else {
        timer.saturating_sub(1)
    };
    recent
}
