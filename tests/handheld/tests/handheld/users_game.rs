//! Someone else's game, flashed with `--firmware`.

use std::time::Duration;

use surefoot_emulator::{Board, Key};

use crate::support::firmware::Firmware;
use crate::support::screen::assert_says;
use crate::support::session::await_log;

on_each_board!(it_plays_and_its_panic_shows_on_screen_and_in_the_log);

fn it_plays_and_its_panic_shows_on_screen_and_in_the_log(board: Board) {
    let mut handheld = Firmware::faulty(board).boot();
    assert_says(&mut handheld, &["faulty", "meadow"]);
    handheld.press(Key::A).unwrap();
    await_log(&mut handheld, "tick ", Duration::from_millis(1));

    handheld.hold(&[Key::B]).unwrap();
    let line = await_log(&mut handheld, "panicked", Duration::from_millis(1));
    assert!(
        line.contains("the box caught fire") && line.contains("lib.rs:"),
        "{line}"
    );
    handheld.run(Duration::from_millis(300)).unwrap();
    assert_says(&mut handheld, &["Crashed", "the box caught"]);
}
