//! The eight buttons, which are all the input that a game gets.

use core::fmt;
use core::ops::{BitOr, BitOrAssign};

use serde::{Deserialize, Serialize};
use surefoot::Controls;

/// The buttons held during one tick.
///
/// ```
/// use surefoot_kit::Buttons;
///
/// let held = Buttons::RIGHT | Buttons::JUMP;
/// assert!(held.contains(Buttons::JUMP));
/// assert_eq!(held.to_string(), "right jump");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Left on the direction pad.
    pub const LEFT: Self = Self(1);
    /// Right on the direction pad.
    pub const RIGHT: Self = Self(1 << 1);
    /// Up on the direction pad.
    pub const UP: Self = Self(1 << 2);
    /// Down on the direction pad.
    pub const DOWN: Self = Self(1 << 3);
    /// The jump button.
    pub const JUMP: Self = Self(1 << 4);
    /// The fire button.
    pub const FIRE: Self = Self(1 << 5);
    /// The dash button.
    pub const DASH: Self = Self(1 << 6);
    /// The menu button.
    pub const MENU: Self = Self(1 << 7);
    /// All eight.
    pub const ALL: Self = Self(u8::MAX);

    /// Every button with its name in a replay.
    pub const NAMED: [(&'static str, Self); 8] = [
        ("left", Self::LEFT),
        ("right", Self::RIGHT),
        ("up", Self::UP),
        ("down", Self::DOWN),
        ("jump", Self::JUMP),
        ("fire", Self::FIRE),
        ("dash", Self::DASH),
        ("menu", Self::MENU),
    ];

    /// The button with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let mut buttons = Self::NAMED.into_iter();
        buttons.find_map(|(known, button)| known.eq_ignore_ascii_case(name).then_some(button))
    }

    /// Whether all of `buttons` are held.
    pub const fn contains(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    /// These buttons, with `buttons` let go.
    #[must_use]
    pub const fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }

    /// Every way to hold some, none or all of these buttons.
    pub fn combinations(self) -> impl Iterator<Item = Self> {
        let all = (0..=u8::MAX).map(Self);
        all.filter(move |&some| self.contains(some))
    }

    /// Whether left and right are both held, or up and down.
    pub fn has_opposites(self) -> bool {
        self.contains(Self::LEFT | Self::RIGHT) || self.contains(Self::UP | Self::DOWN)
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The names of the held buttons, with spaces between them.
impl fmt::Display for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (name, button) in Self::NAMED {
            if self.contains(button) {
                write!(f, "{separator}{name}")?;
                separator = " ";
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Buttons({self})")
    }
}

impl From<Buttons> for Controls {
    /// The buttons that the player controller takes. `fire` and `menu` are the game's own.
    fn from(buttons: Buttons) -> Self {
        Self {
            left: buttons.contains(Buttons::LEFT),
            right: buttons.contains(Buttons::RIGHT),
            up: buttons.contains(Buttons::UP),
            down: buttons.contains(Buttons::DOWN),
            jump: buttons.contains(Buttons::JUMP),
            dash: buttons.contains(Buttons::DASH),
        }
    }
}
