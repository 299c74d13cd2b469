//! The firmware, as `surefoot flash` writes it, on each emulated board.

/// Makes a test for each board of each function that takes a `Board`.
macro_rules! on_each_board {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            on_each_board!(@ $test, picosystem, PICOSYSTEM);
            on_each_board!(@ $test, pico_lcd_1_3, PICO_LCD_1_3);
        }
    )+};
    (@ $test:ident, $name:ident, $board:ident) => {
        #[test]
        #[ignore = "needs Node.js, rp2040js and the thumbv6m-none-eabi target; tests/run installs them"]
        fn $name() {
            super::$test(surefoot_emulator::Board::$board);
        }
    };
}

mod budgets;
mod crowd;
mod model;
mod new_game;
mod packs;
mod play;
mod support;
mod users_game;
