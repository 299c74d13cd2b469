//! Writes map properties into a rules file, and leaves the rest of it as it was.

use std::path::Path;

use surefoot::Fx;
use toml_edit::{Item, Table, TableLike, Value};

use super::entry::{Toml, read_text};
use super::{fold, parse};
use crate::import::properties::{map_names, to_fx};
use crate::{Error, write_atomically};

/// Sets tuning or other map properties in the rules file at `path`, for the named `level` or for
/// all. The file is made if there is none. Its comments and other rules are kept.
///
/// # Errors
/// If the file is not a valid rules file, or cannot be written. It is then left as it was.
pub fn save_properties(
    path: &Path,
    level: Option<&str>,
    values: &[(&str, Fx)],
) -> Result<(), Error> {
    let before = match path.exists() {
        true => read_text(path).map_err(Error::new)?,
        false => String::new(),
    };
    parse::rules(path, &before).map_err(Error::new)?;
    let toml = Toml::parse(path, &before).map_err(Error::new)?;
    let mut document = toml.document.into_mut();
    // With no table to belong to, a comment would be pushed below the first that is added.
    let lone_comments = match document.is_empty() {
        true => std::mem::take(&mut document).to_string(),
        false => String::new(),
    };
    let mut section: &mut dyn TableLike = document.as_table_mut();
    if let Some(level) = level {
        section = table(table(section, "levels"), level);
    }
    for &(name, value) in values {
        let holds_it = |heading: &&str| {
            let held =
                spelling(section, heading).and_then(|key| section.get(&key)?.as_table_like());
            held.is_some_and(|table| spelling(table, name).is_some())
        };
        let usual = if map_names().contains(&name) {
            "tuning"
        } else {
            "map"
        };
        let heading = ["tuning", "map"]
            .into_iter()
            .find(holds_it)
            .unwrap_or(usual);
        let table = table(section, heading);
        let key = spelling(table, name).unwrap_or(name.into());
        let item = table.entry(&key).or_insert(Item::None);
        let mut number = shortest(value);
        if let Some(old) = item.as_value() {
            *number.decor_mut() = old.decor().clone();
        }
        *item = number.into();
    }
    let mut after = lone_comments
        .lines()
        .map(|line| format!("{line}\n"))
        .collect::<String>();
    after += &document.to_string();
    if before.contains("\r\n") {
        after = after.replace('\n', "\r\n");
    }
    parse::rules(path, &after).map_err(Error::new)?;
    write_atomically(path, after.as_bytes())
}

/// How a table spells a key, if it has it.
fn spelling(table: &dyn TableLike, name: &str) -> Option<String> {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| fold(key) == fold(name)).map(Into::into)
}

fn table<'a>(parent: &'a mut dyn TableLike, name: &str) -> &'a mut dyn TableLike {
    let key = spelling(parent, name).unwrap_or(name.into());
    if !parent.contains_key(&key) {
        let mut empty = Table::new();
        empty.set_implicit(true);
        parent.insert(&key, empty.into());
    }
    let item = parent.get_mut(&key).and_then(Item::as_table_like_mut);
    item.expect("the file was read as rules, in which this is a table")
}

/// The number with the fewest digits that is read back as `value`.
fn shortest(value: Fx) -> Value {
    let exact: f64 = value.to_fixed().to_num();
    let texts = (0..=5).map(|digits| format!("{exact:.digits$}"));
    let mut texts = texts.filter(|text| text.parse().ok().and_then(to_fx) == Some(value));
    let shortest = texts.next().and_then(|text| text.parse().ok());
    shortest.unwrap_or(exact.into())
}
