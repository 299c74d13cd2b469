//! What an import tells its user: where things are, what stopped it, and what it inferred.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::mosaic::Numbering;
use super::rules::Cure;

/// The most findings of one severity that are listed, since nobody reads more.
const MOST_FINDINGS: usize = 100;

/// A file, and a line in it when one is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The file, as it was reached from the path given to the importer.
    pub file: Arc<Path>,
    /// The line, counted from 1.
    pub line: Option<usize>,
}

impl Place {
    pub(crate) fn file(file: &Path) -> Self {
        Self {
            file: file.into(),
            line: None,
        }
    }

    pub(super) fn error(&self, message: impl Into<String>) -> ImportError {
        ImportError {
            place: self.clone(),
            message: message.into(),
            cure: Cure::default(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// Why a level could not be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportError {
    /// Where the cause lies.
    pub place: Place,
    /// The cause.
    pub message: String,
    pub(super) cure: Cure,
}

impl ImportError {
    /// The lines of a rules file that would settle it. There may be none.
    pub fn rules(&self) -> String {
        self.cure.to_string().trim_start().into()
    }

    pub(super) fn cured_by(self, cure: Cure) -> Self {
        Self { cure, ..self }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)?;
        if self.cure.is_empty() {
            return Ok(());
        }
        write!(
            f,
            "\nTo settle it, put these lines in surefoot.toml beside the level, and check each \
             GUESS with `check --png`. If the file has one of the headings already, add to that.{}",
            self.cure
        )
    }
}

impl std::error::Error for ImportError {}

pub(super) type Result<T> = std::result::Result<T, ImportError>;

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// Something was inferred or chosen.
    Note,
    /// The level plays, but something in the file was left out or changed.
    Warning,
}

/// Something that the level's designer should know.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// What it is about.
    pub place: Place,
    /// What was found.
    pub message: String,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", self.severity, self.place, self.message)
    }
}

/// Where in a level something is, as the start of a message: its layer, and the first of its cells.
pub(crate) fn whereabouts(layer: Option<&str>, [column, row]: [i32; 2], count: usize) -> String {
    let layer = layer.map_or(String::new(), |name| format!("layer {name:?}, "));
    let others = match count {
        0 | 1 => String::new(),
        _ => format!(" and {} more", count - 1),
    };
    format!("{layer}cell ({column}, {row}){others}")
}

/// One thing that is said, with each place and level of which it is true.
struct Remark {
    severity: Severity,
    message: String,
    occasions: Numbering<(Place, Option<String>)>,
}

/// Gathers each finding, and each file that the result depends on, once.
#[derive(Default)]
pub(crate) struct Report {
    pub files: Vec<PathBuf>,
    /// The level that findings are now about, if the file has several.
    pub(super) level: Option<String>,
    remarks: Vec<Remark>,
    indices: HashMap<String, usize>,
}

impl Report {
    pub(super) fn note(&mut self, place: &Place, message: impl Into<String>) {
        self.add(Severity::Note, place, message.into());
    }

    pub(super) fn warn(&mut self, place: &Place, message: impl Into<String>) {
        self.add(Severity::Warning, place, message.into());
    }

    pub(super) fn depend_on(&mut self, file: &Path) {
        if !self.files.iter().any(|known| known == file) {
            self.files.push(file.into());
        }
    }

    fn add(&mut self, severity: Severity, place: &Place, message: String) {
        let index = *self.indices.entry(message).or_insert_with_key(|message| {
            self.remarks.push(Remark {
                severity,
                message: message.clone(),
                occasions: Numbering::default(),
            });
            self.remarks.len() - 1
        });
        let occasion = (place.clone(), self.level.clone());
        self.remarks[index].occasions.number(occasion);
    }

    /// The findings that bear on the level `only`, or on any, with like ones counted and not listed.
    pub(crate) fn findings(&self, only: Option<&str>) -> Vec<Finding> {
        let all = Vec::from_iter(self.remarks.iter().filter_map(|it| it.finding(only)));
        let (mut counts, mut listed) = (HashMap::new(), Vec::new());
        for finding in &all {
            let count = counts.entry(finding.severity).or_insert(0);
            *count += 1;
            if *count <= MOST_FINDINGS {
                listed.push(finding.clone());
            } else if *count == MOST_FINDINGS + 1 {
                let alike = all.iter().filter(|it| it.severity == finding.severity);
                listed.push(Finding {
                    message: format!("{} more are not listed", alike.count() - MOST_FINDINGS),
                    ..finding.clone()
                });
            }
        }
        listed
    }
}

impl Remark {
    fn finding(&self, only: Option<&str>) -> Option<Finding> {
        let is_wanted = |level: Option<&str>| level.zip(only).is_none_or(|(a, b)| a == b);
        let mut occasions = self
            .occasions
            .values
            .iter()
            .filter(|it| is_wanted(it.1.as_deref()));
        let (place, level) = occasions.next()?;
        let level = level.as_ref().map(|name| format!("level {name:?}: "));
        let mut message = level.unwrap_or_default() + &self.message;
        if let others @ 1.. = occasions.count() {
            message += &format!(" (and {others} more like it)");
        }
        Some(Finding {
            severity: self.severity,
            place: place.clone(),
            message,
        })
    }
}
