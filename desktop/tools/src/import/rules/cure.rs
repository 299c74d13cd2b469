//! The lines of a rules file that would settle a doubt.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use toml_edit::Key;

use crate::import::report::{Place, Report};

/// The most lines that are offered under one heading.
const MOST_LINES: usize = 24;

/// Follows a rule that is printed as a guess. It is warned of until the designer removes this.
const GUESS: &str = "# GUESS";
/// Stands for a value that nothing in the file hints at. It is refused.
pub(super) const UNKNOWN: &str = "?";

/// Lines by their heading. One with no heading belongs at the top of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::import) struct Cure(Vec<(String, Vec<String>)>);

impl Cure {
    pub(in crate::import) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a rule that is a guess, and a remark on what else it could say.
    pub(in crate::import) fn rule(
        self,
        heading: &str,
        key: &str,
        value: &str,
        remark: &str,
    ) -> Self {
        self.line(
            heading,
            format!("{} = {value}  {GUESS}: {remark}", quoted(key)),
        )
    }

    /// Adds a rule that cannot be used until the designer picks one of the `choices`.
    pub(in crate::import) fn question(self, heading: &str, key: &str, choices: &str) -> Self {
        self.line(
            heading,
            format!("{} = {UNKNOWN:?}  # CHOOSE: {choices}", quoted(key)),
        )
    }

    /// Adds a rule that is a comment, for the user to choose instead.
    pub(in crate::import) fn offer(self, heading: &str, key: &str, value: &str) -> Self {
        self.line(heading, format!("# {} = {value}", quoted(key)))
    }

    pub(in crate::import) fn and(self, other: Self) -> Self {
        other.0.into_iter().fold(self, |cure, (heading, lines)| {
            (lines.into_iter()).fold(cure, |cure, line| cure.line(&heading, line))
        })
    }

    /// TOML allows a key only once, so the first line for each is kept.
    fn line(mut self, heading: &str, line: String) -> Self {
        let has_key = |other: &String| other.split(" = ").next() == line.split(" = ").next();
        match self.0.iter_mut().find(|(other, _)| other == heading) {
            Some((_, lines)) if lines.len() == MOST_LINES || lines.iter().any(has_key) => {}
            Some((_, lines)) => lines.push(line),
            None => self.0.push((heading.into(), vec![line])),
        }
        self
    }
}

impl fmt::Display for Cure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, lines) in &self.0 {
            writeln!(f)?;
            if !heading.is_empty() {
                let is_offer = lines.iter().all(|line| line.starts_with('#'));
                write!(f, "\n{}[{heading}]", if is_offer { "# " } else { "" })?;
            }
            lines.iter().try_for_each(|line| write!(f, "\n{line}"))?;
        }
        Ok(())
    }
}

pub(super) fn warn_of_guesses(path: &Path, text: &str, report: &mut Report) {
    for (number, line) in (1..).zip(text.lines()) {
        let rule = line.split_once(GUESS).map_or("", |(rule, _)| rule.trim());
        if !rule.is_empty() && !rule.starts_with('#') {
            let place = Place {
                line: Some(number),
                ..Place::file(path)
            };
            let message =
                format!("{rule} is only a guess; once it is right, remove the word GUESS");
            report.warn(&place, message);
        }
    }
}

/// Any text as a TOML key, on one line.
pub(in crate::import) fn quoted(text: &str) -> String {
    Key::new(text).to_string()
}

/// A list such as "0-3, 20".
pub(in crate::import) fn id_ranges(ids: BTreeSet<u32>) -> String {
    let ids = Vec::from_iter(ids);
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(ids.chunk_by(|a, b| a + 1 == *b).map(range)).join(", ")
}
