//! Reads the sections and tables of a rules file.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;

use surefoot_kit::format::MAX_ART_TILE;

use super::entry::{Entry, Toml};
use super::markers::Marker;
use super::meaning::{self, Meaning};
use super::{Name, Rule, Rules, Section, Subject, fold};
use crate::import::properties::map_names;
use crate::import::report::Result;

/// The newest version of the format. A file that gives none is of version 1.
const VERSION: i64 = 1;

/// The keys of a section, then those that only the whole file has.
const KEYS: [&str; 13] = [
    "start",
    "goal",
    "scale",
    "layers",
    "classes",
    "entities",
    "properties",
    "tiles",
    "intgrid",
    "tuning",
    "map",
    "levels",
    "version",
];
const SECTION_KEYS: &[&str] = KEYS.split_at(11).0;

pub(super) fn rules(path: &Path, text: &str) -> Result<Rules> {
    let toml = Toml::parse(path, text)?;
    let entries = toml.entries()?;
    // A later version's keys are unknown here, so its number is the first thing to tell of.
    for entry in entries.iter().filter(|it| it.name.folded == "version") {
        if !matches!(entry.item.as_integer(), Some(1..=VERSION)) {
            let must = format!("{VERSION}: a later version needs a newer release of Surefoot");
            return Err(entry.fault(&must));
        }
    }
    let mut rules = Rules::default();
    for entry in entries {
        match key(&entry, &KEYS)? {
            "version" => {}
            "levels" => {
                for level in entry.entries()? {
                    let mut section = Section::default();
                    for entry in level.entries()? {
                        section.read(key(&entry, SECTION_KEYS)?, &entry)?;
                    }
                    rules.levels.push((level.name, section));
                }
            }
            key => rules.shared.read(key, &entry)?,
        }
    }
    Ok(rules)
}

fn key(entry: &Entry, known: &[&'static str]) -> Result<&'static str> {
    match entry.key_among(&map_names()) {
        Ok(_) => Err(entry.fault("under the heading [tuning]")),
        Err(_) => entry.key_among(known),
    }
}

impl Section {
    fn read(&mut self, key: &'static str, entry: &Entry) -> Result<()> {
        match key {
            "start" => self.start = Some(Marker::read(key, entry)?),
            "goal" => self.goal = Some(Marker::read(key, entry)?),
            "scale" => {
                let range = 1..=i64::from(MAX_ART_TILE);
                let scale = entry.item.as_integer().filter(|it| range.contains(it));
                let must = format!("a cell's size on screen, from 1 to {MAX_ART_TILE} px");
                self.scale = Some(scale.ok_or_else(|| entry.fault(&must))? as i32);
            }
            "tuning" | "map" => {
                for entry in entry.entries()? {
                    refuse_stray(&entry)?;
                    if key == "tuning" {
                        entry.key_among(&map_names())?;
                    }
                    self.properties.push(entry.to_property()?);
                }
            }
            _ => self.read_rules(key, entry, None)?,
        }
        Ok(())
    }

    /// Reads a table of rules, which is `within` a tileset or an IntGrid layer if it is nested.
    fn read_rules(&mut self, key: &str, table: &Entry, within: Option<&Name>) -> Result<()> {
        let mut lines = HashMap::new();
        for entry in table.entries()? {
            refuse_stray(&entry)?;
            let name = entry.name.clone();
            let subject = match key {
                "layers" => Subject::Layer,
                "classes" | "entities" => Subject::Class,
                "properties" => match name.written.split_once('=') {
                    Some((name, value)) => Subject::Property(fold(name), Some(fold(value))),
                    None => Subject::Property(name.folded.clone(), None),
                },
                _ if within.is_none() && is_group(&entry) => {
                    self.read_rules(key, &entry, Some(&name))?;
                    continue;
                }
                "tiles" => {
                    let must = "tile ids, as in 7 = \"ladder\" or \"0-3, 20\" = \"solid\"";
                    let ids = ids(&name.written).ok_or_else(|| entry.fault(must))?;
                    Subject::Tiles(within.cloned(), ids)
                }
                _ => Subject::Values(within.cloned(), ids(&name.written).unwrap_or_default()),
            };
            if ids(&name.written).is_none()
                && let Some(line) = lines.insert(name.folded.clone(), name.place.line)
            {
                let line = line.unwrap_or_default();
                return Err(entry.fault(&format!("given one rule, but line {line} has another")));
            }
            self.rules.push(Rule {
                name,
                subject,
                meaning: Meaning::read(&entry)?,
                is_used: Cell::new(false),
            });
        }
        Ok(())
    }
}

/// A line that is added at the end of a file falls under its last heading, meant or not.
fn refuse_stray(entry: &Entry) -> Result<()> {
    let is_stray = match &*entry.name.folded {
        "start" | "goal" => entry.numbers().is_some(),
        "scale" => entry.item.is_integer(),
        _ => false,
    };
    match is_stray {
        true => Err(entry.fault("above the first heading, or just below one like [levels.NAME]")),
        false => Ok(()),
    }
}

/// Whether an entry holds the rules of one tileset or layer, and is not itself a rule.
fn is_group(entry: &Entry) -> bool {
    entry.item.as_table_like().is_some_and(|table| {
        let mut keys = table.iter().map(|(key, _)| key);
        match ids(&entry.name.written) {
            Some(_) => keys.all(|key| ids(key).is_some()),
            None => !keys.any(|key| meaning::KEYS.contains(&&*fold(key))),
        }
    })
}

/// Reads a list such as "0-3, 20".
fn ids(list: &str) -> Option<Vec<RangeInclusive<u32>>> {
    let range = |part: &str| {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
        (!range.is_empty()).then_some(range)
    };
    list.split(',').map(range).collect()
}
