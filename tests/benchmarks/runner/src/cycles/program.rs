//! The bare Cortex-M0+ program, built and run on the emulator.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use surefoot_benchmarks::engines::{Engine, Patrols, Runners, Surefoot, WithTriggers};
use surefoot_benchmarks::play::{Play, WARM_UP_TICKS};
use surefoot_benchmarks::scene::{Motion, Plan, Scene};

const TARGET: &str = "thumbv6m-none-eabi";
const PACKAGE: &str = "surefoot-m0plus";

pub struct Program {
    flash: Vec<u8>,
    /// Each function's address and name, in order.
    pub functions: Vec<(u64, String)>,
}

/// What the emulator counted.
pub struct Trace {
    pub bodies: usize,
    pub warm_up: Vec<Tick>,
    pub timed: Vec<Tick>,
    /// Those that ran in the timed ticks, in order of address.
    pub instructions: Vec<Instruction>,
}

pub struct Tick {
    pub cycles: u64,
    /// In the distinct cache lines that it read.
    pub flash_bytes: u64,
}

pub struct Instruction {
    pub address: u64,
    pub cycles: u64,
    pub times: u64,
}

pub fn workspace() -> &'static Path {
    let runner = Path::new(env!("CARGO_MANIFEST_DIR"));
    runner.parent().expect("the runner is in the workspace")
}

impl Program {
    pub fn build() -> Result<Self> {
        let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--quiet", "--locked", "--release"])
            .args(["--package", PACKAGE, "--target", TARGET])
            .args(["--target-dir", "target"])
            .current_dir(workspace())
            .status()?;
        ensure!(status.success(), "{PACKAGE} did not build");

        let file = fs::read(workspace().join(format!("target/{TARGET}/release/{PACKAGE}")))?;
        let elf = object::File::parse(&*file)?;
        let mut functions = Vec::new();
        for symbol in elf.symbols().filter(|it| it.kind() == SymbolKind::Text) {
            let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
            // The lowest bit says only that it is Thumb code.
            functions.push((symbol.address() & !1, name));
        }
        functions.sort();
        let text = elf.section_by_name(".text").context("no .text")?;
        Ok(Self {
            flash: text.data()?.into(),
            functions,
        })
    }

    /// Plays `Plan::ON_M0PLUS[plan]`, and fails unless every body ends where it does on the host.
    pub fn play(&self, plan: usize, seed: u64, timed_ticks: usize) -> Result<Trace> {
        let ticks = WARM_UP_TICKS + timed_ticks;
        let registers = [plan as u32, seed as u32, (seed >> 32) as u32, ticks as u32];
        let (mut warm_up, mut instructions, mut device) = (Vec::new(), Vec::new(), None);
        for line in self.emulate(registers)?.lines() {
            let (kind, numbers) = line.split_once(' ').unwrap_or_default();
            let numbers: Result<Vec<u64>, _> = numbers.split(' ').map(str::parse).collect();
            match (kind, numbers.as_deref()) {
                ("tick", Ok(&[cycles, flash_bytes])) => warm_up.push(Tick {
                    cycles,
                    flash_bytes,
                }),
                ("at", Ok(&[address, cycles, times])) => instructions.push(Instruction {
                    address,
                    cycles,
                    times,
                }),
                ("checksum", Ok(&[checksum])) => device = Some(checksum),
                _ => bail!("the emulator said: {line}"),
            }
        }

        let plan = Plan::ON_M0PLUS[plan];
        let scene = Scene::new(plan, seed, plan.m0plus_bodies());
        let host = match scene.plan.motion {
            Motion::Patrol => checksum_after::<Patrols>(&scene, ticks),
            Motion::Triggers => checksum_after::<WithTriggers>(&scene, ticks),
            Motion::Momentum => checksum_after::<Runners>(&scene, ticks),
            _ => checksum_after::<Surefoot>(&scene, ticks),
        };
        ensure!(
            device == Some(host.into()),
            "{} ends differently on the Cortex-M0+ and on the host",
            scene.plan.name
        );
        Ok(Trace {
            bodies: scene.starts.len(),
            timed: warm_up.split_off(WARM_UP_TICKS),
            warm_up,
            instructions,
        })
    }

    fn emulate(&self, registers: [u32; 4]) -> Result<String> {
        let mut node = Command::new("node")
            .arg(workspace().join("../handheld/emulator/profile.js"))
            .arg(WARM_UP_TICKS.to_string())
            .args(registers.map(|value| value.to_string()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("the emulator needs Node.js 18 or later")?;
        let input = node.stdin.take().context("no pipe to Node.js");
        input?.write_all(&self.flash)?;
        let output = node.wait_with_output()?;
        ensure!(output.status.success(), "the emulator failed");
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn checksum_after<'a, E: Engine<'a>>(scene: &'a Scene, ticks: usize) -> u32 {
    let mut play = Play::<E>::new(scene);
    (0..ticks).for_each(|_| play.tick());
    play.checksum()
}
