//! The replay of the current play, kept until the log has taken it.
//!
//! With a probe reading, lines leave as they are written and a play can be any length. Without
//! one they wait here, so a probe that comes late still gets the play from its first tick.

use heapless::{Deque, String, Vec};
use surefoot_kit::replay::{Event, RecordError, Recorder};
use surefoot_kit::{Buttons, Game, Play};

use super::text::LONGEST;
use super::{Device, Message};

/// Over three minutes of play, at four changes of button a second.
const CAPACITY: usize = 16 * 1024;
/// Sending a backlog must not cost the game a frame.
const LINES_A_TICK: usize = 8;

const WHOLE: &str = "# end";
/// Not a comment, so that the desktop refuses the replay until someone has read this.
const CUT_SHORT: &str = "incomplete: the recording stopped here, and the play went on";

pub(super) struct Journal {
    /// It writes the lines of one tick, which join `unsent` all together or not at all.
    recorder: Option<Recorder<String<LONGEST>>>,
    unsent: Deque<u8, CAPACITY>,
    /// The last line, which needs no room in `unsent`.
    ending: Option<&'static str>,
    play: u32,
    lines_sent: u32,
}

impl Journal {
    pub(super) const fn new() -> Self {
        Self {
            recorder: None,
            unsent: Deque::new(),
            ending: None,
            play: 0,
            lines_sent: 0,
        }
    }

    /// Starts a new play. What is unsent of the last one goes, and so its log has no ending.
    pub(super) fn begin<G: Game>(&mut self, play: &Play<'_, G>) {
        let recorder = Recorder::start(play, String::new());
        self.recorder = recorder.map(Recorder::without_checks).ok();
        self.unsent.clear();
        self.ending = self.recorder.is_none().then_some(CUT_SHORT);
        self.play += 1;
        self.lines_sent = 0;
        self.write(|_| Ok(()));
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Records the tick that was just played.
    pub(super) fn record<G: Game>(&mut self, buttons: Buttons, play: &Play<'_, G>) {
        self.write(|recorder| recorder.record(Event::Stepped(buttons), play));
    }

    /// Writes the ticks that the recorder holds back.
    pub(super) fn flush<G: Game>(&mut self, play: &Play<'_, G>) {
        self.write(|recorder| recorder.flush(play));
    }

    /// Ends a play that has been flushed.
    pub(super) fn end(&mut self) {
        if self.recorder.take().is_some() {
            self.ending = Some(WHOLE);
        }
    }

    /// Logs a few lines, if there is room for them.
    pub(super) fn send(&mut self, device: &mut impl Device) {
        for _ in 0..LINES_A_TICK {
            let bytes = self.unsent.iter().take_while(|&&byte| byte != b'\n');
            let first: Vec<u8, LONGEST> = bytes.copied().collect();
            let text = match self.ending {
                _ if !self.unsent.is_empty() => str::from_utf8(&first).unwrap_or_default(),
                Some(ending) => ending,
                None => return,
            };
            let (play, line) = (self.play, self.lines_sent + 1);
            if !device.log(Message::Replay { play, line, text }) {
                return;
            }
            self.lines_sent = line;
            if self.unsent.is_empty() {
                self.ending = None;
            }
            while self.unsent.pop_front().is_some_and(|byte| byte != b'\n') {}
        }
    }

    fn write(
        &mut self,
        act: impl FnOnce(&mut Recorder<String<LONGEST>>) -> Result<(), RecordError>,
    ) {
        let Some(recorder) = &mut self.recorder else {
            return;
        };
        if act(recorder).is_ok() && self.unsent.len() + recorder.output().len() <= CAPACITY {
            self.unsent.extend(recorder.output().bytes());
            recorder.output().clear();
        } else {
            self.recorder = None;
            self.ending = Some(CUT_SHORT);
        }
    }
}
