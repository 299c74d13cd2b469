//! Finding what was placed in the editor.

use surefoot::Rect;
use surefoot_kit::{Level, Object};

/// The level's objects of one class, always in the same order.
pub fn of_class<'a>(level: &Level<'a>, class: &str) -> impl Iterator<Item = Object<'a>> {
    level.objects().filter(move |object| object.class == class)
}

/// Where an object is touched and drawn. A point counts as a square around it.
pub fn area(object: &Object) -> Rect {
    if object.rect.is_empty() {
        object.rect.grown(8, 8)
    } else {
        object.rect
    }
}

/// The first object of a class that overlaps `place`.
pub fn touched<'a>(level: &Level<'a>, class: &str, place: Rect) -> Option<Object<'a>> {
    of_class(level, class).find(|object| area(object).overlaps(place))
}
