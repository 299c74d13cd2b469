//! The game's own picture.

use surefoot::{Point, Rect, Size};
use surefoot_kit::{Frame, Game};

use super::canvas::rect;
use super::{Painter, Target, ink};

/// The largest size for a screen in `room`: a whole multiple, unless the screen itself is too large.
pub(super) fn fit(screen: Size, room: Point) -> Point {
    let (width, height) = (i32::from(screen.width), i32::from(screen.height));
    match (room.x / width).min(room.y / height) {
        0 => Point::new(
            (width * room.y / height).clamp(1, room.x),
            (height * room.x / width).clamp(1, room.y),
        ),
        scale => Point::new(width * scale, height * scale),
    }
}

impl<G: Game> Painter<'_, '_, G> {
    pub(super) fn stage(&mut self, room: Rect) {
        let size = fit(G::SCREEN, Point::new(room.width(), room.height()));
        let left = room.left + (room.width() - size.x) / 2;
        let area = rect(
            left,
            room.top + (room.height() - size.y) / 2,
            size.x,
            size.y,
        );
        if area != room {
            self.canvas.fill(room, ink::WELL);
        }

        let (game, level) = (self.play.game(), self.play.level());
        let (width, height) = (G::SCREEN.width, G::SCREEN.height);
        let mut pixels = std::mem::take(&mut self.canvas.game);
        pixels.resize(usize::from(width) * usize::from(height), 0);
        let mut frame = Frame::new(&mut pixels, G::SCREEN).expect("an empty screen was refused");
        game.draw(level, &mut frame);
        if self.bench.has_overlay {
            game.draw_overlay(level, &mut frame);
        }
        self.canvas.picture(&frame, area);
        self.canvas.game = pixels;
        self.targets.push((area, Target::Picture));

        // Plain play is left as the handheld shows it.
        let bench = self.bench;
        if bench.has_overlay || bench.is_tuning || bench.is_paused || bench.is_rewinding() {
            let view = game.view(level);
            let scale =
                |at: i32, to: i32, from: u16| at.clamp(-1 << 15, 1 << 15) * to / i32::from(from);
            self.paths(area, |point| {
                let Point { x, y } = view.point(point);
                area.corner() + Point::new(scale(x, size.x, width), scale(y, size.y, height))
            });
        }
    }
}
