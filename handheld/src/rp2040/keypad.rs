//! The buttons' pins.

use embedded_hal::digital::InputPin;
use rp2040_hal::gpio::{DynPullType, FunctionSioInput};
use surefoot_kit::Buttons;

use super::{AnyPin, pin};
use crate::boards::Wiring;
use crate::debounce::Debouncer;

pub(super) struct Keypad([(AnyPin<FunctionSioInput>, Debouncer); 8]);

impl Keypad {
    pub(super) fn new(wiring: &Wiring) -> Self {
        let key = |(button, number)| (pin(number, DynPullType::Up), Debouncer::new(button));
        Self(wiring.buttons.map(key))
    }

    pub(super) fn sample(&mut self) {
        for (pin, debouncer) in &mut self.0 {
            debouncer.sample(pin.is_low() == Ok(true));
        }
    }

    pub(super) fn next_tick(&mut self) -> Buttons {
        let keys = self.0.iter_mut();
        keys.fold(Buttons::NONE, |held, (_, key)| held | key.next_tick())
    }
}
