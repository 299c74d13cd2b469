//! Starting up, the buttons and the menus.

use surefoot_emulator::{Board, Handheld, Key};
use surefoot_kit::Buttons;

use crate::budgets::assert_fits_in_ram;
use crate::support::firmware::Firmware;
use crate::support::screen::{assert_says, says};
use crate::support::session::{Session, built_in};

on_each_board!(
    it_boots_to_the_menu_and_plays_with_no_probe,
    each_bouncing_button_is_read_once_and_the_log_replays,
    the_pause_menu_switches_the_overlay_and_the_frame_time,
);

fn it_boots_to_the_menu_and_plays_with_no_probe(board: Board) {
    let mut handheld = Handheld::boot(&Firmware::demo(board).flash, None).unwrap();
    handheld.run_frames(2).unwrap();
    assert_says(&mut handheld, &["meadow", "A: start"]);
    handheld.press(Key::A).unwrap();
    // Long enough to fill the log that nobody reads.
    handheld.run_frames(120).unwrap();
    assert!(!says(&handheld.picture().unwrap(), "A: start"));
    handheld.press(Key::Y).unwrap();
    assert_says(&mut handheld, &["Paused"]);
}

fn each_bouncing_button_is_read_once_and_the_log_replays(board: Board) {
    let mut session = Session::start(Firmware::demo(board).boot(), built_in().first());
    for (_, button) in Buttons::NAMED {
        if button != Buttons::MENU {
            for (buttons, ticks) in [
                (Buttons::NONE, 2),
                (button, 1),
                (Buttons::NONE, 1),
                (button, 3),
            ] {
                session.hold(buttons, ticks);
            }
        }
    }
    session.hold(Buttons::RIGHT | Buttons::JUMP | Buttons::DASH, 8);
    session.assert_same_picture(false);
    session.press_menu();
    session.assert_log_replays();
    assert_says(&mut session.handheld, &["Paused"]);
}

fn the_pause_menu_switches_the_overlay_and_the_frame_time(board: Board) {
    let firmware = Firmware::demo(board);
    let mut session = Session::start(firmware.boot(), built_in().first());
    let choose = |session: &mut Session, rows_down| {
        session.press_menu();
        (0..rows_down).for_each(|_| session.handheld.press(Key::Down).unwrap());
        session.handheld.press(Key::A).unwrap();
    };
    for with_overlay in [true, false] {
        choose(&mut session, 2);
        assert_says(&mut session.handheld, &["Paused", "Overlay"]);
        session.press_menu();
        session.hold(Buttons::RIGHT, 15);
        session.assert_same_picture(with_overlay);
    }
    choose(&mut session, 3);
    assert_says(&mut session.handheld, &[" ms "]);
    session.press_menu();
    session.hold(Buttons::NONE, 2);
    choose(&mut session, 4);
    assert_says(&mut session.handheld, &["A: start"]);
    assert_fits_in_ram(&firmware, &session.handheld);
}

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn a_tearing_signal_that_never_comes_does_not_slow_the_game() {
    let mut firmware = Firmware::demo(Board::PICOSYSTEM);
    firmware.flash.board = Board::PICOSYSTEM.without_tearing_signal();
    let mut session = Session::start(firmware.boot(), built_in().first());
    let before = session.handheld.frames().len();
    session.hold(Buttons::RIGHT, 90);
    session.assert_same_picture(false);
    let frames = &session.handheld.frames()[before..];
    assert!(frames.len() >= 88, "{} frames in 90 ticks", frames.len());
    assert!(
        frames.iter().any(|frame| frame.torn),
        "it still knows where the scan is"
    );
}
