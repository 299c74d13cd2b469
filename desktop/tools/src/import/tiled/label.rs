//! The name, class and properties of anything in a Tiled file.

use super::element::Element;
use crate::import::document::{Label, Property};
use crate::import::limits;
use crate::import::report::Result;

pub(super) fn label(element: Element) -> Result<Label> {
    // Tiled 1.9 wrote `class` where versions before and after it write `type`.
    let class = first_written([element.text("class"), element.text("type")]);
    let (mut properties, mut classes, place) = (Vec::new(), vec![class], element.place());
    gather(element, &mut properties, &mut classes);
    limits::PROPERTIES.check(properties.len(), &place)?;
    element
        .project
        .add_defaults(classes, &mut properties, &place);
    Ok(Label {
        name: element.text("name").trim().into(),
        class: class.into(),
        layer: String::new(),
        properties,
        place,
    })
}

/// A property that is a class counts as its members, or as the class's name if none is written.
fn gather<'a>(owner: Element<'a>, found: &mut Vec<Property>, classes: &mut Vec<&'a str>) {
    for property in owner
        .all("properties")
        .flat_map(|list| list.all("property"))
    {
        let custom_type = property.text("propertytype");
        // A value of several lines is written between the tags.
        let mut value = first_written([property.text("value"), property.content()]);
        if property.text("type") == "class" || property.child("properties").is_some() {
            classes.push(custom_type);
            value = custom_type;
        }
        let before = found.len();
        gather(property, found, classes);
        if found.len() == before {
            found.push(Property {
                name: property.text("name").into(),
                value: owner.project.spell(custom_type, value),
                place: property.place(),
            });
        }
    }
}

fn first_written(texts: [&str; 2]) -> &str {
    let mut texts = texts.into_iter().map(str::trim);
    texts.find(|text| !text.is_empty()).unwrap_or_default()
}
