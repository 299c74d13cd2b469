//! What a label's properties say about collision.

use super::{DENIALS, EXPLICIT, MARKS, Mark, Role, Words};
use crate::import::document::{Label, Property};

/// Words that may be in the name of a property that is about collision, beside the roles' own.
const PROPERTY_FILLERS: &[&str] = &[
    "is", "has", "can", "type", "kind", "class", "role", "tile", "player", "one", "way", "semi",
    "jump", "through", "thru", "top", "drop", "fall", "pass", "only",
];

const TOP: &[&str] = &["up", "top", "above"];
const BOTTOM: &[&str] = &["down", "bottom", "below"];

/// Reads a property's value as a switch.
pub(in crate::import) fn switch(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" | "none" => Some(false),
        _ => None,
    }
}

pub(super) fn claims(label: &Label) -> impl Iterator<Item = (Words, Mark)> {
    let all = || label.properties.iter();
    // What collides on top is one-way only if it does not collide underneath too.
    let has_bottom = all().any(|it| collides_at(it, BOTTOM));
    let kept = all().filter(move |it| !(has_bottom && collides_at(it, TOP)));
    kept.filter_map(claim)
}

/// Whether it is like `collideUp = true` or `collision = top`, for this side.
fn collides_at(Property { name, value, .. }: &Property, side: &[&str]) -> bool {
    let words = match switch(value) {
        Some(false) => return false,
        Some(true) => Words::of(name),
        None => Words::of(name).and(&Words::of(value)),
    };
    words.is_explicit() && words.has(side) && words.has_only(&[EXPLICIT, side, &["only", "from"]])
}

/// Whether a property such as `collides = true` says just that.
pub(in crate::import) fn is_said_to_collide(label: &Label) -> bool {
    let is_ground = |mark| matches!(mark, Mark::Collides | Mark::Is(Role::Solid));
    declared_mark(label).is_some_and(is_ground)
        && claims(label).any(|(words, _)| words.is_explicit())
}

/// The words that a property says about collision, with the mark that they give.
pub(in crate::import) fn claim(property: &Property) -> Option<(Words, Mark)> {
    let name = Words::of(&property.name);
    if collides_at(property, TOP) {
        return Some((name, Mark::Is(Role::OneWay)));
    } else if collides_at(property, BOTTOM) {
        return Some((name, Mark::Collides));
    }
    // "wall_colour" and "ground_friction" are about something else.
    let role_words = MARKS.map(|(_, words)| words).concat();
    let about_collision = name.has_only(&[&role_words, DENIALS, PROPERTY_FILLERS]);
    let words = match (switch(&property.value), name.mark()) {
        _ if !about_collision => return None,
        (Some(true), _) => name,
        (Some(false), Some(Mark::Collides | Mark::Is(Role::Solid))) if name.is_explicit() => {
            return Some((name, Mark::Scenery));
        }
        (Some(false), _) => return None,
        // Tiled's default for a new property is an empty string, which people use as a tag.
        (None, _) if property.value.is_empty() => name,
        (None, _) => Words::of(&property.value),
    };
    words.mark().map(|mark| (words, mark))
}

/// What a label's class and properties say about collision. The most particular of them decides.
pub(in crate::import) fn declared_mark(label: &Label) -> Option<Mark> {
    let properties = claims(label).map(|(_, mark)| mark);
    properties
        .chain(Words::of(&label.class).thing_mark())
        .max_by_key(|mark| match mark {
            Mark::Collides => 0,
            Mark::Is(Role::Solid) => 1,
            Mark::Scenery => 2,
            Mark::Is(Role::Water) => 3,
            Mark::Is(Role::Ladder) => 4,
            Mark::Is(Role::OneWay) => 5,
            Mark::Is(Role::Hazard) => 6,
        })
}
