//! Reading a level's objects.

use surefoot::{Fx, Point, Rect};
use surefoot_kit::{Level, Object};

/// The objects of one class, each with its index in the level.
pub(crate) fn objects<'a>(
    level: &Level<'a>,
    class: &'static str,
) -> impl Iterator<Item = (u16, Object<'a>)> + use<'a> {
    let all = (0..=u16::MAX).zip(level.objects());
    all.filter(move |(_, object)| object.class == class)
}

/// Whether a property is there, and true.
pub(crate) fn is_on(property: Option<Fx>) -> bool {
    property.is_some_and(|value| value != Fx::ZERO)
}

/// The middle of the bottom edge.
pub(crate) fn feet(rect: Rect) -> Point {
    Point::new((rect.left + rect.right) >> 1, rect.bottom)
}

pub(crate) fn centre(rect: Rect) -> Point {
    Point::new(feet(rect).x, (rect.top + rect.bottom) >> 1)
}
