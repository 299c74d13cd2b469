//! The microsecond timer: the time, a heartbeat, and how much of the time was spent awake.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rp2040_hal::pac;

const HEARTBEAT: u32 = 1_000;

/// All the time spent in interrupts. They share a priority, so there is one writer at a time.
static INTERRUPTED: AtomicU32 = AtomicU32::new(0);

fn timer() -> &'static pac::timer::RegisterBlock {
    // SAFETY: the main loop, interrupts and the crash screen all need the time. Reading it changes
    // nothing, and only the heartbeat uses an alarm.
    unsafe { &*pac::TIMER::ptr() }
}

/// Microseconds since start-up. It wraps every 71 minutes.
pub(super) fn now() -> u32 {
    timer().timerawl().read().bits()
}

/// Spins, so that it works with interrupts off.
pub(super) fn wait_milliseconds(milliseconds: u32) {
    let start = now();
    while now().wrapping_sub(start) <= milliseconds * 1_000 {}
}

/// Raises `TIMER_IRQ_0` in a millisecond.
pub(super) fn start_heartbeat() {
    timer().inte().write(|w| w.alarm_0().set_bit());
    next_heartbeat();
}

pub(super) fn next_heartbeat() {
    timer().intr().write(|w| w.alarm_0().clear_bit_by_one());
    let due = now().wrapping_add(HEARTBEAT);
    // SAFETY: any value is a time.
    timer().alarm0().write(|w| unsafe { w.bits(due) });
}

/// Runs an interrupt's work, and counts it as time awake.
#[inline(always)]
pub(super) fn timed(work: impl FnOnce()) {
    let start = now();
    work();
    let spent = now().wrapping_sub(start);
    INTERRUPTED.store(INTERRUPTED.load(Relaxed).wrapping_add(spent), Relaxed);
}

/// Measures the time that the processor is awake, interrupts included.
pub(super) struct Stopwatch {
    started: u32,
    asleep: u32,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self {
            started: now(),
            asleep: 0,
        }
    }

    /// Sleeps until an interrupt has run, which is a heartbeat at most.
    pub(super) fn sleep(&mut self) {
        let (interrupted, start) = (INTERRUPTED.load(Relaxed), now());
        cortex_m::asm::wfi();
        let away = now().wrapping_sub(start);
        self.asleep += away.saturating_sub(INTERRUPTED.load(Relaxed).wrapping_sub(interrupted));
    }

    /// The time awake since the last lap.
    pub(super) fn lap(&mut self) -> u32 {
        let last = core::mem::replace(self, Self::start());
        let elapsed = self.started.wrapping_sub(last.started);
        elapsed.saturating_sub(last.asleep)
    }
}
