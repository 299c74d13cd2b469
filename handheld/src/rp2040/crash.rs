//! Showing a panic or a hard fault, whatever the firmware was in the middle of.

use core::cell::Cell;
use core::fmt::Display;
use core::panic::PanicInfo;

use cortex_m::interrupt::{self, Mutex};
use cortex_m_rt::{ExceptionFrame, exception};

use super::panel::St7789;
use super::{display, log};
use crate::boards::{Panel, Wiring};
use crate::console::{self, Message};

static BOARD: Mutex<Cell<Option<(Wiring, Panel)>>> = Mutex::new(Cell::new(None));

/// Lets a crash use the panel. The clocks must be running, and the blocks out of reset.
pub(super) fn show_on(wiring: Wiring, panel: Panel) {
    interrupt::free(|section| BOARD.borrow(section).set(Some((wiring, panel))));
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    match info.location() {
        // The message comes first, since a long path would push it off the screen.
        Some(place) => crash(&format_args!("panicked: {}\nat {place}", info.message())),
        None => crash(&format_args!("panicked: {}", info.message())),
    }
}

// cortex-m-rt makes this handler unsafe, because it can break into a critical section.
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    crash(&format_args!("hard fault at {:#010x}", frame.pc()))
}

fn crash(cause: &dyn Display) -> ! {
    interrupt::disable();
    let cause = console::clipped(cause);
    let mut logged = log::write(Message::Crash(&cause));

    // Taken, so that a crash while showing a crash does not go round for ever.
    if let Some((wiring, panel)) = interrupt::free(|section| BOARD.borrow(section).take()) {
        display::abort();
        // Long enough for SPI to send the words that it holds, before chip select changes.
        cortex_m::asm::delay(4_000);
        let mut panel = St7789::start(&wiring, panel);
        // SAFETY: DMA has stopped, interrupts are off, and this never returns.
        let [canvas, _] = &mut unsafe { display::memory() }.canvases;
        canvas.draw(|frame| console::draw_crash(&cause, frame));
        panel.begin_frame();
        canvas.rgb565().for_each(|pixel| panel.write(pixel));
        panel.end_frame();
    }

    // A probe that is attached after the crash still gets the message.
    while !logged {
        logged = log::write(Message::Crash(&cause));
    }
    loop {
        cortex_m::asm::wfi();
    }
}
