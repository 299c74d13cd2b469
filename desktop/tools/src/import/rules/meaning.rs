//! The right-hand side of a rule: what something is.

use heck::ToSnakeCase;

use super::cure::UNKNOWN;
use super::entry::Entry;
use super::shapes::Shape;
use super::{fold, set_property};
use crate::import::document::{Label, Property};
use crate::import::properties;
use crate::import::report::Result;
use crate::import::vocabulary::{self, NO_ROLE, ROLE_WORDS, Words};

/// The keys of a rule that is written as a table, beside the properties of its role.
pub(super) const KEYS: [&str; 5] = ["role", "object", "slope", "shape", "properties"];

pub(super) struct Meaning {
    /// The word of the vocabulary, or the game's own class, that it stands for.
    pub class: String,
    pub is_object: bool,
    pub shape: Option<Shape>,
    properties: Vec<Property>,
}

impl Meaning {
    pub(super) fn read(entry: &Entry) -> Result<Self> {
        let mut meaning = Self {
            class: String::new(),
            is_object: false,
            shape: None,
            properties: Vec::new(),
        };
        if !entry.item.is_table_like() {
            return meaning.read_role(entry).map(|()| meaning);
        }
        let mut entries = entry.entries()?;
        // The role says which properties there can be.
        entries.sort_by_key(|entry| !["role", "object"].contains(&&*entry.name.folded));
        for entry in &entries {
            let mut keys = KEYS.to_vec();
            keys.extend(properties::names_on(&meaning.class));
            match entry.key_among(&keys)? {
                "role" | "object" if !meaning.class.is_empty() => {
                    return Err(entry.fault("left out: a rule has a role or an object, not both"));
                }
                "role" => meaning.read_role(entry)?,
                "object" => meaning.read_object(entry)?,
                "slope" => meaning.shape = Some(Shape::read_slope(entry)?),
                "shape" => meaning.shape = Some(Shape::read(entry)?),
                "properties" => {
                    for entry in entry.entries()? {
                        meaning.properties.push(entry.to_property()?);
                    }
                }
                _ => meaning.properties.push(entry.to_property()?),
            }
        }
        if meaning.class.is_empty() {
            let must = "given a role, as in { role = \"solid\" }";
            meaning.shape.ok_or_else(|| entry.fault(must))?;
            meaning.class = "solid".into();
        }
        Ok(meaning)
    }

    fn read_role(&mut self, entry: &Entry) -> Result<()> {
        let slopes = Shape::SLOPES.map(|(word, _)| word);
        let classes = vocabulary::class_names();
        let text = entry.item.as_str().unwrap_or_default();
        if text == UNKNOWN {
            return Err(entry.fault("given one of the words after it, in place of \"?\""));
        } else if entry.item.is_array() {
            return Err(entry.fault("a name with its role after it, as in Foreground = \"solid\""));
        }
        let word = match vocabulary::role_word(&fold(text)) {
            Some(word) => word,
            None => entry.word_among(&[&ROLE_WORDS[..], &["none"], &slopes, &classes].concat())?,
        };
        let slope = Shape::SLOPES.iter().find(|(slope, _)| *slope == word);
        self.shape = slope.map(|&(_, shape)| shape);
        self.is_object = classes.contains(&word);
        self.class = match word {
            "none" => NO_ROLE,
            _ if slope.is_some() => "solid",
            _ => word,
        }
        .into();
        Ok(())
    }

    fn read_object(&mut self, entry: &Entry) -> Result<()> {
        let class = entry.item.as_str().unwrap_or_default().to_snake_case();
        if class.is_empty() || Words::of(&class).is_fixture() {
            return Err(entry.fault("a class of the game's, with no word for terrain in it"));
        }
        self.class = Words::of(&class).class().map_or(class, Into::into);
        self.is_object = true;
        // Or else it would take the role of a layer that collides.
        self.properties.push(Property {
            name: "collides".into(),
            value: "false".into(),
            place: entry.name.place.clone(),
        });
        Ok(())
    }

    /// Makes a label say this, and nothing against it.
    pub(super) fn write_on(&self, label: &mut Label) {
        label.class.clone_from(&self.class);
        // A lift's `one_way` is the game's to read.
        if !self.is_object || Words::of(&self.class).class().is_none() {
            (label.properties).retain(|property| vocabulary::claim(property).is_none());
        }
        for property in &self.properties {
            set_property(&mut label.properties, property);
        }
    }
}
