//! The window, and the loop that keeps it at 60 ticks a second.

mod canvas;
mod clock;
mod keyboard;
mod legend;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use minifb::{InputCallback, Key, ScaleMode, Window, WindowOptions};
use signal_hook::consts::{SIGINT, SIGTERM};
use surefoot::Size;
use surefoot_kit::{Frame, Game};
use surefoot_tools::Error;

use crate::session::Session;
use canvas::Canvas;
use clock::Clock;
use keyboard::{Action, Keyboard};

/// The window opens at the largest whole scale that fits in this.
const FIRST_ROOM: (usize, usize) = (1280, 840);

/// Plays `session` in a window until its user leaves.
pub(crate) fn show<G: Game>(session: &mut Session<'_, G>) -> Result<(), Error> {
    let (mut game_pixels, mut legend_pixels) = (Vec::new(), Vec::new());
    let mut game = frame(&mut game_pixels, G::SCREEN)?;
    let mut legend = frame(&mut legend_pixels, legend::size(G::SCREEN.width))?;
    let mut canvas = Canvas::default();
    canvas.stack(&[&game, &legend], FIRST_ROOM);

    let interrupted = catch_interrupts()?;
    let mut window = open(
        &format!("{} - {}", session.play().level().name(), G::ID),
        &canvas,
    )?;
    let (sender, key_events) = mpsc::channel();
    window.set_input_callback(Box::new(KeyEvents(sender)));

    let mut keyboard = Keyboard::default();
    let mut clock = Clock::default();
    let (mut overlay, mut focused) = (false, false);
    let mut last_frame = Instant::now();

    while window.is_open() && !interrupted.load(Ordering::Relaxed) {
        thread::sleep(clock.until_next_tick().saturating_sub(last_frame.elapsed()));
        window.update();
        for (key, down) in key_events.try_iter() {
            match keyboard.set(key, down) {
                Some(Action::Overlay) => overlay = !overlay,
                Some(Action::Restart) => session.restart()?,
                Some(Action::Quit) => return Ok(()),
                Some(Action::Hold(_)) | None => {}
            }
        }
        // A key let go in another window sends no event to this one.
        if std::mem::replace(&mut focused, window.is_active()) && !focused {
            keyboard.release_all();
        }

        let now = Instant::now();
        for _ in 0..clock.advance(now - std::mem::replace(&mut last_frame, now)) {
            session.tick(keyboard.next_tick())?;
        }

        let (state, level) = (session.play().game(), session.play().level());
        state.draw(level, &mut game);
        if overlay {
            state.draw_overlay(level, &mut game);
        }
        legend::draw(&mut legend, session.buttons(), session.notice());
        canvas.stack(&[&game, &legend], window.get_size());
        window
            .update_with_buffer(&canvas.pixels, canvas.width, canvas.height)
            .map_err(|error| Error::new(format_args!("cannot draw the window: {error}")))?;
    }
    Ok(())
}

fn frame(pixels: &mut Vec<u8>, size: Size) -> Result<Frame<'_>, Error> {
    pixels.resize(usize::from(size.width) * usize::from(size.height), 0);
    Frame::new(pixels, size).ok_or(Error::new("the game's screen is empty"))
}

fn open(title: &str, canvas: &Canvas) -> Result<Window, Error> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::Center,
        ..WindowOptions::default()
    };
    let mut window = Window::new(title, canvas.width, canvas.height, options).map_err(|error| {
        Error::new(format_args!(
            "there is no display to open a window on ({error})\n\
             To play without one, use `surefoot run LEVEL --inputs FILE --png FILE`."
        ))
    })?;
    // The clock sets the pace.
    window.set_target_fps(0);
    Ok(window)
}

/// Makes Ctrl-C close the window like Escape, so that a recording keeps its last ticks.
fn catch_interrupts() -> Result<Arc<AtomicBool>, Error> {
    let interrupted = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        // A second signal still ends a game that is stuck in a tick.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupted))
            .and_then(|_| signal_hook::flag::register(signal, Arc::clone(&interrupted)))
            .map_err(Error::new)?;
    }
    Ok(interrupted)
}

/// Passes on every press and release. Polling once a frame would miss a tap between two frames.
struct KeyEvents(mpsc::Sender<(Key, bool)>);

impl InputCallback for KeyEvents {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        // The receiver is gone only once the loop has ended.
        let _ = self.0.send((key, down));
    }
}
