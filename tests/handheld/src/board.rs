//! The boards, from their makers' pin lists. These tables share nothing with the firmware's, so
//! that a wrong pin there shows.

use serde::Serialize;

/// How a board is wired.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Board {
    /// The name that `surefoot flash --board` takes.
    pub name: &'static str,
    pub(crate) flash_bytes: usize,
    spi: u8,
    clock: u8,
    data: u8,
    chip_select: u8,
    data_command: u8,
    reset: u8,
    backlight: u8,
    tearing: Option<u8>,
    /// The MADCTL value with which the maker's driver shows an upright picture.
    mounting: u8,
    /// In the order of [`Key::ALL`].
    buttons: [u8; 8],
}

impl Board {
    /// The Pimoroni PicoSystem.
    pub const PICOSYSTEM: Self = Self {
        name: "picosystem",
        flash_bytes: 16 << 20,
        spi: 0,
        clock: 6,
        data: 7,
        chip_select: 5,
        data_command: 9,
        reset: 4,
        backlight: 12,
        tearing: Some(8),
        mounting: 0x04,
        buttons: [23, 20, 22, 21, 18, 19, 17, 16],
    };

    /// A Raspberry Pi Pico with the Waveshare Pico-LCD-1.3.
    pub const PICO_LCD_1_3: Self = Self {
        name: "pico-lcd-1.3",
        flash_bytes: 2 << 20,
        spi: 1,
        clock: 10,
        data: 11,
        chip_select: 9,
        data_command: 8,
        reset: 12,
        backlight: 13,
        tearing: None,
        mounting: 0x70,
        buttons: [2, 18, 16, 20, 15, 17, 19, 21],
    };

    /// Every board.
    pub const ALL: [Self; 2] = [Self::PICOSYSTEM, Self::PICO_LCD_1_3];

    /// Whether the panel's tearing signal reaches the chip.
    pub fn has_tearing_signal(self) -> bool {
        self.tearing.is_some()
    }

    /// The same board with a tearing signal that never comes.
    pub fn without_tearing_signal(self) -> Self {
        Self {
            tearing: None,
            ..self
        }
    }

    pub(crate) fn pin(self, key: Key) -> u8 {
        self.buttons[key as usize]
    }
}

/// A button, by what is printed beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
}

impl Key {
    /// Every key.
    pub const ALL: [Self; 8] = {
        use Key::*;
        [Up, Down, Left, Right, A, B, X, Y]
    };
}
