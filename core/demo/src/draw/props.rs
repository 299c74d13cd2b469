//! Pictures of flags, coins, springs, lifts and crates.

use surefoot::{Angle, Fx, Point, Rect, Side, Size};
use surefoot_kit::{Level, Sprite};

use super::stage::{Stage, cycle, toward_ground};
use crate::Demo;
use crate::machines::CRUSHER;
use crate::objects::{centre, feet};
use crate::sprites::*;

/// A goal's pole is left of its sprite's middle.
const POLE_TO_MIDDLE: Point = Point::new(8, 0);

pub(super) fn flags(game: &Demo, level: &Level<'_>, stage: &mut Stage<'_, '_>) {
    let (course, clock) = (&game.course, game.clock as usize);
    for (_, area) in course.checkpoints.within(level, stage.visible) {
        let sprite = if feet(area) == course.respawn {
            cycle(&[&PENNANT_1, &PENNANT_2, &PENNANT_3, &PENNANT_4], clock, 3)
        } else {
            FURLED
        };
        stage.stand(sprite, feet(area));
    }
    if game.rules.paints_goals {
        return;
    }
    // A flag is three tiles tall, and its goal may be only a point.
    let reach = game.rules.scale.length(32);
    for (_, area) in course
        .goals
        .within(level, stage.visible.grown(reach, reach))
    {
        let sprite = cycle(&[&FLAG_1, &FLAG_2, &FLAG_3, &FLAG_4], clock, 3);
        stage.place(sprite, feet(area), POLE_TO_MIDDLE);
    }
}

pub(super) fn coins(game: &Demo, level: &Level<'_>, stage: &mut Stage<'_, '_>) {
    let sprite = cycle(
        &[&COIN_1, &COIN_2, &COIN_3, &COIN_4],
        game.clock as usize,
        3,
    );
    for (_, area) in game.course.coins.within(level, stage.visible) {
        stage.float(sprite, centre(area), Point::ZERO);
    }
}

/// Each stands on the side of its area that it faces away from, and is as broad as that side.
pub(super) fn springs(game: &Demo, level: &Level<'_>, stage: &mut Stage<'_, '_>) {
    let devices = &game.devices;
    for (place, area) in devices.springs.within(level, stage.visible) {
        let sprite = match devices.ticks_since_fired(place, game.clock) {
            Some(0..6 | 9..12) => SPRING_OUT,
            Some(6..16) => SPRING_BACK,
            _ => SPRING,
        };
        let area = stage.view.rect(area);
        let (across, down) = (area.width(), area.height());
        let (angle, breadth, depth) = match devices.spring(level, place).map(|it| it.facing) {
            Some(Side::Left) => (Angle::QUARTER, down, across),
            Some(Side::Right) => (-Angle::QUARTER, down, across),
            Some(Side::Down) => (Angle::HALF, across, down),
            Some(Side::Up) | None => (Angle::ZERO, across, down),
        };
        let height = stage.zoomed(sprite.size().height.into());
        let middle = centre(area) + toward_ground(angle, Fx::from_int((depth - height) >> 1));
        let target = Rect::new(middle, Size::new(0, 0)).grown(breadth.max(height) / 2, height / 2);
        stage.frame.blit_turned(sprite, target, angle);
    }
}

pub(super) fn solids(game: &Demo, stage: &mut Stage<'_, '_>) {
    for solid in game.machines.solids() {
        if !stage.visible.overlaps(solid.rect()) {
            continue;
        }
        let target = stage.view.rect(solid.rect());
        if solid.is_crate() {
            stage.frame.blit_scaled(CRATE, target);
        } else if solid.is_one_way() {
            let bottom = target.top + stage.zoomed(PLANK_MIDDLE.size().height.into());
            slab(
                [&PLANK_LEFT, &PLANK_MIDDLE, &PLANK_RIGHT],
                Rect { bottom, ..target },
                stage,
            );
        } else if solid.tag == CRUSHER {
            slab(
                [&CRUSHER_LEFT, &CRUSHER_MIDDLE, &CRUSHER_RIGHT],
                target,
                stage,
            );
        } else {
            slab([&LIFT_LEFT, &LIFT_MIDDLE, &LIFT_RIGHT], target, stage);
        }
    }
}

/// Fills `target` with rows of a left end, middles and a right end.
fn slab([first, middle, last]: [&Sprite<'_>; 3], target: Rect, stage: &mut Stage<'_, '_>) {
    let (piece, screen) = (middle.size(), stage.frame.size());
    let (width, height) = (
        stage.zoomed(piece.width.into()),
        stage.zoomed(piece.height.into()),
    );
    for (top, bottom) in pieces(target.top, target.bottom, height, screen.height) {
        for (left, right) in pieces(target.left, target.right, width, screen.width) {
            let sprite = match (left == target.left, right == target.right) {
                (true, false) => first,
                (false, true) => last,
                _ => middle,
            };
            stage.frame.blit_scaled(
                *sprite,
                Rect {
                    left,
                    top,
                    right,
                    bottom,
                },
            );
        }
    }
}

/// Cuts a span into pieces, of which the last takes up the slack, and gives those on screen.
fn pieces(start: i32, end: i32, length: i32, screen: u16) -> impl Iterator<Item = (i32, i32)> {
    let length = length.max(1);
    let from = move |at: i32| {
        (
            at,
            if end - at < length + (length + 1) / 2 {
                end
            } else {
                at + length
            },
        )
    };
    // A long lift may start millions of pieces off screen.
    let unseen = end.min(0) - start;
    let skipped = if unseen > 3 * length {
        unseen / length - 2
    } else {
        0
    };
    let all = core::iter::successors(Some(from(start + skipped * length)), move |&(_, at)| {
        (at < end).then(|| from(at))
    });
    all.skip_while(|&(_, end)| end <= 0)
        .take_while(move |&(start, _)| start < i32::from(screen))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_that_starts_far_off_screen_keeps_its_pieces_in_step() {
        assert!(pieces(-4_000_003, 20, 8, 240).eq([(-3, 5), (5, 13), (13, 20)]));
        assert!(pieces(-4_000_007, 3, 8, 240).eq([(-7, 3)]));
        assert_eq!(pieces(-4_000_000, -50, 8, 240).count(), 0);
    }
}
