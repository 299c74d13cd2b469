//! What a tile says about its own collision, whichever layer it is in.

use crate::import::document::{Label, Object, Property, Tile};
use crate::import::plane::{Figure, Outline};
use crate::import::vocabulary::{self, Mark, Words, declared_mark};

pub(super) fn shapes(tile: &Tile) -> impl Iterator<Item = &Object> {
    tile.shapes
        .iter()
        .filter(|shape| shape.outline.figure != Figure::Point)
}

pub(super) fn tile_mark(tile: &Tile) -> Option<Mark> {
    let shaped = shapes(tile).next().is_some() || slope(tile).is_some();
    let pickup = Words::of(&tile.label.class)
        .actor_class()
        .map(|_| Mark::Scenery);
    declared_mark(&tile.label)
        .or(pickup)
        .or(shaped.then_some(Mark::Collides))
}

pub(super) fn is_slope(label: &Label) -> bool {
    let says_so = |property: &Property| {
        Words::of(&property.name).has(&["slope"])
            && vocabulary::switch(&property.value) != Some(false)
    };
    Words::of(&label.class).has(&["slope"]) || label.properties.iter().any(says_so)
}

/// The floor that a tile gives by its heights at the left and right, in pixels above its bottom.
pub(super) fn slope(tile: &Tile) -> Option<Outline> {
    let [width, height] = tile.size;
    let [left, right] = ["left", "right"].map(|side| {
        let property = tile.label.properties.iter().find(|property| {
            let words = Words::of(&property.name);
            words.has(&[side])
                && words.has(&["height", "top"])
                && words.has_only(&[&[side, "height", "top", "slope"]])
        });
        property?
            .value
            .parse()
            .ok()
            .filter(|value| (0.0..=height).contains(value))
    });
    let (left, right): (f64, f64) = (left?, right?);
    let corners = vec![
        [0.0, height - left],
        [width, height - right],
        [width, height],
        [0.0, height],
    ];
    Some(Outline::path(corners, true))
}
