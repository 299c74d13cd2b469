//! Runs a Surefoot game on an RP2040 handheld. A whole firmware is:
//!
//! ```no_run
#![doc = include_str!("bin/picosystem.rs")]
//! ```
//!
//! Build it with `--release --target thumbv6m-none-eabi`. This crate brings the memory layout, the
//! linker scripts, the defmt logger and the panic handler.

#![cfg_attr(target_os = "none", no_std)]
// On a desktop, only the tests call what the hardware would.
#![cfg_attr(not(target_os = "none"), allow(dead_code))]

pub mod boards;
mod console;
mod debounce;
mod pacing;
#[cfg(target_os = "none")]
mod rp2040;

use surefoot::Size;
use surefoot_kit::Game;

pub use boards::Board;
#[cfg(target_os = "none")]
#[doc(hidden)]
pub use cortex_m_rt::entry;

/// The size of every board's panel, which must be the game's [`SCREEN`](Game::SCREEN) too.
pub const SCREEN: Size = Size::new(240, 240);

/// Takes over the board, and runs the menu and the game for ever.
///
/// The levels come from the pack in flash, or from `built_in` if that is erased or damaged.
///
/// # Panics
/// If `built_in` is no pack, or the peripherals were already taken. Built for a desktop, it only
/// says which target it needs, and exits.
pub fn run<G: Game>(board: impl Board, built_in: &'static [u8]) -> ! {
    const {
        let fits = G::SCREEN.width == SCREEN.width && G::SCREEN.height == SCREEN.height;
        assert!(fits, "a handheld game's SCREEN must be 240 by 240");
    }
    start::<G, _>(board, built_in)
}

#[cfg(target_os = "none")]
fn start<G: Game, B: Board>(_: B, built_in: &'static [u8]) -> ! {
    // Nothing on the device reads the record, so the linker has to be made to keep it.
    core::hint::black_box(const { &surefoot_kit::firmware::Descriptor::new(B::NAME, G::ID) });
    let device = rp2040::Rp2040::start(const { B::WIRING.checked() }, B::PANEL);
    console::run::<G>(device, rp2040::pack_in_flash(), built_in)
}

#[cfg(not(target_os = "none"))]
fn start<G: Game, B: Board>(_: B, _: &'static [u8]) -> ! {
    eprintln!(
        "error: this is {} for the board {}; build it with `--release --target thumbv6m-none-eabi`",
        G::ID,
        B::NAME
    );
    std::process::exit(2)
}

/// Writes a firmware's `main`, which calls [`run`] with a game, a [`Board`] and a built-in pack.
#[macro_export]
macro_rules! main {
    ($game:ty, $board:expr, $built_in:expr $(,)?) => {
        #[cfg_attr(target_os = "none", $crate::entry)]
        fn main() -> ! {
            $crate::run::<$game>($board, $built_in)
        }
    };
}
