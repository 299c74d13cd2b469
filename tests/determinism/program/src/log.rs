//! What the program tells the suite.

use core::fmt;

use crate::observe::{Digest, Observe};

/// One line of the program's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// A physics scenario starts.
    Scenario(&'static str),
    /// A replay starts: its level, and its number among that level's replays.
    Replay(&'static str, u32),
    /// A tick ended in a state with this hash.
    State(u32),
    /// The last tick was drawn as a frame with this hash.
    Frame(u32),
    /// The next bytes of a snapshot of the last tick, first byte highest. Zeros pad the end.
    Snapshot(u64),
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scenario(name) => write!(formatter, "scenario {name}"),
            Self::Replay(level, number) => write!(formatter, "replay {level} {number}"),
            Self::State(hash) => write!(formatter, "state {hash:08x}"),
            Self::Frame(hash) => write!(formatter, "frame {hash:08x}"),
            Self::Snapshot(bytes) => write!(formatter, "snapshot {bytes:016x}"),
        }
    }
}

/// Something that came up in a scenario. The suite fails unless every case of a kind does.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// The question, such as "the shape that was hit".
    pub kind: &'static str,
    /// Which answer it had, from 0.
    pub index: usize,
    /// How many answers there are.
    pub count: usize,
}

/// Where a scenario puts its results.
pub(crate) struct Log<'a> {
    report: &'a mut dyn FnMut(Report),
    meet: &'a mut dyn FnMut(Case),
    digest: Digest,
    ticks: u32,
}

impl<'a> Log<'a> {
    pub(crate) fn new(report: &'a mut dyn FnMut(Report), meet: &'a mut dyn FnMut(Case)) -> Self {
        Self {
            report,
            meet,
            digest: Digest::START,
            ticks: 0,
        }
    }

    pub(crate) fn start(&mut self, scenario: &'static str) {
        self.ticks = 0;
        (self.report)(Report::Scenario(scenario));
    }

    /// How many ticks the scenario has ended.
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Adds a result to this tick's hash.
    pub(crate) fn observe(&mut self, result: impl Observe) {
        result.observe(&mut self.digest);
    }

    pub(crate) fn end_tick(&mut self) {
        self.ticks += 1;
        (self.report)(Report::State(self.digest.finish()));
    }

    /// Notes which of `count` cases came up.
    pub(crate) fn case(&mut self, kind: &'static str, index: usize, count: usize) {
        (self.meet)(Case { kind, index, count });
    }

    /// Notes something that must both happen and fail to happen.
    pub(crate) fn event(&mut self, kind: &'static str, happened: bool) {
        self.case(kind, happened.into(), 2);
    }
}
