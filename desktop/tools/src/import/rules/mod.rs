//! The rules file, `surefoot.toml`, which says what a level's own names and tiles mean.
//!
//! Rules decide nothing themselves. `restate` writes them onto the document as the classes,
//! properties and shapes that a designer could have drawn, and the one vocabulary then reads those.

mod cure;
mod entry;
mod markers;
mod meaning;
mod parse;
mod restate;
mod save;
mod shapes;
mod unused;

use std::cell::Cell;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

pub(super) use self::cure::{Cure, id_ranges, quoted};
use self::markers::Marker;
use self::meaning::Meaning;
use self::restate::Restater;
pub use self::save::save_properties;
use super::document::{Document, Property};
use super::objects;
use super::report::{Place, Report, Result};

const FILE_NAME: &str = "surefoot.toml";

/// A rules file, as it bears on one level file.
#[derive(Default)]
pub(super) struct Rules {
    /// Where it is, or would be.
    pub path: PathBuf,
    shared: Section,
    levels: Vec<(Name, Section)>,
    /// The level file's own names, with its extension and without.
    file_names: Vec<String>,
    /// The same, for the files beside it and beside the rules.
    neighbours: Vec<String>,
    /// Whether some of those are levels, for which a shared rule may be meant.
    has_other_levels: bool,
}

/// The rules for every level, or for one.
#[derive(Default)]
struct Section {
    start: Option<Marker>,
    goal: Option<Marker>,
    scale: Option<i32>,
    properties: Vec<Property>,
    rules: Vec<Rule>,
}

struct Rule {
    /// Its key.
    name: Name,
    subject: Subject,
    meaning: Meaning,
    is_used: Cell<bool>,
}

/// A key of the rules file.
#[derive(Clone)]
struct Name {
    written: String,
    folded: String,
    place: Place,
}

/// What a rule's key names.
enum Subject {
    Layer,
    Class,
    /// A property's folded name and, if the rule gives one, value.
    Property(String, Option<String>),
    /// Tile ids, in the named tileset or in any.
    Tiles(Option<Name>, Vec<RangeInclusive<u32>>),
    /// IntGrid values, in the named layer or in any. With no numbers, the key is a value's name.
    Values(Option<Name>, Vec<RangeInclusive<u32>>),
}

/// A name without the differences of case, spacing and encoding that mean nothing to a designer.
fn fold(name: &str) -> String {
    let letters = name.nfc().flat_map(char::to_lowercase);
    letters
        .filter(|&letter| !letter.is_whitespace() && !"_-".contains(letter))
        .collect()
}

fn files_beside(file: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(file.with_file_name(".")).into_iter().flatten();
    let path = |entry: fs::DirEntry| file.with_file_name(entry.file_name());
    entries.flatten().map(path).collect()
}

/// The rules file of a level that is given none. It need not exist.
fn beside(level: &Path) -> PathBuf {
    let is_it = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(FILE_NAME))
    };
    // The greatest is the one in lower case.
    let found = files_beside(level).into_iter().filter(is_it).max();
    found.unwrap_or_else(|| level.with_file_name(FILE_NAME))
}

impl Rules {
    /// Reads the `chosen` file, or else the one beside `level` if there is one.
    pub(super) fn read(level: &Path, chosen: Option<&Path>, report: &mut Report) -> Result<Self> {
        let path = chosen.map_or_else(|| beside(level), Path::to_owned);
        report.depend_on(&path);
        if chosen.is_none() && !path.exists() {
            return Ok(Self {
                path,
                ..Self::default()
            });
        }
        let names = |path: &Path| {
            [path.file_stem(), path.file_name()]
                .map(|name| fold(&name.unwrap_or_default().to_string_lossy()))
        };
        let text = entry::read_text(&path)?;
        cure::warn_of_guesses(&path, &text, report);
        let others = files_beside(level);
        let is_other_level = |other: &PathBuf| {
            other.extension() == level.extension() && other.file_name() != level.file_name()
        };
        Ok(Self {
            path: path.clone(),
            file_names: names(level).into(),
            has_other_levels: others.iter().any(is_other_level),
            neighbours: (others.iter().chain(&files_beside(&path)))
                .flat_map(|path| names(path))
                .collect(),
            ..parse::rules(&path, &text)?
        })
    }

    /// The sections that bear on a level, the most particular first.
    fn sections(&self, level: &str) -> Vec<&Section> {
        let mut sections = self.own_sections(level);
        sections.extend(self.file_sections());
        sections
    }

    fn own_sections(&self, level: &str) -> Vec<&Section> {
        let level = fold(level);
        let own = self.levels.iter().filter(|(name, _)| name.folded == level);
        own.map(|(_, section)| section).collect()
    }

    fn file_sections(&self) -> Vec<&Section> {
        let own = (self.levels.iter()).filter(|(name, _)| self.file_names.contains(&name.folded));
        own.map(|(_, section)| section)
            .chain([&self.shared])
            .collect()
    }

    /// The size on screen of a cell's longer side, if a rule gives it.
    pub(super) fn scale(&self, level: &str) -> Option<i32> {
        self.sections(level).iter().find_map(|it| it.scale)
    }

    /// Writes the rules onto a file's levels, and makes objects of the tiles that stand for them.
    pub(super) fn apply(&self, documents: &mut [Document], report: &mut Report) -> Result<()> {
        let known = unused::Known::in_documents(documents);
        for document in documents.iter_mut() {
            let sections = self.sections(&document.name);
            for property in sections.iter().rev().flat_map(|it| &it.properties) {
                set_property(&mut document.properties, property);
            }
            let rules = sections.iter().map(|it| &it.rules[..]).collect();
            let object_tiles = Restater(rules).restate(document, report)?;
            objects::take_from_tile_layers(document, &object_tiles)?;
        }
        // A position means something in only one of a file's levels: the one that is played first.
        let first = documents.iter().position(objects::has_start).unwrap_or(0);
        for (index, document) in documents.iter_mut().enumerate() {
            let sections = match index == first {
                true => self.sections(&document.name),
                false => self.own_sections(&document.name),
            };
            let start = sections.iter().find_map(|it| it.start.as_ref());
            let goal = sections.iter().find_map(|it| it.goal.as_ref());
            for marker in start.into_iter().chain(goal) {
                marker.replace_those_in(document);
            }
        }
        self.report_unused(documents, &known, report);
        Ok(())
    }
}

/// Adds a property, in place of any with its name.
fn set_property(properties: &mut Vec<Property>, property: &Property) {
    let name = fold(&property.name);
    properties.retain(|other| fold(&other.name) != name);
    properties.push(property.clone());
}

/// Which of the `known` names was meant, as the end of a message, if one is near.
fn advice(name: &Name, known: &[&str]) -> String {
    let distance = |known: &str| strsim::damerau_levenshtein(&name.folded, &fold(known));
    let is_near = |known: &&&str| {
        !known.is_empty() && (1..=(known.len() / 4).clamp(1, 3)).contains(&distance(known))
    };
    let meant = known
        .iter()
        .filter(is_near)
        .min_by_key(|known| distance(known));
    meant.map_or(String::new(), |it| format!("; did you mean {it:?}?"))
}
