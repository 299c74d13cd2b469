//! Turning samples of bouncing contacts into the buttons of each tick, so that no tap is lost.

use surefoot_kit::Buttons;

/// Samples, a millisecond apart, that are ignored after a change while the contact settles.
const SETTLING: u8 = 8;
/// Changes that may wait for a tick. More would only play back as lag.
const MOST_UNSEEN: u8 = 8;

/// A change counts from its first edge, so debouncing adds no delay. A tick sees each button change
/// at most once, and further changes wait their turn: a tap between two ticks lasts one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Debouncer {
    button: Buttons,
    pressed: bool,
    settling: u8,
    seen_pressed: bool,
    unseen_changes: u8,
}

impl Debouncer {
    pub(crate) fn new(button: Buttons) -> Self {
        Self {
            button,
            pressed: false,
            settling: 0,
            seen_pressed: false,
            unseen_changes: 0,
        }
    }

    pub(crate) fn sample(&mut self, closed: bool) {
        if self.settling > 0 {
            self.settling -= 1;
        } else if closed != self.pressed {
            self.pressed = closed;
            self.settling = SETTLING;
            self.unseen_changes += 1;
            if self.unseen_changes > MOST_UNSEEN {
                // A press and its release go together, so that the button ends as it really is.
                self.unseen_changes -= 2;
            }
        }
    }

    /// Its button, if the next tick is to see that held.
    pub(crate) fn next_tick(&mut self) -> Buttons {
        if self.unseen_changes > 0 {
            self.unseen_changes -= 1;
            self.seen_pressed = !self.seen_pressed;
        }
        if self.seen_pressed {
            self.button
        } else {
            Buttons::NONE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten ticks after these samples, with `#` for a closed contact and for a held button.
    fn ticks(samples: &str) -> String {
        let mut jump = Debouncer::new(Buttons::JUMP);
        samples
            .chars()
            .for_each(|sample| jump.sample(sample == '#'));
        let held = (0..10).map(|_| jump.next_tick() == Buttons::JUMP);
        held.map(|held| if held { '#' } else { '.' }).collect()
    }

    #[test]
    fn a_press_counts_at_once() {
        assert_eq!(ticks("...#"), "##########");
    }

    #[test]
    fn a_contact_that_bounces_both_ways_is_one_tap() {
        assert_eq!(ticks("#.#..#.#########.#.##.#........"), "#.........");
    }

    #[test]
    fn the_shortest_taps_each_get_a_tick() {
        assert_eq!(ticks(&"#...................".repeat(2)), "#.#.......");
    }

    #[test]
    fn a_long_stall_leaves_a_short_queue_and_no_stuck_button() {
        assert_eq!(ticks(&"#...................".repeat(500)), "#.#.#.#...");
    }
}
