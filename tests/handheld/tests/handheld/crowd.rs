//! 2,000 monsters awake at 60 frames a second. Run with `--nocapture`, it prints its figures.

use surefoot_crowd::{Crowd, PACK};
use surefoot_kit::{Buttons, Game, Pack};

use crate::budgets::{Pace, assert_drew_every_tick};
use crate::support::elf;
use crate::support::firmware::Firmware;
use crate::support::session::Session;

/// Long enough to scroll, and for the state to be hashed three times.
const TICKS: u32 = 200;
const ARRIVAL_TICKS: u32 = 8;
const CHIP_RAM: u64 = 264 * 1024;
const FEWEST_ON_SCREEN: usize = 200;

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn two_thousand_monsters_drop_no_frame() {
    let (firmware, level) = (Firmware::crowd(), Pack::open(PACK).unwrap().first());
    let mut session = Session::<Crowd>::start_game(firmware.boot(), level);
    let (mut pace, mut on_screen) = (Pace::default(), Vec::new());
    (0..ARRIVAL_TICKS).for_each(|_| pace.time(&mut session, Buttons::NONE));
    for tick in 1..=TICKS {
        let before = session.play().game().monsters().to_vec();
        let jump = if tick % 40 > 30 {
            Buttons::JUMP
        } else {
            Buttons::NONE
        };
        pace.time(&mut session, Buttons::RIGHT | jump);

        let crowd = session.play().game();
        let awake = crowd
            .monsters()
            .iter()
            .zip(&before)
            .filter(|(now, before)| now != before);
        assert_eq!(awake.count(), 2000);
        on_screen.push(crowd.on_screen(&crowd.view(&level)).count());
    }
    on_screen.sort();
    let (fewest, most) = (on_screen[0], on_screen[on_screen.len() - 1]);
    let (fixed, stack) = (
        elf::static_ram(&firmware.elf),
        session.handheld.stack_bytes(),
    );
    println!("crowd: {pace}; {fewest} to {most} on screen; RAM {fixed} + {stack} of stack bytes");

    assert!(fewest >= FEWEST_ON_SCREEN);
    assert!(fixed + stack <= CHIP_RAM);
    assert!(
        stack < 2 * size_of::<Crowd>() as u64,
        "the state is there twice"
    );
    assert_drew_every_tick(&session.handheld);
    assert!(!pace.is_dropping());
    session.assert_same_picture(false);
    // The hashes cover the monsters that are off screen too.
    session.press_menu();
    session.assert_log_matches();
}
