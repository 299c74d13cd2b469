//! The emulator itself must refuse what a board would.

use std::process::Command;

use surefoot_emulator::{Board, Flash, Handheld};

use crate::support::firmware::Firmware;

#[test]
#[ignore = "needs Node.js and rp2040js; tests/run installs them"]
fn the_panel_wires_and_buttons_keep_their_rules() {
    let tests = concat!(env!("CARGO_MANIFEST_DIR"), "/emulator/model.test.js");
    let output = Command::new("node").arg(tests).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stdout)
    );
}

#[test]
#[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
fn a_damaged_boot2_or_another_boards_firmware_does_not_run() {
    let problem = |flash: &Flash| {
        let outcome = Handheld::boot(flash, None).and_then(|mut it| it.run_frames(1));
        outcome.unwrap_err().to_string()
    };
    let mut flash = Firmware::demo(Board::PICO_LCD_1_3).flash;
    flash.board = Board::PICOSYSTEM;
    assert!(problem(&flash).contains("no frame came"));
    flash.at(0x1000_0010, 1).unwrap()[0] ^= 1;
    assert!(problem(&flash).contains("boot2's CRC"));
}
