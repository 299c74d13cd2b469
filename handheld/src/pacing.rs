//! When to tick, when to draw and when to send. Times are microseconds on a clock that wraps.

use surefoot_kit::TICKS_PER_SECOND;

const SECOND: u32 = 1_000_000;
/// A game further behind than this slows down, since racing to catch up would be unplayable.
const LONGEST_LAG: u32 = SECOND / 4;
/// However late the game runs, it draws after this many ticks without a draw.
const MOST_DROPPED_DRAWS: u8 = 5;

/// Exactly 60 ticks a second, whatever the panel's rate. Lateness drops draws.
#[derive(Debug)]
pub(crate) struct Pacer {
    due: u32,
    /// The part of a microsecond that `due` leaves out, in 60ths.
    fraction: u32,
    dropped_draws: u8,
}

impl Pacer {
    pub(crate) fn new(now: u32) -> Self {
        Self {
            due: now,
            fraction: 0,
            dropped_draws: 0,
        }
    }

    pub(crate) fn tick_is_due(&self, now: u32) -> bool {
        now.wrapping_sub(self.due).cast_signed() >= 0
    }

    /// Starts the tick that is due.
    pub(crate) fn tick(&mut self, now: u32) {
        if now.wrapping_sub(self.due) > LONGEST_LAG {
            self.due = now;
        }
        self.fraction += SECOND % TICKS_PER_SECOND;
        let carry = u32::from(self.fraction >= TICKS_PER_SECOND);
        self.fraction -= carry * TICKS_PER_SECOND;
        self.due = self.due.wrapping_add(SECOND / TICKS_PER_SECOND + carry);
        self.dropped_draws = self.dropped_draws.saturating_add(1);
    }

    /// Whether this tick is still to be drawn.
    pub(crate) fn may_draw(&self, now: u32) -> bool {
        !self.tick_is_due(now) || self.dropped_draws > MOST_DROPPED_DRAWS
    }

    pub(crate) fn drew(&mut self) {
        self.dropped_draws = 0;
    }
}

/// Whether a frame may start on its way, this long after the panel was seen to begin a scan.
///
/// The panel scans its 240 rows in 11.6 ms of every 16.7, and sending them takes up to 16.1 ms. So
/// a frame that starts in the first 12 ms stays behind this scan and ahead of the next, and does
/// not tear. The margin is for a fast panel, and for seeing the signal up to a millisecond late.
/// A signal that is long overdue is not coming.
pub(crate) fn may_send(since_scan_began: u32) -> bool {
    !(9_000..25_000).contains(&since_scan_began)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks and draws in ten seconds that cross the clock's wrap, at these costs of each.
    fn simulate(step: u32, draw: u32) -> (u32, u32) {
        let start = u32::MAX - SECOND;
        let (mut pacer, mut now) = (Pacer::new(start), start);
        let (mut ticks, mut draws) = (0, 0);
        while now.wrapping_sub(start) < 10 * SECOND {
            if !pacer.tick_is_due(now) {
                now = now.wrapping_add(1);
                continue;
            }
            pacer.tick(now);
            (now, ticks) = (now.wrapping_add(step), ticks + 1);
            if pacer.may_draw(now) {
                pacer.drew();
                (now, draws) = (now.wrapping_add(draw), draws + 1);
            }
        }
        (ticks, draws)
    }

    #[test]
    fn a_quick_game_ticks_and_draws_sixty_times_a_second() {
        assert_eq!(simulate(1_000, 9_000), (600, 600));
    }

    #[test]
    fn slow_drawing_drops_draws_and_keeps_the_ticks() {
        let (ticks, draws) = simulate(1_000, 40_000);
        assert!((598..=600).contains(&ticks), "{ticks}");
        assert!((230..=240).contains(&draws), "{draws}");
    }

    #[test]
    fn a_game_that_can_never_catch_up_is_still_seen() {
        let (ticks, draws) = simulate(30_000, 5_000);
        assert!(draws >= ticks / 6, "{draws} of {ticks}");
    }

    #[test]
    fn a_long_stall_is_not_raced_through() {
        let mut pacer = Pacer::new(0);
        pacer.tick(3 * SECOND);
        assert!(!pacer.tick_is_due(3 * SECOND + 16_000));
    }

    #[test]
    fn a_frame_waits_for_the_next_scan_but_not_for_a_dead_signal() {
        assert!(may_send(0) && !may_send(12_000) && may_send(30_000));
    }
}
