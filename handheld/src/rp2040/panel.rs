//! The ST7789 and its SPI bus.

use embedded_hal::digital::{OutputPin, PinState};
use rp2040_hal::gpio::{
    DynPullType, FunctionSioOutput, FunctionSpi, OutputDriveStrength, OutputSlewRate,
};
use rp2040_hal::pac::dma::ch::ch_ctrl_trig::TREQ_SEL_A as Request;
use rp2040_hal::pac::{self, spi0::RegisterBlock};

use super::clock::wait_milliseconds;
use super::{AnyPin, pin};
use crate::SCREEN;
use crate::boards::{Panel, Wiring};

// The commands, under the datasheet's names.
const NOP: u8 = 0x00;
const SLPOUT: u8 = 0x11;
const INVON: u8 = 0x21;
const DISPON: u8 = 0x29;
const CASET: u8 = 0x2A;
const RASET: u8 = 0x2B;
const RAMWR: u8 = 0x2C;
const TEON: u8 = 0x35;
const MADCTL: u8 = 0x36;
const COLMOD: u8 = 0x3A;
const PORCTRL: u8 = 0xB2;
const GCTRL: u8 = 0xB7;
const VCOMS: u8 = 0xBB;
const LCMCTRL: u8 = 0xC0;
const VDVVRHEN: u8 = 0xC2;
const VRHS: u8 = 0xC3;
const VDVS: u8 = 0xC4;
const FRCTRL2: u8 = 0xC6;
const PWCTRL1: u8 = 0xD0;
const PVGAMCTRL: u8 = 0xE0;
const NVGAMCTRL: u8 = 0xE1;

/// What every board shares. Both vendors use these porches, voltages and gamma curves.
#[rustfmt::skip]
const SETTINGS: &[(u8, &[u8])] = &[
    (COLMOD, &[0x05]), // RGB565
    (PORCTRL, &[0x0C, 0x0C, 0x00, 0x33, 0x33]),
    // 61.3 Hz with those porches. Their 0x0F gives 59.3 Hz, too slow to show every tick.
    (FRCTRL2, &[0x0E]),
    (LCMCTRL, &[0x2C]),
    (VDVVRHEN, &[0x01]),
    (VRHS, &[0x12]),
    (VDVS, &[0x20]),
    (PWCTRL1, &[0xA4, 0xA1]),
    (PVGAMCTRL, &[0xD0, 0x04, 0x0D, 0x11, 0x13, 0x2B, 0x3F, 0x54, 0x4C, 0x18, 0x0D, 0x0B, 0x1F, 0x23]),
    (NVGAMCTRL, &[0xD0, 0x04, 0x0C, 0x11, 0x13, 0x2C, 0x3F, 0x44, 0x51, 0x2F, 0x1F, 0x1F, 0x20, 0x23]),
    (INVON, &[]), // The glass is black when undriven.
    (TEON, &[0x00]), // High between scans
    (CASET, &[0, 0, 0, SCREEN.width as u8 - 1]),
    (RASET, &[0, 0, 0, SCREEN.height as u8 - 1]),
];

/// Divisors of the 125 MHz clock. Pixels go at the panel's limit, and settings well under it.
const PIXEL_DIVISOR: u8 = 2;
const SETTINGS_DIVISOR: u8 = 16;

pub(super) struct St7789 {
    on_spi0: bool,
    select: Output,
    command: Output,
    backlight: Output,
}

