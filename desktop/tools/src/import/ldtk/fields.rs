//! Fields, tags and custom data, as properties.

use serde_json::{Map, Value};

use super::model::Field;
use crate::import::document::Property;
use crate::import::plane::Pair;
use crate::import::report::Place;
use crate::import::source::Source;

pub(super) fn tag(name: &str, place: &Place) -> Property {
    property(name, "true", place)
}

pub(super) fn property(name: &str, value: &str, place: &Place) -> Property {
    Property {
        name: name.trim().into(),
        value: value.trim().into(),
        place: place.clone(),
    }
}

/// The fields that have a value, except points, tiles and references.
pub(super) fn properties(fields: &[Field], source: &Source) -> Vec<Property> {
    let read = |Field { identifier, value }: &Field| {
        Some(property(
            &identifier.text,
            &text(value)?,
            &source.place_of(identifier.written),
        ))
    };
    fields.iter().filter_map(read).collect()
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null | Value::Object(_) => None,
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        Value::Array(items) => {
            let items: Vec<String> = items.iter().filter_map(text).collect();
            (!items.is_empty()).then(|| items.join(","))
        }
    }
}

/// The cells in the first field that holds a point, or a list of them.
pub(super) fn points(fields: &[Field]) -> Vec<Pair> {
    let point = |value: &Value| Some([value["cx"].as_f64()?, value["cy"].as_f64()?]);
    let mut lists = fields.iter().map(|field| match &field.value {
        Value::Array(items) => items.iter().filter_map(point).collect(),
        single => Vec::from_iter(point(single)),
    });
    lists.find(|points| !points.is_empty()).unwrap_or_default()
}

/// A tile's custom data is free text. People write a JSON object, or a `name = value`,
/// `name: value` or tag on each line.
pub(super) fn custom_data(data: &str, place: &Place) -> Vec<Property> {
    if let Ok(members) = serde_json::from_str::<Map<String, Value>>(data) {
        let read = |(name, value): (&String, _)| Some(property(name, &text(value)?, place));
        return members.iter().filter_map(read).collect();
    }
    let entries = data
        .split(['\n', ',', ';'])
        .filter(|entry| !entry.trim().is_empty());
    let read = |entry: &str| match entry.split_once(['=', ':']) {
        Some((name, value)) => property(name, value, place),
        None => tag(entry, place),
    };
    entries.map(read).collect()
}
