//! Chooses the reader for a file by what it holds, whatever its name.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::IgnoredAny;

use super::document::Document;
use super::report::{Place, Report, Result};
use super::source::Source;
use super::{ldtk, tiled};

/// Keys at the top of a JSON file that is no level, with what it is and what to open instead.
const NOT_LEVELS: [(&str, &str); 4] = [
    (
        "layerInstances",
        "one level of an LDtk project; open the project's .ldtk file",
    ),
    ("maps", "a Tiled world; open one of its maps"),
    ("patterns", "a Tiled world; open one of its maps"),
    ("folders", "a Tiled project; open one of its maps"),
];

/// Each level of a file alone, in the file's own order. There is at least one.
pub(super) fn read(path: &Path, report: &mut Report) -> Result<Vec<Document>> {
    let source = Source::read(path, "level", &Place::file(path), report)?;
    if source.is_json() {
        // A project can be a hundred megabytes, which is too much to parse twice.
        let has_key = |key| {
            let mut rests = source.text().split(key).skip(1);
            rests.any(|rest| rest.trim_start().starts_with(':'))
        };
        if has_key("\"defs\"") && has_key("\"levels\"") {
            return ldtk::read(&source, report);
        }
        let keys: BTreeMap<String, IgnoredAny> = source.json(source.text())?;
        if let Some((_, what)) = NOT_LEVELS.iter().find(|(key, _)| keys.contains_key(*key)) {
            return Err(source.file.error(format!("this is {what}")));
        }
    } else if !source.text().trim_start().starts_with('<') {
        return Err(source.file.error(match source.text().trim() {
            "" => "this file is empty",
            _ => "this is not a Tiled map, an LDtk project or a pack",
        }));
    }
    Ok(vec![tiled::read(source, report)?])
}
