//! A camera that follows a target without jitter.
//!
//! A camera that eases toward a moving target rounds differently from it, so the target shivers
//! on screen. This one works in whole screen pixels, and while the target moves it is either still
//! or pushed by the target, pixel for pixel. It only eases once the target has settled.

use serde::{Deserialize, Serialize};
use surefoot::{Point, Size, Terrain};

use super::View;
use crate::Level;

/// Each of these is a part of the screen's width or height: 16 means a sixteenth.
const DEAD_ZONE_ACROSS: i32 = 32;
const DEAD_ZONE_ABOVE: i32 = 4;
const DEAD_ZONE_BELOW: i32 = 16;
const LOOK_AHEAD: i32 = 8;
/// The target rests this far below the middle, since there is more to see above the feet.
const HEADROOM: i32 = 8;

/// How long the target must keep its height before the camera levels with it. This outlasts the
/// top of a jump, and the treads of a gentle slope.
const SETTLE_TICKS: u8 = 12;
/// Levelling closes this part of the gap each tick.
const LEVELLING: i32 = 16;

/// Follows a target, with a dead zone and a look ahead, and never shows past the level's edge.
/// A level smaller than the screen is centred across it, and rests on its bottom edge.
///
/// It is a small plain value, meant to be kept in a game's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camera {
    width: u16,
    height: u16,
    // The rest are in screen pixels from the level's origin.
    focus_x: i32,
    focus_y: i32,
    target_y: i32,
    ahead: i16,
    settled: u8,
}

impl Camera {
    /// A camera for a screen of this size, already on its target, such as the player's feet.
    pub fn new(level: &Level<'_>, screen: Size, target: Point) -> Self {
        let target = unscrolled(level).scale(target);
        Self {
            width: screen.width,
            height: screen.height,
            focus_x: target.x,
            focus_y: target.y,
            target_y: target.y,
            ahead: 0,
            settled: 0,
        }
    }

    /// Follows the target for one tick. At any speed, the target stays on screen.
    pub fn follow(&mut self, level: &Level<'_>, target: Point) {
        let target = unscrolled(level).scale(target);
        self.follow_across(target.x);
        self.follow_height(target.y);
    }

    fn follow_across(&mut self, x: i32) {
        let width = i32::from(self.width);
        let slack = width / DEAD_ZONE_ACROSS;
        let pushed = self.focus_x.clamp(x - slack, x + slack);
        // The look ahead grows only while the target pushes, so the camera stops when it does.
        let ahead = i32::from(self.ahead) + pushed.cmp(&self.focus_x) as i32;
        self.ahead = ahead.clamp(-width / LOOK_AHEAD, width / LOOK_AHEAD) as i16;
        self.focus_x = pushed;
    }

    fn follow_height(&mut self, y: i32) {
        let height = i32::from(self.height);
        self.settled = if y == self.target_y {
            SETTLE_TICKS.min(self.settled.saturating_add(1))
        } else {
            0
        };
        self.target_y = y;
        self.focus_y = self
            .focus_y
            .clamp(y - height / DEAD_ZONE_BELOW, y + height / DEAD_ZONE_ABOVE);
        if self.settled == SETTLE_TICKS {
            let gap = y - self.focus_y;
            self.focus_y += gap / LEVELLING + gap.signum();
        }
    }

    /// What the camera shows of a level.
    pub fn view(&self, level: &Level<'_>) -> View {
        let bounds = level.bounds();
        let near = unscrolled(level).scale(Point::new(bounds.left, bounds.top));
        let far = unscrolled(level).scale(Point::new(bounds.right, bounds.bottom));
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        let x = self
            .focus_x
            .saturating_add(i32::from(self.ahead) - width / 2);
        let y = self.focus_y.saturating_sub(height / HEADROOM + height / 2);
        let last = Point::new(far.x - width, far.y - height);
        let scroll = Point::new(
            if last.x < near.x {
                near.x + (last.x - near.x) / 2
            } else {
                x.clamp(near.x, last.x)
            },
            // The bottom edge comes last, so that no sky shows under the ground.
            y.max(near.y).min(last.y),
        );
        View::new(level.grid(), level.art_tile(), scroll)
    }
}

fn unscrolled(level: &Level<'_>) -> View {
    View::new(level.grid(), level.art_tile(), Point::ZERO)
}
