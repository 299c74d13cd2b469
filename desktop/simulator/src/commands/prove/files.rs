//! What `prove` writes for a level, and where.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use surefoot_kit::{Level, Provable};
use surefoot_tools::prove::{Inputs, Proof, Verdict};
use surefoot_tools::{Error, write_atomically};

use super::ProveArguments;
use crate::commands::output::{check_output, is_device, is_same_file};

/// The first line of every replay that it writes. It writes over no other file.
const MARK: &str =
    "# Written by `prove`, which will replace this file unless you delete this line.";

pub(super) struct Files {
    route: PathBuf,
    png: Option<PathBuf>,
}

/// Where each thing went.
#[derive(Default)]
pub(super) struct Written {
    pub(super) route: Option<PathBuf>,
    pub(super) closest: Option<PathBuf>,
    pub(super) traps: Vec<PathBuf>,
    pub(super) png: Option<PathBuf>,
}

impl Files {
    /// One of several levels has its name put into the names given.
    pub(super) fn new(arguments: &ProveArguments, level: &str, is_one_of_several: bool) -> Self {
        let level = file_name(level);
        let place = |given: &Path, ending: &str| match given {
            _ if given.is_dir() => given.join(format!("{level}.{ending}")),
            _ if is_one_of_several => with_word(given, &level),
            _ => given.to_owned(),
        };
        let usual = || format!("{level}.route.replay").into();
        let out = arguments.out.as_deref();
        Self {
            route: out.map_or_else(usual, |out| place(out, "route.replay")),
            png: arguments.png.as_deref().map(|png| place(png, "route.png")),
        }
    }

    /// Refuses to go on if a file that is likely to be wanted could not be written.
    pub(super) fn check(&self, inputs: &[PathBuf]) -> Result<(), Error> {
        check_replay(&self.route)?;
        check_replay(&self.beside_route("closest"))?;
        let Some(png) = &self.png else {
            return Ok(());
        };
        if is_same_file(png, &self.route) {
            return Err(Error::in_file(
                png,
                "the picture and the route need a file each",
            ));
        }
        check_output(png, inputs.iter())?;
        check_replaceable(png, b"\x89PNG", "it is not a picture")
    }

    pub(super) fn write<G: Provable>(
        self,
        level: Level<'_>,
        proof: &Proof,
    ) -> Result<Written, Error> {
        let save = |path: PathBuf, inputs: &Inputs| {
            check_replay(&path)?;
            let text = format!("{MARK}\n{}", inputs.to_replay::<G>(level)?);
            write_atomically(&path, text.as_bytes()).map(|()| path)
        };
        let mut written = Written::default();
        if let Verdict::Route(route) = &proof.verdict {
            written.route = Some(save(self.route.clone(), &route.inputs)?);
        }
        if let Some(closest) = &proof.closest {
            written.closest = Some(save(self.beside_route("closest"), &closest.inputs)?);
        }
        // On a device they would run on from the route, and spoil it.
        let survey = proof.survey.iter().filter(|_| !is_device(&self.route));
        for (number, trap) in (1..).zip(survey.flat_map(|it| &it.traps)) {
            let path = self.beside_route(&format!("trap-{number}"));
            written.traps.push(save(path, &trap.inputs)?);
        }
        if let Some(png) = &self.png {
            write_atomically(png, &proof.to_png::<G>(level))?;
        }
        written.png = self.png;
        Ok(written)
    }

    /// `cave.route.replay` and `cave.replay` both give `cave.WORD.replay`.
    fn beside_route(&self, word: &str) -> PathBuf {
        let name = self.route.file_name().and_then(|name| name.to_str());
        match name.and_then(|name| name.strip_suffix(".route.replay")) {
            Some(level) => self.route.with_file_name(format!("{level}.{word}.replay")),
            None => with_word(&self.route, word),
        }
    }
}

/// `path` with `word` before its extension. A device, such as `/dev/null`, takes everything.
fn with_word(path: &Path, word: &str) -> PathBuf {
    if is_device(path) {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{word}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// A level's name, with what a file's name cannot hold spelt out, so that no two come out alike.
fn file_name(level: &str) -> String {
    let spell = |letter: char| match letter.is_control() || r#"%/\:*?"<>|"#.contains(letter) {
        true => format!("%{:02X}", u32::from(letter)),
        false => letter.to_string(),
    };
    level.chars().map(spell).collect()
}

fn check_replay(path: &Path) -> Result<(), Error> {
    check_output(path, [].iter())?;
    check_replaceable(path, MARK.as_bytes(), "`prove` did not write it")
}

/// A file may be replaced if it is empty or begins with `start`.
fn check_replaceable(path: &Path, start: &[u8], otherwise: &str) -> Result<(), Error> {
    let mut found = Vec::new();
    if path.is_file() && !is_device(path) {
        File::open(path)
            .and_then(|file| file.take(start.len() as u64).read_to_end(&mut found))
            .map_err(|error| Error::in_file(path, format_args!("cannot read it: {error}")))?;
    }
    if found.is_empty() || found == start {
        return Ok(());
    }
    let cause = format!("{otherwise}, so it will not be replaced; delete it, or name another file");
    Err(Error::in_file(path, cause))
}
