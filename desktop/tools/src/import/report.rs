//! What an import tells its user: where things are, what stopped it, and what it inferred.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file, and a line in it when one is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The file, as it was reached from the path given to the importer.
    pub file: Arc<Path>,
    /// The line, counted from 1.
    pub line: Option<usize>,
}

impl Place {
    pub(super) fn file(file: &Path) -> Self {
        Self {
            file: file.into(),
            line: None,
        }
    }

    pub(super) fn error(&self, message: impl Into<String>) -> ImportError {
        ImportError {
            place: self.clone(),
            message: message.into(),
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
    /// The cause and, where there is one, the cure.
    pub message: String,
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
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

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = match self.severity {
            Severity::Note => "note",
            Severity::Warning => "warning",
        };
        write!(f, "{severity}: {}: {}", self.place, self.message)
    }
}

/// Gathers each finding, and each file that the result depends on, once.
#[derive(Default)]
pub(super) struct Report {
    pub findings: Vec<Finding>,
    pub files: Vec<PathBuf>,
    seen: HashSet<Finding>,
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
        let finding = Finding {
            severity,
            place: place.clone(),
            message,
        };
        if self.seen.insert(finding.clone()) {
            self.findings.push(finding);
        }
    }
}
