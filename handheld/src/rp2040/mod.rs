//! The hardware. The main loop steps and draws, and sleeps when it has nothing to do; two
//! interrupts sample the buttons and feed the panel.

#![allow(unsafe_code)]

mod clock;
mod crash;
mod display;
mod keypad;
mod log;
mod panel;

use core::cell::RefCell;

use cortex_m::interrupt::{Mutex, free};
use cortex_m::peripheral::NVIC;
use rp2040_hal::gpio::{self, DynBankId, DynPinId, DynPullType, Function, Pin};
use rp2040_hal::pac::{self, interrupt};
use rp2040_hal::{Sio, Watchdog, clocks};
use surefoot_kit::firmware::PACK_ADDRESS;
use surefoot_kit::{Buttons, Frame};

use crate::boards::{Panel, Wiring};
use crate::console::{Device, Message};
use crate::pacing::Pacer;
use display::{Canvas, Display};
use keypad::Keypad;
use panel::St7789;

const CRYSTAL_HERTZ: u32 = 12_000_000;
/// The end of the addresses that flash is mapped to.
const FLASH_END: u32 = 0x1100_0000;

// The boot ROM runs the first 256 bytes of flash, which set the flash chip up for running code.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

static DISPLAY: Shared<Display> = Shared::new();
static KEYPAD: Shared<Keypad> = Shared::new();

/// Flash from the pack's address on. A pack knows its own length.
pub(crate) fn pack_in_flash() -> &'static [u8] {
    // SAFETY: the whole range reads without a fault, since a smaller chip repeats through it, and
    // nothing writes to flash while the firmware runs.
    unsafe { core::slice::from_raw_parts(PACK_ADDRESS as _, (FLASH_END - PACK_ADDRESS) as usize) }
}

pub(crate) struct Rp2040 {
    pacer: Pacer,
    stopwatch: clock::Stopwatch,
    busy: u32,
}

impl Rp2040 {
    pub(crate) fn start(wiring: Wiring, panel: Panel) -> Self {
        let mut chip = pac::Peripherals::take().expect("`run` needs all of the peripherals");
        let clocks = clocks::init_clocks_and_plls(
            CRYSTAL_HERTZ,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            &mut chip.RESETS,
            &mut Watchdog::new(chip.WATCHDOG),
        );
        let clocks = clocks.expect("the clocks did not start");
        let resets = &mut chip.RESETS;
        // Each of these takes its block out of reset.
        rp2040_hal::Timer::new(chip.TIMER, resets, &clocks);
        let bank = Sio::new(chip.SIO).gpio_bank0;
        gpio::Pins::new(chip.IO_BANK0, chip.PADS_BANK0, bank, resets);
        resets
            .reset()
            .modify(|_, w| w.spi0().clear_bit().spi1().clear_bit().dma().clear_bit());
        while {
            let done = resets.reset_done().read();
            !(done.spi0().bit() && done.spi1().bit() && done.dma().bit())
        } {}

        crash::show_on(wiring, panel);
        KEYPAD.set(Keypad::new(&wiring));
        // SAFETY: the peripherals can be taken once, so this runs once.
        let memory = unsafe { display::memory() };
        let panel = St7789::start(&wiring, panel);
        DISPLAY.set(Display::new(panel, wiring.tearing, chip.DMA, memory));

        clock::start_heartbeat();
        // SAFETY: no critical section is open, and the handlers' state is in place.
        unsafe {
            NVIC::unmask(pac::Interrupt::DMA_IRQ_0);
            NVIC::unmask(pac::Interrupt::TIMER_IRQ_0);
        }
        Self {
            pacer: Pacer::new(clock::now()),
            stopwatch: clock::Stopwatch::start(),
            busy: 0,
        }
    }

    /// Waits for a canvas that the panel has done with, unless this draw is to be dropped.
    fn canvas(&mut self) -> Option<&'static mut Canvas> {
        while self.pacer.may_draw(clock::now()) {
            match DISPLAY.with(Display::take_canvas) {
                Some(canvas) => return Some(canvas),
                None => self.stopwatch.sleep(),
            }
        }
        None
    }
}

impl Device for Rp2040 {
    fn tick(&mut self) -> Buttons {
        while !self.tick_is_due() {
            self.stopwatch.sleep();
        }
        self.pacer.tick(clock::now());
        self.busy = self.stopwatch.lap();
        KEYPAD.with(Keypad::next_tick)
    }

    fn start_afresh(&mut self) {
        let now = clock::now();
        self.pacer = Pacer::new(now);
        self.pacer.tick(now);
    }

    fn tick_is_due(&self) -> bool {
        self.pacer.tick_is_due(clock::now())
    }

    fn show(&mut self, picture: impl FnOnce(&mut Frame<'_>)) -> bool {
        let Some(canvas) = self.canvas() else {
            return false;
        };
        canvas.draw(picture);
        DISPLAY.with(|display| display.queue(canvas));
        self.pacer.drew();
        true
    }

    fn busy(&self) -> u32 {
        self.busy
    }

    fn log(&mut self, message: Message<'_>) -> bool {
        log::write(message)
    }
}

#[interrupt]
fn TIMER_IRQ_0() {
    clock::timed(|| {
        clock::next_heartbeat();
        KEYPAD.with(Keypad::sample);
        DISPLAY.with(Display::watch_scan);
    });
}

#[interrupt]
fn DMA_IRQ_0() {
    clock::timed(|| DISPLAY.with(Display::band_sent));
}

/// State that the main loop and the interrupts take turns with.
struct Shared<T>(Mutex<RefCell<Option<T>>>);

impl<T> Shared<T> {
    const fn new() -> Self {
        Self(Mutex::new(RefCell::new(None)))
    }

    fn set(&self, value: T) {
        free(|section| self.0.borrow(section).replace(Some(value)));
    }

    #[inline(always)]
    fn with<R>(&self, act: impl FnOnce(&mut T) -> R) -> R {
        free(|section| {
            let mut value = self.0.borrow(section).borrow_mut();
            act(value.as_mut().expect("set at start-up"))
        })
    }
}

type AnyPin<F> = Pin<DynPinId, F, DynPullType>;

/// Sets up one pin of a checked [`Wiring`].
fn pin<F: Function>(number: u8, pull: DynPullType) -> AnyPin<F> {
    let id = DynPinId {
        bank: DynBankId::Bank0,
        num: number,
    };
    // SAFETY: the HAL offers pins by number only this way. A checked wiring names each pin once,
    // and the crash screen, which takes some again, never returns to their first owner.
    let mut pin = unsafe { gpio::new_pin(id) };
    pin.set_pull_type(pull);
    let pin = pin.try_into_function().ok();
    pin.expect("every pin can do SPI and GPIO")
}
