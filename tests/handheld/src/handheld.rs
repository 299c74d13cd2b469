//! A running board.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSymbol};
use serde::Deserialize;
use serde_json::json;
use surefoot_kit::TICKS_PER_SECOND;

use crate::node::Node;
use crate::{Board, Flash, Key, Picture, decode_defmt};

/// How long [`Handheld::run_frames`] waits for a frame.
const PATIENCE: Duration = Duration::from_secs(2);

/// An emulated board that is switched on. Its time passes only in the `run` methods.
///
/// Every method fails if the firmware does what the chip or the panel would not accept, or what
/// the emulator does not model.
pub struct Handheld {
    node: Node,
    board: Board,
    program: Option<Vec<u8>>,
    bounce: Duration,
    so_far: Progress,
}

/// A whole frame's arrival at the panel.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Arrival {
    /// When its last pixel came, counted from power-on.
    pub nanos: u64,
    /// Whether the panel's scan crossed the write, and so showed parts of two frames at once.
    pub torn: bool,
}

#[derive(Default, Deserialize)]
struct Progress {
    frames: Vec<Arrival>,
    log: Vec<u8>,
    nanos: u64,
    hertz: u64,
    busy_cycles: u64,
    stack_bytes: u64,
}

impl Handheld {
    /// Switches a board on. With `program`, the firmware's ELF file, a probe reads its log.
    pub fn boot(flash: &Flash, program: Option<&[u8]>) -> Result<Self> {
        let rtt = program.map(rtt_address).transpose()?;
        let image = tempfile::NamedTempFile::new()?;
        fs::write(&image, &flash.bytes)?;
        let mut node = Node::start()?;
        node.ask::<()>(
            &json!({"request": "boot", "board": flash.board, "flash": image.path(), "rtt": rtt}),
        )?;
        Ok(Self {
            node,
            board: flash.board,
            program: program.map(Vec::from),
            bounce: Duration::ZERO,
            so_far: Progress::default(),
        })
    }

    /// Makes each contact bounce for this long whenever it opens or closes.
    pub fn set_bounce(&mut self, bounce: Duration) {
        self.bounce = bounce;
    }

    /// Holds `keys` and releases the rest.
    pub fn hold(&mut self, keys: &[Key]) -> Result<()> {
        let pins: Vec<_> = keys.iter().map(|&key| self.board.pin(key)).collect();
        self.node
            .ask(&json!({"request": "hold", "pins": pins, "bounce": self.bounce.as_nanos()}))
    }

    /// Presses and releases `key`, as briskly as a person would.
    pub fn press(&mut self, key: Key) -> Result<()> {
        self.hold(&[key])?;
        self.run_ticks(3)?;
        self.hold(&[])?;
        self.run_ticks(3)
    }

    /// Lets `time` pass.
    pub fn run(&mut self, time: Duration) -> Result<()> {
        self.run_until(time, None)
    }

    /// Lets the time of `ticks` ticks pass.
    pub fn run_ticks(&mut self, ticks: u32) -> Result<()> {
        self.run(Duration::from_secs(ticks.into()) / TICKS_PER_SECOND)
    }

    /// Runs until the panel has got `count` more frames.
    pub fn run_frames(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            let before = self.frames().len();
            self.run_until(PATIENCE, Some(1))?;
            ensure!(
                self.frames().len() > before,
                "no frame came in {PATIENCE:?}"
            );
        }
        Ok(())
    }

    /// The last whole frame, as the board's owner sees it. It fails if the screen is dark.
    pub fn picture(&mut self) -> Result<Picture> {
        self.node.ask(&json!({"request": "picture"}))
    }

    /// Every defmt message since power-on.
    pub fn log(&self) -> Result<Vec<String>> {
        let program = self.program.as_ref().context("no probe is attached")?;
        decode_defmt(program, &self.so_far.log)
    }

    /// Every frame since power-on.
    pub fn frames(&self) -> &[Arrival] {
        &self.so_far.frames
    }

    /// The time since power-on.
    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.so_far.nanos)
    }

    /// The processor's clock rate.
    pub fn hertz(&self) -> u64 {
        self.so_far.hertz
    }

    /// The cycles for which the processor has been awake since power-on.
    pub fn busy_cycles(&self) -> u64 {
        self.so_far.busy_cycles
    }

    /// The deepest that the stack has been.
    pub fn stack_bytes(&self) -> u64 {
        self.so_far.stack_bytes
    }

    fn run_until(&mut self, time: Duration, frames: Option<usize>) -> Result<()> {
        let request = json!({"request": "run", "nanos": time.as_nanos(), "frames": frames});
        let news: Progress = self.node.ask(&request)?;
        let so_far = &mut self.so_far;
        so_far.frames.extend(news.frames);
        so_far.log.extend(news.log);
        (so_far.nanos, so_far.hertz) = (news.nanos, news.hertz);
        (so_far.busy_cycles, so_far.stack_bytes) = (news.busy_cycles, news.stack_bytes);
        Ok(())
    }
}

fn rtt_address(program: &[u8]) -> Result<u64> {
    let elf = object::File::parse(program)?;
    let block = elf.symbol_by_name("_SEGGER_RTT");
    Ok(block.context("the program does not use RTT")?.address())
}
