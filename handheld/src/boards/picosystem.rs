//! The Pimoroni PicoSystem.

use surefoot_kit::Buttons;

use super::{Board, Panel, Wiring};

/// The Pimoroni PicoSystem.
#[derive(Clone, Copy, Debug)]
pub struct PicoSystem;

impl Board for PicoSystem {
    const NAME: &'static str = "picosystem";

    const WIRING: Wiring = Wiring {
        clock: 6,
        data: 7,
        select: 5,
        command: 9,
        reset: 4,
        backlight: 12,
        tearing: Some(8),
        buttons: [
            (Buttons::UP, 23),
            (Buttons::DOWN, 20),
            (Buttons::LEFT, 22),
            (Buttons::RIGHT, 21),
            (Buttons::JUMP, 18), // A
            (Buttons::FIRE, 19), // B
            (Buttons::DASH, 17), // X
            (Buttons::MENU, 16), // Y
        ],
    };

    const PANEL: Panel = Panel {
        orientation: 0x04,
        gate_voltages: 0x14,
        common_voltage: 0x25,
    };
}
