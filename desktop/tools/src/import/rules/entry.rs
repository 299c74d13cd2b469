//! The keys and values of a TOML file, each with its line.

use std::path::Path;

use toml_edit::{Document, Item, TableLike, Value};

use super::{Name, advice, fold};
use crate::import::document::Property;
use crate::import::properties::either;
use crate::import::report::{ImportError, Place, Result};

/// A file's text, from UTF-8 or the UTF-16 that its byte order mark names.
pub(super) fn read_text(path: &Path) -> Result<String> {
    let bytes = crate::files::read_bytes(path).map_err(|cause| Place::file(path).error(cause))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A file that is valid TOML.
pub(super) struct Source {
    pub document: Document<String>,
    lines: Lines,
}

struct Lines {
    file: Place,
    starts: Vec<usize>,
}

impl Lines {
    fn place(&self, span: Option<std::ops::Range<usize>>) -> Place {
        let line = span.map(|span| self.starts.partition_point(|&start| start <= span.start) + 1);
        Place {
            line,
            ..self.file.clone()
        }
    }
}

impl Source {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Text that is copied from a web page often has no-break spaces.
        let text = text.replace('\u{a0}', " ");
        let lines = Lines {
            file: Place::file(path),
            starts: text.match_indices('\n').map(|(at, _)| at + 1).collect(),
        };
        match Document::parse(text.clone()) {
            Ok(document) => Ok(Self { document, lines }),
            Err(error) => {
                let place = lines.place(error.span());
                let line = place.line.and_then(|line| text.lines().nth(line - 1));
                let line: String = line.unwrap_or_default().trim().chars().take(80).collect();
                Err(place.error(format!(
                    "this is not valid TOML ({}): {line}\nA rule looks like \"Tile Layer 1\" = \
                     \"solid\", with straight quotes, and each [heading] and key may come only once",
                    error.message().trim().replace('\n', "; ")
                )))
            }
        }
    }

    pub(super) fn entries(&self) -> Result<Vec<Entry<'_>>> {
        entries(self.document.as_table(), &self.lines)
    }
}

/// A key and its value.
pub(super) struct Entry<'a> {
    pub name: Name,
    pub item: &'a Item,
    lines: &'a Lines,
}

fn entries<'a>(table: &'a dyn TableLike, lines: &'a Lines) -> Result<Vec<Entry<'a>>> {
    let entry = |(key, item): (&str, &'a Item)| {
        let place = lines.place(table.key(key).and_then(|key| key.span()));
        if key.contains(char::REPLACEMENT_CHARACTER) {
            return Err(place.error("this line is not UTF-8; save the file as UTF-8"));
        }
        let name = Name {
            written: key.into(),
            folded: fold(key),
            place,
        };
        Ok(Entry { name, item, lines })
    };
    table.iter().map(entry).collect()
}

impl<'a> Entry<'a> {
    /// The error for a value that is not as it `must` be.
    pub(super) fn fault(&self, must: &str) -> ImportError {
        let Name { written, place, .. } = &self.name;
        place.error(format!("{written:?} must be {must}"))
    }

    pub(super) fn entries(&self) -> Result<Vec<Entry<'a>>> {
        let table = self.item.as_table_like();
        let heading = || self.fault("a heading in square brackets, with its rules below it");
        entries(table.ok_or_else(heading)?, self.lines)
    }

    /// The one of `known` that the key is.
    pub(super) fn key_among(&self, known: &[&'static str]) -> Result<&'static str> {
        among(&self.name, "key", known)
    }

    /// The one of `known` that the value is.
    pub(super) fn word_among(&self, known: &[&'static str]) -> Result<&'static str> {
        let word = self.item.as_str();
        let word = word.ok_or_else(|| self.fault(&format!("a word, such as {:?}", known[0])))?;
        let name = Name {
            written: word.into(),
            folded: fold(word),
            place: self.name.place.clone(),
        };
        among(&name, "word", known)
    }

    /// The numbers of an array, if it holds only numbers.
    pub(super) fn numbers(&self) -> Option<Vec<f64>> {
        let number = |value: &Value| value.as_float().or(value.as_integer().map(|it| it as f64));
        let values = self.item.as_array()?.iter();
        values
            .map(|value| number(value).filter(|it| it.is_finite()))
            .collect()
    }

    /// The entry as an editor would have stored it.
    pub(super) fn to_property(&self) -> Result<Property> {
        let value = match self.item.as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Float(number)) => number.value().to_string(),
            Some(Value::Boolean(switch)) => switch.value().to_string(),
            _ => return Err(self.fault("a number, a word, true or false")),
        };
        Ok(Property {
            name: self.name.written.clone(),
            value,
            place: self.name.place.clone(),
        })
    }
}

fn among(name: &Name, kind: &str, known: &[&'static str]) -> Result<&'static str> {
    let found = known.iter().find(|known| fold(known) == name.folded);
    found.copied().ok_or_else(|| {
        let advice = match advice(name, known) {
            advice if advice.is_empty() => format!("; here it can be {}", either(known)),
            advice => advice,
        };
        let message = format!("unknown {kind} {:?}{advice}", name.written);
        name.place.error(message)
    })
}
