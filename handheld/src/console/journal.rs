//! The replay of the current play, kept until the log has taken it.
//!
//! With a probe reading, lines leave as they are written and a play can be any length. Without
//! one they wait here, so a probe that comes late still gets the play from its first tick.

use core::fmt::{self, Write};

use heapless::{Deque, Vec};

use super::{Device, Message, text};

/// About four minutes of busy play.
const CAPACITY: usize = 16 * 1024;
/// Sending a backlog must not cost the game a frame.
const LINES_A_TICK: usize = 8;

const WHOLE: &str = "# end";
/// Not a comment, so that the desktop refuses the replay until someone has read this.
const CUT_SHORT: &str = "incomplete: the recording stopped here, and the play went on";

pub(super) struct Journal {
    text: Deque<u8, CAPACITY>,
    /// The line being written. It joins `text` whole or not at all.
    line: Vec<u8, { text::LONGEST }>,
    /// The last line, which needs no room in `text`.
    ending: Option<&'static str>,
    play: u32,
    lines_sent: u32,
}

impl Journal {
    pub(super) const fn new() -> Self {
        Self {
            text: Deque::new(),
            line: Vec::new(),
            ending: None,
            play: 0,
            lines_sent: 0,
        }
    }

    /// Starts a new play. What is unsent of the last one goes, and so its log has no ending.
    pub(super) fn begin(&mut self) {
        self.text.clear();
        self.line.clear();
        self.ending = None;
        self.play += 1;
        self.lines_sent = 0;
    }

    pub(super) fn end(&mut self, whole: bool) {
        self.ending = Some(if whole { WHOLE } else { CUT_SHORT });
    }

    pub(super) fn send(&mut self, device: &mut impl Device) {
        for _ in 0..LINES_A_TICK {
            let bytes = self.text.iter().copied().take_while(|&byte| byte != b'\n');
            let first: Vec<u8, { text::LONGEST }> = bytes.collect();
            let text = match self.ending {
                _ if !self.text.is_empty() => str::from_utf8(&first).unwrap_or_default(),
                Some(ending) => ending,
                None => return,
            };
            let (play, line) = (self.play, self.lines_sent + 1);
            if !device.log(Message::Replay { play, line, text }) {
                return;
            }
            self.lines_sent = line;
            if self.text.is_empty() {
                self.ending = None;
            }
            while self.text.pop_front().is_some_and(|byte| byte != b'\n') {}
        }
    }
}

impl Write for Journal {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.line.push(byte).map_err(|_| fmt::Error)?;
            if byte == b'\n' {
                if self.text.len() + self.line.len() > CAPACITY {
                    return Err(fmt::Error);
                }
                self.text.extend(self.line.drain(..));
            }
        }
        Ok(())
    }
}
