//! The defmt log, over RTT.
//!
//! A message is written only when the buffer has room for all of it. So logging never waits, never
//! overwrites what a probe has yet to read, and knows when a message did not go.

use defmt_rtt as _;

use crate::console::Message;

/// Room for the longest message, once encoded.
const LONGEST: u32 = 320;
/// Frame times come last, so they leave room for everything else.
const LONGEST_AND_SPARE: u32 = 2 * LONGEST;

/// The start of the control block, as the RTT protocol lays it out for probes.
#[repr(C)]
struct ControlBlock {
    header: [u32; 8],
    size: u32,
    written: u32,
    read: u32,
}

unsafe extern "C" {
    static _SEGGER_RTT: ControlBlock;
}

fn room() -> u32 {
    // SAFETY: defmt-rtt defines the block but does not tell how full it is. The read is volatile
    // since a probe moves `read`.
    let block = unsafe { (&raw const _SEGGER_RTT).read_volatile() };
    if block.read > block.written {
        block.read - block.written
    } else {
        block.size - block.written + block.read
    }
}

/// Gives whether there was room. What an owner asks for is printed at any `DEFMT_LOG`.
pub(super) fn write(message: Message<'_>) -> bool {
    let needed = match message {
        Message::Frame { .. } => LONGEST_AND_SPARE,
        _ => LONGEST,
    };
    if room() < needed {
        return false;
    }
    match message {
        Message::Frame { tick, busy, drawn } => {
            defmt::info!(
                "tick {=u32} busy {=u32} us drawn {=bool}",
                tick,
                busy,
                drawn
            );
        }
        Message::Note(text) => defmt::println!("{=str}", text),
        Message::Replay { play, line, text } => {
            defmt::println!("replay {=u32} {=u32} {=str}", play, line, text);
        }
        Message::Crash(text) => defmt::error!("{=str}", text),
    }
    true
}
