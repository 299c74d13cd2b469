//! The text of an editor's file, and the places in it.

use std::fs;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::limits;
use super::report::{Place, Report, Result};
use crate::files::read_text;

/// Lines are counted for each block of this many bytes, so that a file of line breaks costs little.
const BLOCK: usize = 256;

pub(super) struct Source {
    text: String,
    pub file: Place,
    /// How many line breaks come before each block.
    breaks: Vec<usize>,
}

impl Source {
    pub(super) fn new(path: &Path, text: String) -> Self {
        let mut breaks = vec![0];
        for block in text.as_bytes().chunks(BLOCK) {
            breaks.push(breaks[breaks.len() - 1] + count_breaks(block));
        }
        let file = Place::file(path);
        Self { text, file, breaks }
    }

    /// Reads a file, which is of some `kind` and is wanted because of what is at `named_at`.
    pub(super) fn read(
        path: &Path,
        kind: &str,
        named_at: &Place,
        report: &mut Report,
    ) -> Result<Self> {
        report.depend_on(path);
        let text = read_text(path, limits::FILE_MEBIBYTES).map_err(|error| {
            named_at.error(match *named_at.file == *path {
                true => format!("cannot read this {kind}: {error}"),
                false => format!("cannot read the {kind} {}: {error}", path.display()),
            })
        })?;
        Ok(Self::new(path, text))
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn is_json(&self) -> bool {
        self.text.trim_start().starts_with(['{', '['])
    }

    /// The place of a byte of the text.
    pub(super) fn place_at(&self, offset: usize) -> Place {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        let block = before.len() / BLOCK;
        let breaks = self.breaks[block] + count_breaks(&before[block * BLOCK..]);
        Place {
            line: Some(breaks + 1),
            ..self.file.clone()
        }
    }

    /// Where a slice of the text begins.
    pub(super) fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub(super) fn place_of(&self, part: &str) -> Place {
        self.place_at(self.offset_of(part))
    }

    /// Parses a slice of the text as JSON.
    pub(super) fn json<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|error| {
            let mut place = self.place_of(part);
            place.line = place
                .line
                .map(|first| first + error.line().saturating_sub(1));
            // The parser counts from the slice's start, so its own position would mislead.
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |parts| parts.0);
            place.error(format!(
                "this JSON is damaged, or not as its editor writes it: {}",
                excerpt(cause)
            ))
        })
    }
}

fn count_breaks(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// The start of some text, fit to be shown on one line.
pub(super) fn excerpt(text: &str) -> String {
    let shown = |letter: char| if letter.is_control() { ' ' } else { letter };
    text.trim().chars().take(80).map(shown).collect()
}

/// Finds the file that a path written at `place` means.
///
/// Windows and macOS ignore case and how accents are composed, and a level made there must open
/// anywhere. So a name that is not on the disk stands for the one that differs only in those.
pub(super) fn locate(place: &Place, relative: &str) -> PathBuf {
    let written = place.file.with_file_name(relative.replace('\\', "/"));
    if written.exists() {
        return written;
    }
    let mut found = PathBuf::new();
    for component in written.components() {
        match component {
            Component::Normal(name) if !found.join(name).exists() => {
                let Some(name) = only_match(&found, &name.to_string_lossy()) else {
                    return written;
                };
                found.push(name);
            }
            _ => found.push(component),
        }
    }
    found
}

fn only_match(folder: &Path, wanted: &str) -> Option<String> {
    let fold = |name: &str| name.nfd().collect::<String>().to_lowercase();
    let wanted = fold(wanted);
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?;
    let mut matches = entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .filter(|name| fold(name) == wanted);
    matches.next().filter(|_| matches.next().is_none())
}

/// Reads `#RRGGBB` or `#AARRGGBB` as red, green, blue and opacity.
pub(super) fn colour(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, u8::MAX]),
        8 => Some([red, green, blue, alpha]),
        _ => None,
    }
}
