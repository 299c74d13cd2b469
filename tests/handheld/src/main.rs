//! Boots a firmware in the emulator, presses its keys and saves its screens.

use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use surefoot_emulator::{Board, Flash, Handheld, Key};

const USAGE: &str = "\
usage: surefoot-emulator BOARD FILE... -- STEP...

  BOARD  picosystem or pico-lcd-1.3
  FILE   a UF2 or ELF file, written to flash in this order; with an ELF file the log is printed
  STEP   60           let 60 ticks pass, counted from the first frame
         right+a:20   hold keys for 20 ticks: up, down, left, right, a, b, x, y
         y            press and release a key
         menu.png     save the screen";

fn main() -> ExitCode {
    let Err(error) = emulate(&env::args().skip(1).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    ExitCode::from(2)
}

fn emulate(arguments: &[String]) -> Result<()> {
    let parts: Vec<_> = arguments.split(|argument| argument == "--").collect();
    let [[board, files @ ..], steps] = parts[..] else {
        bail!("it needs a board, files and steps\n\n{USAGE}");
    };
    let known = Board::ALL.into_iter().find(|known| known.name == board);
    let mut flash = Flash::erased(known.with_context(|| format!("no board {board}\n\n{USAGE}"))?);
    let steps = steps
        .iter()
        .map(|step| Step::read(step).with_context(|| format!("`{step}` is not a step\n\n{USAGE}")));
    let steps = steps.collect::<Result<Vec<_>>>()?;

    let mut program = None;
    for path in files {
        let file = fs::read(path).with_context(|| format!("cannot read {path}"))?;
        let written = if file.starts_with(&object::elf::ELFMAG) {
            flash.load_elf(program.insert(file))
        } else {
            flash.copy_uf2(&file)
        };
        written.context(path.clone())?;
    }

    let mut handheld = Handheld::boot(&flash, program.as_deref())?;
    // The backlight comes on only after the first frame.
    let outcome = handheld
        .run_frames(2)
        .and_then(|()| steps.iter().try_for_each(|step| step.take(&mut handheld)));
    if program.is_some() {
        handheld.log()?.iter().for_each(|line| println!("{line}"));
    }
    outcome
}

enum Step<'a> {
    Hold(Vec<Key>, u32),
    Press(Key),
    Save(&'a str),
}

impl<'a> Step<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let key = |name: &str| {
            let mut keys = Key::ALL.into_iter();
            keys.find(|key| format!("{key:?}").eq_ignore_ascii_case(name))
        };
        if text.to_lowercase().ends_with(".png") {
            Some(Self::Save(text))
        } else if let Some((keys, ticks)) = text.split_once(':') {
            let keys = keys.split('+').map(key).collect::<Option<_>>()?;
            Some(Self::Hold(keys, ticks.parse().ok()?))
        } else if let Ok(ticks) = text.parse() {
            Some(Self::Hold(Vec::new(), ticks))
        } else {
            key(text).map(Self::Press)
        }
    }

    fn take(&self, handheld: &mut Handheld) -> Result<()> {
        match self {
            Self::Hold(keys, ticks) => {
                handheld.hold(keys)?;
                handheld.run_ticks(*ticks)
            }
            Self::Press(key) => handheld.press(*key),
            Self::Save(path) => handheld.picture()?.save(path.as_ref()),
        }
    }
}
