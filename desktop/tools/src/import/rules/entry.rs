//! The keys and values of a TOML file, each with its line.

use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, Item, TableLike, Value};

use super::{Name, advice, fold};
use crate::import::document::Property;
use crate::import::limits;
use crate::import::properties::either;
use crate::import::report::{ImportError, Place, Result};
use crate::import::source::{self, Source};

pub(super) fn read_text(path: &Path) -> Result<String> {
    crate::files::read_text(path, limits::RULES_MEBIBYTES)
        .map_err(|cause| Place::file(path).error(format!("cannot read these rules: {cause}")))
}

/// A file that is valid TOML.
pub(super) struct Toml {
    pub document: Document<String>,
    source: Source,
}

impl Toml {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Text that is copied from a web page often has no-break spaces.
        let source = Source::new(path, text.replace('\u{a0}', " "));
        match Document::parse(source.text().to_owned()) {
            Ok(document) => Ok(Self { document, source }),
            Err(error) => {
                let place = place(&source, error.span());
                let line = place
                    .line
                    .and_then(|line| source.text().lines().nth(line - 1));
                Err(place.error(format!(
                    "this is not valid TOML ({}): {}\nA rule looks like \"Tile Layer 1\" = \
                     \"solid\", with straight quotes, and each [heading] and key may come only once",
                    error.message().trim().replace('\n', "; "),
                    source::excerpt(line.unwrap_or_default())
                )))
            }
        }
    }

    pub(super) fn entries(&self) -> Result<Vec<Entry<'_>>> {
        entries(self.document.as_table(), &self.source)
    }
}

fn place(source: &Source, span: Option<Range<usize>>) -> Place {
    span.map_or(source.file.clone(), |span| source.place_at(span.start))
}

/// A key and its value.
pub(super) struct Entry<'a> {
    pub name: Name,
    pub item: &'a Item,
    source: &'a Source,
}

fn entries<'a>(table: &'a dyn TableLike, source: &'a Source) -> Result<Vec<Entry<'a>>> {
    let entry = |(key, item): (&str, &'a Item)| {
        let place = place(source, table.key(key).and_then(|key| key.span()));
        if key.contains(char::REPLACEMENT_CHARACTER) {
            return Err(place.error("this line is not UTF-8; save the file as UTF-8"));
        }
        let name = Name {
            written: key.into(),
            folded: fold(key),
            place,
        };
        Ok(Entry { name, item, source })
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
        entries(table.ok_or_else(heading)?, self.source)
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
