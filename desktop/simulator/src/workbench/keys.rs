//! Every key, in one table that both the keyboard and the legend read.

use minifb::Key;
use surefoot_kit::Buttons;

use Action::{Adjust, Choose, Hold, Step, Zoom};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Hold(Buttons),
    Pause,
    Step(i32),
    Rewind,
    Slow,
    Restart,
    Overlay,
    Zoom(i32),
    GoToPointer,
    Tuning,
    Choose(i32),
    Adjust(i32),
    Revert,
    Keep,
    SaveReplay,
    Screenshot,
    Quit,
}

impl Action {
    pub(super) fn of(key: Key) -> Option<Self> {
        let hints = [GAME, TIME, INSPECTING, TUNING].into_iter().flatten();
        let mut caps = hints.flat_map(|hint| hint.caps);
        let cap = caps.find(|(_, keys, _)| keys.contains(&key));
        cap.map(|&(.., action)| action)
    }

    /// Whether holding its key does it again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Step(_) | Zoom(_) | Choose(_) | Adjust(_))
    }
}

/// What is written on a key, the keys that it stands for, and what they do.
pub(super) type Cap = (&'static str, &'static [Key], Action);

/// An entry of the legend.
pub(super) struct Hint {
    pub(super) caps: &'static [Cap],
    pub(super) effect: &'static str,
}

const fn hint(effect: &'static str, caps: &'static [Cap]) -> Hint {
    Hint { caps, effect }
}

#[rustfmt::skip]
pub(super) const GAME: &[Hint] = &[
    hint("or WASD: move", &[
        ("<", &[Key::Left, Key::A], Hold(Buttons::LEFT)),
        (">", &[Key::Right, Key::D], Hold(Buttons::RIGHT)),
        ("^", &[Key::Up, Key::W], Hold(Buttons::UP)),
        ("v", &[Key::Down, Key::S], Hold(Buttons::DOWN)),
    ]),
    hint("jump", &[("Space", &[Key::Space, Key::Z], Hold(Buttons::JUMP))]),
    hint("fire", &[("X", &[Key::X], Hold(Buttons::FIRE))]),
    hint("dash", &[("C", &[Key::C], Hold(Buttons::DASH))]),
    hint("menu", &[("Enter", &[Key::Enter], Hold(Buttons::MENU))]),
    hint("restart", &[("R", &[Key::R], Action::Restart)]),
    hint("quit", &[("Esc", &[Key::Escape], Action::Quit)]),
];

#[rustfmt::skip]
pub(super) const TIME: &[Hint] = &[
    hint("pause", &[("P", &[Key::P], Action::Pause)]),
    hint("step", &[(",", &[Key::Comma], Step(-1)), (".", &[Key::Period], Step(1))]),
    hint("rewind", &[("Backspace", &[Key::Backspace], Action::Rewind)]),
    hint("slow", &[("M", &[Key::M], Action::Slow)]),
    hint("overlay", &[("Tab", &[Key::Tab], Action::Overlay)]),
    hint("save replay", &[("F5", &[Key::F5], Action::SaveReplay)]),
    hint("screenshot", &[("F12", &[Key::F12], Action::Screenshot)]),
];

#[rustfmt::skip]
pub(super) const INSPECTING: &[Hint] = &[
    hint("tune", &[("T", &[Key::T], Action::Tuning)]),
    hint("zoom", &[
        ("-", &[Key::Minus, Key::NumPadMinus], Zoom(-1)),
        ("+", &[Key::Equal, Key::NumPadPlus], Zoom(1)),
    ]),
    hint("or click: move the player to the pointer", &[("G", &[Key::G], Action::GoToPointer)]),
    hint("Right button: magnify there", &[]),
];

#[rustfmt::skip]
pub(super) const TUNING: &[Hint] = &[
    hint("inspect", &[("T", &[Key::T], Action::Tuning)]),
    hint("choose", &[("I", &[Key::I], Choose(-1)), ("K", &[Key::K], Choose(1))]),
    hint("or drag: change", &[("J", &[Key::J], Adjust(-1)), ("L", &[Key::L], Adjust(1))]),
    hint("back to the level's value", &[("U", &[Key::U], Action::Revert)]),
    hint("keep the changes", &[("F6", &[Key::F6], Action::Keep)]),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        let hints = [GAME, TIME, INSPECTING, TUNING].into_iter().flatten();
        for &(_, keys, action) in hints.flat_map(|hint| hint.caps) {
            assert!(keys.iter().all(|&key| Action::of(key) == Some(action)));
        }
    }
}
