//! Turning key events into the buttons of each tick, so that no tap is lost.

use minifb::Key;
use surefoot_kit::Buttons;

use super::keys::Action;

/// A game sees each button change at most once a tick, and further changes wait their turn. So a
/// tap between two ticks lasts one tick, and two taps have a tick of release between them.
#[derive(Debug, Default)]
pub(super) struct Keyboard {
    down: Vec<Key>,
    latches: [Latch; Buttons::NAMED.len()],
}

#[derive(Clone, Copy, Debug, Default)]
struct Latch {
    /// Whether a key for the button is down now.
    down: bool,
    /// Whether the game last saw the button held.
    seen: bool,
    unseen_changes: u32,
}

impl Keyboard {
    /// Takes a key event, and gives the key's action if this is a fresh press, or a repeat that counts.
    pub(super) fn set(&mut self, key: Key, down: bool) -> Option<Action> {
        let repeated = self.down.contains(&key);
        self.down.retain(|&other| other != key);
        self.down.extend(down.then_some(key));
        self.latch();
        Action::of(key).filter(|action| down && (!repeated || action.repeats()))
    }

    pub(super) fn is_held(&self, action: Action) -> bool {
        self.down.iter().any(|&key| Action::of(key) == Some(action))
    }

    /// Drops the taps that came while time stood still.
    pub(super) fn forget_taps(&mut self) {
        for latch in &mut self.latches {
            (latch.seen, latch.unseen_changes) = (latch.down, 0);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.down.clear();
        self.latch();
    }

    pub(super) fn next_tick(&mut self) -> Buttons {
        let mut buttons = Buttons::NONE;
        for (latch, (_, button)) in self.latches.iter_mut().zip(Buttons::NAMED) {
            if latch.unseen_changes > 0 {
                latch.unseen_changes -= 1;
                latch.seen = !latch.seen;
            }
            if latch.seen {
                buttons |= button;
            }
        }
        buttons
    }

    fn latch(&mut self) {
        let held = Buttons::NAMED.map(|(_, button)| self.is_held(Action::Hold(button)));
        for (latch, down) in self.latches.iter_mut().zip(held) {
            latch.unseen_changes += u32::from(down != latch.down);
            latch.down = down;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five ticks of the jump button after these events, with `#` where it is held.
    fn jumps(events: &[(Key, bool)]) -> String {
        let mut keyboard = Keyboard::default();
        for &(key, down) in events {
            keyboard.set(key, down);
        }
        let held = (0..5).map(|_| keyboard.next_tick() == Buttons::JUMP);
        held.map(|held| if held { '#' } else { '.' }).collect()
    }

    const PRESS: (Key, bool) = (Key::Space, true);
    const RELEASE: (Key, bool) = (Key::Space, false);

    #[test]
    fn taps_between_two_ticks_each_get_a_tick() {
        assert_eq!(jumps(&[PRESS, RELEASE]), "#....");
        assert_eq!(jumps(&[PRESS, RELEASE, PRESS, RELEASE]), "#.#..");
        assert_eq!(jumps(&[PRESS, RELEASE, PRESS]), "#.###");
    }

    #[test]
    fn a_repeating_key_is_one_press() {
        assert_eq!(jumps(&[PRESS, PRESS, PRESS]), "#####");
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.set(Key::Tab, true), Some(Action::Overlay));
        assert_eq!(keyboard.set(Key::Tab, true), None);
    }

    #[test]
    fn a_button_is_held_while_either_of_its_keys_is() {
        assert_eq!(jumps(&[PRESS, (Key::Z, true), RELEASE]), "#####");
    }

    #[test]
    fn losing_focus_lets_go() {
        let mut keyboard = Keyboard::default();
        keyboard.set(Key::D, true);
        assert_eq!(keyboard.next_tick(), Buttons::RIGHT);
        keyboard.release_all();
        assert_eq!(keyboard.next_tick(), Buttons::NONE);
    }
}
