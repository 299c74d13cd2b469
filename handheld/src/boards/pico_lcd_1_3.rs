//! A Raspberry Pi Pico with the Waveshare Pico-LCD-1.3.

use surefoot_kit::Buttons;

use super::{Board, Panel, Wiring};

/// A Raspberry Pi Pico with the Waveshare Pico-LCD-1.3.
#[derive(Clone, Copy, Debug)]
pub struct PicoLcd13;

impl Board for PicoLcd13 {
    const NAME: &'static str = "pico-lcd-1.3";

    const WIRING: Wiring = Wiring {
        clock: 10,
        data: 11,
        select: 9,
        command: 8,
        reset: 12,
        backlight: 13,
        tearing: None,
        buttons: [
            (Buttons::UP, 2),
            (Buttons::DOWN, 18),
            (Buttons::LEFT, 16),
            (Buttons::RIGHT, 20),
            (Buttons::JUMP, 15), // A
            (Buttons::FIRE, 17), // B
            (Buttons::DASH, 19), // X
            (Buttons::MENU, 21), // Y
        ],
    };

    const PANEL: Panel = Panel {
        orientation: 0x70,
        gate_voltages: 0x35,
        common_voltage: 0x19,
    };
}
