//! Turning real time into ticks, whatever the frame rate.

use std::time::Duration;

use surefoot_kit::TICKS_PER_SECOND;

/// A frame longer than this means that the program was suspended. The game waits out the rest of
/// such a gap, and does not race through it unseen.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// Time not yet played, multiplied by the tick rate: a tick is then one second, with nothing
    /// to round.
    owed: Duration,
}

impl Clock {
    /// How many ticks fall due in a frame of this length.
    pub(super) fn advance(&mut self, frame: Duration) -> u64 {
        self.owed += frame.min(LONGEST_FRAME) * TICKS_PER_SECOND;
        let ticks = self.owed.as_secs();
        self.owed -= Duration::from_secs(ticks);
        ticks
    }

    pub(super) fn until_next_tick(&self) -> Duration {
        (Duration::from_secs(1) - self.owed) / TICKS_PER_SECOND + Duration::from_nanos(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_second_has_sixty_ticks_at_any_frame_rate() {
        for rate in [7, 30, 60, 144] {
            let time = |frame: u32| Duration::from_secs(frame.into()) / rate;
            let mut clock = Clock::default();
            for second in 0..3600 {
                let frames = second * rate..(second + 1) * rate;
                let ticks = frames.map(|frame| clock.advance(time(frame + 1) - time(frame)));
                assert_eq!(ticks.sum::<u64>(), 60, "second {second} at {rate} frames");
            }
        }
    }

    #[test]
    fn a_late_frame_plays_the_ticks_that_it_missed() {
        assert_eq!(Clock::default().advance(Duration::from_millis(500)), 30);
    }

    #[test]
    fn a_night_asleep_is_not_played_through() {
        assert_eq!(Clock::default().advance(Duration::from_secs(30_000)), 60);
    }

    #[test]
    fn waiting_for_the_next_tick_gives_exactly_one() {
        let mut clock = Clock::default();
        for _ in 0..1000 {
            assert_eq!(clock.advance(clock.until_next_tick()), 1);
        }
    }
}
