//! The boards: an RP2040 with a 12 MHz crystal, a 240×240 ST7789 panel on SPI, and eight buttons.

mod pico_lcd_1_3;
mod picosystem;

use surefoot_kit::Buttons;

pub use pico_lcd_1_3::PicoLcd13;
pub use picosystem::PicoSystem;

/// What sets one handheld apart from another.
pub trait Board {
    /// Its name, as `surefoot flash --board` spells it.
    const NAME: &'static str;
    /// Its pins. A firmware fails to compile if they cannot work.
    const WIRING: Wiring;
    /// Its panel's settings.
    const PANEL: Panel;
}

/// The GPIO number of each signal.
#[derive(Clone, Copy, Debug)]
pub struct Wiring {
    /// The panel's SPI clock. It decides between SPI0 and SPI1.
    pub clock: u8,
    /// The panel's SPI data input.
    pub data: u8,
    /// The panel's chip select.
    pub select: u8,
    /// The panel's data/command line.
    pub command: u8,
    /// The panel's reset.
    pub reset: u8,
    /// The backlight, which is on when high.
    pub backlight: u8,
    /// The panel's tearing signal, if it is wired.
    pub tearing: Option<u8>,
    /// Each button, which joins its pin to ground. The menus call `JUMP` "A" and `FIRE` "B".
    pub buttons: [(Buttons, u8); 8],
}

/// The ST7789 settings that depend on the glass and on how it is mounted.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    /// `MADCTL`: which way up the picture is.
    pub orientation: u8,
    /// `GCTRL`: the gate voltages.
    pub gate_voltages: u8,
    /// `VCOMS`: the common electrode's voltage.
    pub common_voltage: u8,
}

impl Wiring {
    /// Which of the two SPI blocks drives the panel. They take turns, eight pins each.
    pub(crate) const fn spi(&self) -> u8 {
        self.clock / 8 % 2
    }

    /// Evaluated at compile time, so that a slip in a board's file never reaches the pins.
    pub(crate) const fn checked(self) -> Self {
        assert!(self.clock % 4 == 2, "`clock` is no SPI clock pin");
        assert!(
            self.data % 4 == 3 && self.data / 8 % 2 == self.spi(),
            "`data` is no transmit pin of the SPI block that has `clock`"
        );
        let mut used = 0;
        claim(&mut used, self.clock);
        claim(&mut used, self.data);
        claim(&mut used, self.select);
        claim(&mut used, self.command);
        claim(&mut used, self.reset);
        claim(&mut used, self.backlight);
        if let Some(pin) = self.tearing {
            claim(&mut used, pin);
        }
        let mut buttons = self.buttons.as_slice();
        while let [(_, pin), rest @ ..] = buttons {
            claim(&mut used, *pin);
            buttons = rest;
        }
        self
    }
}

const fn claim(used: &mut u32, pin: u8) {
    assert!(pin < 30, "the RP2040's pins are 0 to 29");
    assert!(*used & 1 << pin == 0, "a pin is wired to two signals");
    *used |= 1 << pin;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_pin_picks_the_spi_block() {
        assert_eq!(PicoSystem::WIRING.checked().spi(), 0);
        assert_eq!(PicoLcd13::WIRING.checked().spi(), 1);
    }

    #[test]
    #[should_panic = "two signals"]
    fn a_pin_used_twice_is_refused() {
        let mut wiring = PicoSystem::WIRING;
        wiring.buttons[7].1 = wiring.backlight;
        wiring.checked();
    }

    #[test]
    #[should_panic = "no transmit pin"]
    fn data_on_the_other_spi_block_is_refused() {
        let mut wiring = PicoSystem::WIRING;
        wiring.data = 11;
        wiring.checked();
    }
}
