//! The frame time, as shown over a game.

use surefoot::{Point, Rect, Size};
use surefoot_kit::{Colour, Frame, TICKS_PER_SECOND};

use super::{clipped, text};

const PERIOD: u32 = TICKS_PER_SECOND / 2;

/// The slowest tick of the last half second or more. The latest tick's time would flicker, and in
/// a game that drops draws it would always be that of a tick with no draw.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FrameTime {
    ticks: u32,
    slowest: u32,
    slowest_before: u32,
}

impl FrameTime {
    pub(super) fn add(&mut self, microseconds: u32) {
        if self.ticks == PERIOD {
            (self.ticks, self.slowest_before, self.slowest) = (0, self.slowest, 0);
        }
        self.ticks += 1;
        self.slowest = self.slowest.max(microseconds);
    }

    fn microseconds(&self) -> u32 {
        self.slowest.max(self.slowest_before)
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>) {
        let tenths = self.microseconds() / 100;
        let percent = tenths * TICKS_PER_SECOND / 100;
        let colour = match percent {
            ..75 => Colour::GREEN,
            75..100 => Colour::YELLOW,
            _ => Colour::RED,
        };
        let label = clipped(&format_args!(
            "{:2}.{} ms {percent:3}%",
            tenths / 10,
            tenths % 10
        ));
        let size = Size::new((label.len() as i32 * text::WIDTH) as u16 + 6, 17);
        frame.fill_rect(Rect::new(Point::ZERO, size), Colour::BLACK);
        text::line(&label, label.len(), Point::new(3, 2), colour, frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_tick_stays_long_enough_to_read_and_then_goes() {
        let mut time = FrameTime::default();
        time.add(20_000);
        (0..PERIOD).for_each(|_| time.add(100));
        assert_eq!(time.microseconds(), 20_000);
        (0..PERIOD).for_each(|_| time.add(100));
        assert_eq!(time.microseconds(), 100);
    }
}
