//! The player's picture: which frame, how large, and where. None of it affects play.

use surefoot::{Body, Fx, Player, PlayerState, Point, Rect, Side, Size, Terrain, fx};
use surefoot_kit::{Frame, Level, Sprite, View};

use crate::sprites;

/// The side of a frame, which is drawn around a body of 12 by 14 pixels.
const SIDE: i32 = 16;
const WIDTH_TO_BODY: Fx = fx!(16 / 12);
const HEIGHT_TO_BODY: Fx = fx!(16 / 14);

/// The frame for a player that has been in its state for `ticks`.
pub(crate) fn pose(player: &Player, ticks: u8) -> Sprite<'static> {
    match player.state() {
        PlayerState::Standing => match ticks {
            140..148 => sprites::BLINK,
            _ if ticks % 64 < 32 => sprites::STAND,
            _ => sprites::NOD,
        },
        PlayerState::Walking => match ticks / 4 % 4 {
            0 => sprites::GATHER,
            1 => sprites::PUSH,
            2 => sprites::BOUND,
            _ => sprites::REACH,
        },
        PlayerState::Jumping => sprites::JUMP,
        PlayerState::Falling => sprites::FALL,
    }
}

/// Draws `pose` over the player's body, facing its way and with its hooves on the ground.
pub(crate) fn draw(
    pose: Sprite<'_>,
    player: &Player,
    level: &Level<'_>,
    view: &View,
    frame: &mut Frame<'_>,
) {
    let body = &player.body;
    let seated = body.rect().corner() + Point::new(0, slope_gap(body, level).unwrap_or(0));
    let on_screen = view.rect(Rect::new(seated, body.size()));
    frame.blit_scaled(
        pose.mirrored(player.facing() == Side::Left),
        around(on_screen),
    );
}

/// Where a frame goes, to suit a body that fills `body` on screen.
fn around(body: Rect) -> Rect {
    let scaled = |length: i32, ratio: Fx| (Fx::from_int(length) * ratio + fx!(0.5)).trunc();
    let (width, height) = (
        scaled(body.width(), WIDTH_TO_BODY),
        scaled(body.height(), HEIGHT_TO_BODY),
    );
    // Pixel art stays crisp at a whole zoom, which is worth a slightly worse fit.
    let crisp = (height + SIDE / 2) / SIDE * SIDE;
    let is_near = |length: i32| (length - crisp).abs() <= length / 4;
    let (width, height) = if is_near(width) && is_near(height) {
        (crisp, crisp)
    } else {
        (width, height)
    };
    let left = body.left - (width - body.width()) / 2;
    Rect {
        left,
        top: body.bottom - height,
        right: left + width,
        bottom: body.bottom,
    }
}

/// How far below the middle of a standing body its slope lies, since only a corner rests on it.
///
/// Ground below the middle is that slope if a pebble could walk from there up to the body.
/// Otherwise the body overhangs a step, and must not be drawn sunk into it.
fn slope_gap(body: &Body, terrain: &impl Terrain) -> Option<i32> {
    let (feet, width) = (body.feet(), body.size().width);
    // Of the body's own parity, so that it is centred exactly.
    let mut pebble = Body::standing_at(feet, Size::new(2 - width % 2, 1));
    pebble.velocity.y = Fx::from_int(width.into());
    if !body.is_grounded() || !pebble.step(terrain).landed() {
        return None;
    }
    let climbs = |side: Side| {
        let mut pebble = pebble;
        pebble.velocity.x = Fx::from_int(side.sign());
        (0..width / 2).any(|_| {
            pebble.step(terrain);
            pebble.feet().y <= feet.y
        })
    };
    (climbs(Side::Left) || climbs(Side::Right)).then(|| pebble.feet().y - feet.y)
}

#[cfg(test)]
mod tests {
    use surefoot::{Grid, TileMap};

    use super::*;

    /// The gap under a 12 by 14 body that has dropped onto `ground` with its middle at `x`.
    fn gap(ground: &str, x: i32) -> Option<i32> {
        let map = TileMap::from_ascii(Grid::DEFAULT, ground).ok()?;
        let mut body = Body::standing_at(Point::new(x, -1), Size::new(12, 14));
        body.velocity.y = fx!(100);
        assert!(body.step(&map).landed());
        slope_gap(&body, &map)
    }

    #[test]
    fn the_goat_is_seated_on_a_slope_but_not_sunk_into_a_step() {
        assert_eq!(gap("###", 24), Some(0));
        assert_eq!(gap("./#\n###", 24), Some(5));
        assert_eq!(gap("#\\.\n###", 24), Some(5));
        assert_eq!(gap("#..\n###", 20), None);
        assert_eq!(gap("#_.\n###", 20), None);
    }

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