impl St7789 {
    /// Resets the panel from whatever state it is in. It stays dark until it has had a frame.
    pub(super) fn start(wiring: &Wiring, settings: Panel) -> Self {
        let mut panel = Self {
            on_spi0: wiring.spi() == 0,
            backlight: Output::new(wiring.backlight, PinState::Low),
            select: Output::new(wiring.select, PinState::High),
            command: Output::new(wiring.command, PinState::High),
        };
        panel.set_format(8, SETTINGS_DIVISOR);
        for number in [wiring.clock, wiring.data] {
            let mut pin = pin::<FunctionSpi>(number, DynPullType::None);
            pin.set_slew_rate(OutputSlewRate::Fast);
            pin.set_drive_strength(OutputDriveStrength::EightMilliAmps);
        }

        // The datasheet asks for a pulse of 10 µs, then 120 ms before waking, and 5 ms after.
        let mut reset = Output::new(wiring.reset, PinState::Low);
        wait_milliseconds(1);
        reset.set(PinState::High);
        wait_milliseconds(120);
        panel.send(MADCTL, &[settings.orientation]);
        panel.send(GCTRL, &[settings.gate_voltages]);
        panel.send(VCOMS, &[settings.common_voltage]);
        for &(command, parameters) in SETTINGS {
            panel.send(command, parameters);
        }
        panel.send(SLPOUT, &[]);
        wait_milliseconds(5);
        panel.send(DISPON, &[]);
        panel.set_format(16, PIXEL_DIVISOR);
        panel
    }

    /// Makes the words that follow the pixels of a frame, from its top left.
    pub(super) fn begin_frame(&mut self) {
        // Words have 16 bits by now, so a command that does nothing fills the first half.
        self.begin(u16::from_be_bytes([NOP, RAMWR]));
    }

    pub(super) fn end_frame(&mut self) {
        self.end();
        self.backlight.set(PinState::High);
    }

    pub(super) fn write(&mut self, word: u16) {
        while self.spi().sspsr().read().tnf().bit_is_clear() {}
        // SAFETY: any value is data.
        self.spi().sspdr().write(|w| unsafe { w.data().bits(word) });
    }

    /// Where DMA is to write words, and the signal that asks it for one.
    pub(super) fn dma_target(&self) -> (u32, Request) {
        let request = if self.on_spi0 {
            Request::SPI0_TX
        } else {
            Request::SPI1_TX
        };
        (self.spi().sspdr().as_ptr() as u32, request)
    }

    fn send(&mut self, command: u8, parameters: &[u8]) {
        self.begin(command.into());
        parameters.iter().for_each(|&byte| self.write(byte.into()));
        self.end();
    }

    fn begin(&mut self, command: u16) {
        self.command.set(PinState::Low);
        self.select.set(PinState::Low);
        self.write(command);
        self.drain();
        self.command.set(PinState::High);
    }

    fn end(&mut self) {
        self.drain();
        self.select.set(PinState::High);
    }

    fn drain(&self) {
        while self.spi().sspsr().read().bsy().bit_is_set() {}
    }

    /// The panel reads on the clock's rising edge, so modes 0 and 3 both suit it. In mode 0 this
    /// SPI block pauses longer between words, which would leave a 60 Hz frame almost no slack.
    fn set_format(&mut self, bits: u8, divisor: u8) {
        let spi = self.spi();
        self.drain();
        spi.sspcr1().reset();
        // SAFETY: the divisor is even, and words have 4 to 16 bits, as the block requires.
        unsafe {
            spi.sspcpsr().write(|w| w.cpsdvsr().bits(divisor));
            spi.sspcr0()
                .write(|w| w.dss().bits(bits - 1).spo().set_bit().sph().set_bit());
        }
        spi.sspdmacr().write(|w| w.txdmae().set_bit());
        spi.sspcr1().write(|w| w.sse().set_bit());
    }

    fn spi(&self) -> &'static RegisterBlock {
        let block = if self.on_spi0 {
            pac::SPI0::ptr()
        } else {
            pac::SPI1::ptr()
        };
        // SAFETY: the HAL's driver fixes its block and word size by type, and both vary here.
        // Nothing else in the firmware uses SPI.
        unsafe { &*block }
    }
}

struct Output(AnyPin<FunctionSioOutput>);

impl Output {
    fn new(number: u8, state: PinState) -> Self {
        let mut output = Self(pin(number, DynPullType::None));
        output.set(state);
        output
    }

    fn set(&mut self, state: PinState) {
        let Ok(()) = self.0.set_state(state);
    }
}
