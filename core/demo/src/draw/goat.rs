//! The player's picture: which frame, how large, and where.

use surefoot::{Angle, Body, Fx, PlayerState, Point, Rect, Runner, Side, Velocity, fx};
use surefoot_kit::Sprite;

use super::stage::{Stage, crisp, cycle, tossed, toward_ground};
use crate::controller::Controller;
use crate::goat::{Life, STOMP_GRACE};
use crate::objects::centre;
use crate::seeds::RELOAD_TICKS;
use crate::world::World;
use crate::{Demo, sprites};

/// A frame of 16 by 16 pixels is drawn around a body of 12 by 14.
const WIDTH_TO_BODY: Fx = fx!(16 / 12);
const HEIGHT_TO_BODY: Fx = fx!(16 / 14);
/// Faster than this, a runner's frames change twice as often.
const GALLOP: Fx = fx!(4);

/// Draws the goat facing its way, with its hooves on the ground.
pub(super) fn draw(game: &Demo, world: &World<'_>, stage: &mut Stage<'_, '_>) {
    let (goat, body) = (&game.goat, game.goat.body());
    let blinks = goat.life == Life::Alive && goat.grace > STOMP_GRACE && goat.grace & 4 != 0;
    if blinks {
        return;
    }
    let sprite = pose(game).mirrored(faces_left(&goat.controller));
    let tumble = match goat.life {
        Life::Dying => Point::new(0, stage.zoomed(tossed(fx!(3.5), goat.ticks))),
        _ => Point::ZERO,
    };
    let (target, angle) = match goat.controller.ground_angle() {
        Some(angle) if goat.life == Life::Alive => {
            let turn = if goat.controller.is_rolling() {
                Angle::ZERO
            } else {
                coarse(angle)
            };
            (seated(stage.view.rect(body.rect()), angle), turn)
        }
        Some(_) => (around(stage.view.rect(body.rect())), Angle::ZERO),
        None => {
            // A crouch is in the art, so the frame always suits the body at its full height.
            let feet = body.ground_under_centre(world).unwrap_or(body.feet());
            let standing = Body::standing_at(feet, game.rules.tuning.player_size());
            (around(stage.view.rect(standing.rect())), Angle::ZERO)
        }
    };
    stage
        .frame
        .blit_turned(sprite, target.moved_by(tumble), angle);
}

/// A ball spins the way that it goes, however it is steered.
fn faces_left(controller: &Controller) -> bool {
    match controller.is_rolling() {
        true => controller.body().velocity.x < Fx::ZERO,
        false => controller.facing() == Side::Left,
    }
}

/// The nearest sixteenth of a turn. The last steps of an angle waver from pixel to pixel.
fn coarse(angle: Angle) -> Angle {
    Angle::from_steps(angle.steps().wrapping_add(8) & !15)
}

/// Where a frame goes so that, once turned, it stands on ground at `angle`. The box does not turn,
/// and touches that ground with a corner.
fn seated(body: Rect, angle: Angle) -> Rect {
    let frame = around(body);
    let reach = Fx::from_int(body.width()) * angle.sin().abs()
        + Fx::from_int(body.height()) * angle.cos().abs();
    let drop = (reach - Fx::from_int(frame.height())) * fx!(0.5);
    frame.moved_by(centre(body) - centre(frame) + toward_ground(angle, drop))
}

fn pose(game: &Demo) -> Sprite<'static> {
    use sprites::*;

    let (goat, ticks) = (&game.goat, usize::from(game.goat.ticks));
    match goat.life {
        Life::Won => return CHEER,
        Life::Dying => return HURT,
        Life::Alive => {}
    }
    let speed = goat.controller.runner().and_then(Runner::ground_speed);
    let gallops = speed.is_some_and(|speed| speed.abs() > game.rules.scale.speed(GALLOP));
    let pace = if gallops { 1 } else { 2 };
    match goat.controller.state() {
        _ if goat.controller.is_rolling() => {
            let frames = [
                &BALL_1, &BALL_2, &BALL_3, &BALL_4, &BALL_5, &BALL_6, &BALL_7, &BALL_8,
            ];
            cycle(&frames, game.clock as usize, pace - 1)
        }
        PlayerState::Crouching => CROUCH,
        PlayerState::Dashing => DASH,
        PlayerState::WallSliding => WALL_SLIDE,
        PlayerState::Swimming => cycle(&[&SWIM_1, &SWIM_2], ticks, 4),
        PlayerState::Climbing if goat.body().velocity == Velocity::ZERO => CLIMB_1,
        PlayerState::Climbing => cycle(&[&CLIMB_1, &CLIMB_2], ticks, 3),
        _ if game.seeds.reload > RELOAD_TICKS / 2 => SPIT,
        PlayerState::Walking if goat.is_shoving => SHOVE,
        PlayerState::Walking => cycle(&[&GATHER, &PUSH, &BOUND, &REACH], ticks, pace),
        PlayerState::Jumping => JUMP,
        PlayerState::Falling => FALL,
        _ if (140..148).contains(&ticks) => BLINK,
        _ => cycle(&[&STAND, &NOD], ticks, 5),
    }
}

/// Where a frame goes, to suit a body that fills `body` on screen.
fn around(body: Rect) -> Rect {
    let scaled = |length: i32, ratio: Fx| (Fx::from_int(length) * ratio + fx!(0.5)).trunc();
    let (width, height) = (
        scaled(body.width(), WIDTH_TO_BODY),
        scaled(body.height(), HEIGHT_TO_BODY),
    );
    let (width, height) = match crisp(height) {
        Some(side) if crisp(width) == Some(side) => (side, side),
        _ => (width, height),
    };
    let left = body.left - (width - body.width()) / 2;
    Rect {
        left,
        top: body.bottom - height,
        right: left + width,
        bottom: body.bottom,
    }
}

#[cfg(test)]
mod tests {
    use surefoot::Size;

    use super::*;

    #[test]
    fn the_goat_keeps_a_whole_zoom_unless_its_body_is_far_from_one() {
        let drawn = |width, height| {
            let rect = around(Rect::new(Point::ZERO, Size::new(width, height)));
            (rect.left, rect.width(), rect.height())
        };
        assert_eq!(drawn(12, 14), (-2, 16, 16));
        assert_eq!(drawn(13, 15), (-1, 16, 16));
        assert_eq!(drawn(24, 28), (-4, 32, 32));
        assert_eq!(drawn(6, 7), (-1, 8, 8));
        assert_eq!(drawn(12, 42), (-2, 16, 48));
        assert_eq!(drawn(1, 1), (0, 1, 1));
    }
}
