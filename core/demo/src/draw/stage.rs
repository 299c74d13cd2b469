//! Putting sprites where things are in the level.

use surefoot::{Angle, Fx, Point, Rect, Terrain, fx};
use surefoot_kit::{Frame, Level, Sprite, View};

/// The size on screen of the tiles that the sprites were drawn for.
const TILE: i32 = 16;
/// No sprite reaches more tiles than this beyond the thing that it shows.
const OVERHANG: i32 = 1;

/// A frame, and the part of a level that it shows.
pub(super) struct Stage<'a, 'f> {
    pub(super) frame: &'a mut Frame<'f>,
    pub(super) view: View,
    /// The pixels of the level in which something can be seen.
    pub(super) visible: Rect,
    /// Screen pixels to 16 of a sprite's.
    zoom: i32,
}

impl<'a, 'f> Stage<'a, 'f> {
    pub(super) fn new(level: &Level<'_>, view: View, frame: &'a mut Frame<'f>) -> Self {
        let (art, screen) = (level.art_tile(), frame.size());
        let cell_rect = |on_screen: Point, beyond: i32| {
            let Point { x, y } = view.scroll() + on_screen;
            let cell =
                |pixel: i32, side: u16| pixel.checked_div_euclid(side.into()).unwrap_or(0) + beyond;
            level
                .grid()
                .cell_rect(Point::new(cell(x, art.width), cell(y, art.height)))
        };
        let far_corner = Point::new(screen.width.into(), screen.height.into());
        Self {
            visible: cell_rect(Point::ZERO, -OVERHANG).union(cell_rect(far_corner, OVERHANG)),
            zoom: crisp(art.height.into()).unwrap_or(art.height.into()),
            frame,
            view,
        }
    }

    /// A length of a sprite, on screen.
    pub(super) fn zoomed(&self, length: i32) -> i32 {
        (length * self.zoom) >> 4
    }

    /// Draws `sprite` with the middle of its bottom edge at `feet`.
    pub(super) fn stand(&mut self, sprite: Sprite<'_>, feet: Point) {
        self.place(sprite, feet, Point::ZERO);
    }

    /// Draws `sprite` with its middle at `at`, and then `nudge` of its own pixels away.
    pub(super) fn float(&mut self, sprite: Sprite<'_>, at: Point, nudge: Point) {
        self.place(
            sprite,
            at,
            nudge + Point::new(0, (sprite.size().height / 2).into()),
        );
    }

    /// Draws `sprite` as if it stood at `feet`, and then `nudge` of its own pixels away.
    pub(super) fn place(&mut self, sprite: Sprite<'_>, feet: Point, nudge: Point) {
        let (width, height) = (
            i32::from(sprite.size().width),
            i32::from(sprite.size().height),
        );
        let (feet, corner) = (
            self.view.point(feet),
            Point::new(nudge.x - width / 2, nudge.y - height),
        );
        if self.zoom == TILE {
            return self.frame.blit(sprite, feet + corner);
        }
        let target = Rect {
            left: self.zoomed(corner.x),
            top: self.zoomed(corner.y),
            right: self.zoomed(corner.x + width),
            bottom: self.zoomed(corner.y + height),
        };
        self.frame.blit_scaled(sprite, target.moved_by(feet));
    }
}

/// Pixel art stays crisp at a whole zoom, which is worth a slightly worse fit. This is the size at
/// the whole zoom near a sprite of 16 px drawn `length` long, if one is near.
pub(super) fn crisp(length: i32) -> Option<i32> {
    let whole = (length + TILE / 2) / TILE * TILE;
    ((length - whole).abs() <= length / 4).then_some(whole)
}

/// The frame of a loop that shows each for `2^pace` ticks. `N` is a power of two.
pub(super) fn cycle<const N: usize>(
    frames: &[&'static Sprite<'static>; N],
    ticks: usize,
    pace: u32,
) -> Sprite<'static> {
    const { assert!(N.is_power_of_two()) };
    frames
        .get((ticks >> pace) % N)
        .map_or(crate::sprites::STAND, |frame| **frame)
}

/// The step of this length toward ground that lies at `angle`.
pub(super) fn toward_ground(angle: Angle, length: Fx) -> Point {
    let rounded = |part: Fx| (part + fx!(0.5) * Fx::from_int(part.signum())).trunc();
    Point::new(rounded(length * angle.sin()), rounded(length * angle.cos()))
}

/// How far below its start something is, `ticks` after being thrown up at `speed`.
pub(super) fn tossed(speed: Fx, ticks: u8) -> i32 {
    let ticks = Fx::from_int(ticks.into());
    ((ticks * fx!(0.125) - speed) * ticks).trunc()
}
