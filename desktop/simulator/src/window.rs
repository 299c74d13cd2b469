//! The window: it passes keys, the mouse and time to the workbench, and shows what that draws.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use minifb::{InputCallback, Key, MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use signal_hook::consts::{SIGINT, SIGTERM};
use surefoot::{Point, Size};
use surefoot_kit::Game;
use surefoot_tools::Error;

use crate::workbench::{Canvas, Pointer, Watcher, Workbench};

/// The mouse's buttons can only be polled, so that is done this often, to catch a quick click.
const BETWEEN_POLLS: Duration = Duration::from_millis(2);

/// Shows `bench` until its user leaves.
pub(crate) fn show<G: Game>(bench: &mut Workbench<'_, G>, watcher: &Watcher) -> Result<(), Error> {
    let interrupted = catch_interrupts()?;
    let mut window = open(&bench.title(), Workbench::<G>::first_size())?;
    let (sender, key_events) = mpsc::channel();
    window.set_input_callback(Box::new(KeyEvents(sender)));

    let (mut canvas, mut focused) = (Canvas::default(), false);
    let mut last_frame = Instant::now();
    while window.is_open() && bench.is_open() && !interrupted.load(Ordering::Relaxed) {
        let (width, height) = window.get_size();
        bench.draw(&mut canvas, Size::new(width as u16, height as u16));
        let (width, height) = canvas.extent();
        window
            .update_with_buffer(canvas.pixels(), width, height)
            .map_err(|error| Error::new(format_args!("cannot draw the window: {error}")))?;

        loop {
            bench.point(pointer(&window))?;
            let wait = bench.until_next_beat().saturating_sub(last_frame.elapsed());
            if wait.is_zero() {
                break;
            }
            thread::sleep(wait.min(BETWEEN_POLLS));
            window.update();
        }
        for (key, down) in key_events.try_iter() {
            bench.key(key, down)?;
        }
        // A key let go in another window sends no event to this one.
        if mem::replace(&mut focused, window.is_active()) && !focused {
            bench.release_keys();
        }
        if let Some(reading) = watcher.reading() {
            bench.reload(reading)?;
        }
        let now = Instant::now();
        bench.advance(now - mem::replace(&mut last_frame, now))?;
    }
    Ok(())
}

fn pointer(window: &Window) -> Pointer {
    let (x, y) = window
        .get_mouse_pos(MouseMode::Pass)
        .unwrap_or((-1.0, -1.0));
    let (_, scroll) = window.get_scroll_wheel().unwrap_or_default();
    Pointer {
        at: Point::new(x as i32, y as i32),
        left: window.get_mouse_down(MouseButton::Left),
        right: window.get_mouse_down(MouseButton::Right),
        // Each system has its own size of notch.
        wheel: i32::from(scroll > 0.0) - i32::from(scroll < 0.0),
    }
}

fn open(title: &str, size: Size) -> Result<Window, Error> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let (width, height) = (size.width.into(), size.height.into());
    let mut window = Window::new(title, width, height, options).map_err(no_window)?;
    // The clock sets the pace.
    window.set_target_fps(0);
    Ok(window)
}

fn no_window(error: minifb::Error) -> Error {
    let cause = match error {
        // minifb loads these as it runs, and tells of a missing one only in its text.
        minifb::Error::WindowCreate(text) if text.starts_with("failed to load X") => {
            "libX11 or libXcursor is missing; on Debian, install libx11-6 and libxcursor1".into()
        }
        error => error.to_string(),
    };
    Error::new(format_args!(
        "there is no display to open a window on ({cause})\n\
         To play without one, use `surefoot run LEVEL --inputs FILE --png FILE`."
    ))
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
