//! The custom types of the Tiled project that a map is in.
//!
//! A map holds only the members of a class that differ from their defaults, and may hold an enum
//! as a number. The defaults and the names are in the project's file.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use crate::import::document::Property;
use crate::import::report::{Place, Report, Result};
use crate::import::source::Source;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Project {
    folders: Vec<PathBuf>,
    property_types: Vec<CustomType>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CustomType {
    name: String,
    members: Vec<Member>,
    values: Vec<String>,
    storage_type: String,
    values_as_flags: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Member {
    name: String,
    value: Value,
    property_type: String,
}

impl Project {
    /// The nearest project, in the map's folder or above, that lists a folder holding the map.
    pub(super) fn around(map: &Path, report: &mut Report) -> Result<Self> {
        let Ok(map) = map.canonicalize() else {
            return Ok(Self::default());
        };
        for folder in map.ancestors().skip(1) {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut files: Vec<PathBuf> = (entries.map(|entry| entry.path()))
                .filter(|path| path.extension().is_some_and(|end| end == "tiled-project"))
                .collect();
            files.sort();
            for file in files {
                let source = Source::read(&file, "project", &Place::file(&file), report)?;
                let project: Self = source.json(source.text())?;
                let holds_map = |listed: &PathBuf| {
                    folder
                        .join(listed)
                        .canonicalize()
                        .is_ok_and(|it| map.starts_with(it))
                };
                if project.folders.is_empty() || project.folders.iter().any(holds_map) {
                    return Ok(project);
                }
            }
        }
        Ok(Self::default())
    }

    fn find(&self, name: &str) -> Option<&CustomType> {
        self.property_types
            .iter()
            .find(|custom| custom.name == name)
    }

    /// A property's value, with an enum's number turned into its name or names.
    pub(super) fn spell(&self, custom_type: &str, value: &str) -> String {
        let custom = self.find(custom_type).filter(|it| it.storage_type == "int");
        let Some((custom, number)) = custom.zip(value.parse::<u32>().ok()) else {
            return value.into();
        };
        let is_chosen = |index: u32| match custom.values_as_flags {
            true => number.checked_shr(index).is_some_and(|bits| bits & 1 == 1),
            false => index == number,
        };
        let chosen = (0..)
            .zip(&custom.values)
            .filter(|&(index, _)| is_chosen(index));
        chosen
            .map(|(_, name)| &**name)
            .collect::<Vec<_>>()
            .join(",")
    }

    /// Adds the members of `classes`, and of the classes within them, that `found` lacks.
    pub(super) fn add_defaults<'a>(
        &'a self,
        mut classes: Vec<&'a str>,
        found: &mut Vec<Property>,
        place: &Place,
    ) {
        let mut next = 0;
        while let Some(&class) = classes.get(next) {
            next += 1;
            for member in self.find(class).iter().flat_map(|class| &class.members) {
                self.add(
                    &member.name,
                    &member.property_type,
                    &member.value,
                    found,
                    place,
                );
                if member.value.is_object() && !classes.contains(&&*member.property_type) {
                    classes.push(&member.property_type);
                }
            }
        }
    }

    fn add(
        &self,
        name: &str,
        custom_type: &str,
        value: &Value,
        found: &mut Vec<Property>,
        place: &Place,
    ) {
        let value = match value {
            Value::Object(members) => {
                return members
                    .iter()
                    .for_each(|(name, value)| self.add(name, "", value, found, place));
            }
            Value::String(text) => text.clone(),
            other => self.spell(custom_type, &other.to_string()),
        };
        if !value.is_empty() && found.iter().all(|property| property.name != name) {
            found.push(Property {
                name: name.into(),
                value,
                place: place.clone(),
            });
        }
    }
}
