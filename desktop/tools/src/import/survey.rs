//! What a level's file says beyond what its pack keeps, for `check` to show.

use surefoot::{Point, Rect};

use super::document::{Document, Kind, Layer};
use super::objects;
use super::plane::Area;
use super::report::Place;
use super::roles::Collider;
use super::vocabulary::Role;

pub(crate) struct Survey {
    pub place: Place,
    /// The cells that the file itself has, where the level is larger.
    pub extent: Option<Rect>,
    /// Where the start is marked, if it is.
    pub start: Option<Point>,
    pub layers: Vec<LayerSurvey>,
    /// For each of the level's collision tiles, the index of the layer that it comes from.
    pub sources: Vec<Option<usize>>,
}

pub(crate) struct LayerSurvey {
    pub name: String,
    pub place: Place,
    /// How much of it is read as what, or nothing if it is empty.
    pub reading: String,
}

/// The box around the tiles of a map that has no edges of its own.
pub(super) fn extent(document: &Document) -> Option<Rect> {
    let cells = document.layers.iter().flat_map(Layer::cells);
    let cells = cells.take_while(|_| document.bounds.is_none());
    let Area { x, y } = cells.map(|it| Area::at(it.cell)).reduce(Area::union)?;
    Some(Rect {
        left: x.start,
        top: y.start,
        right: x.end,
        bottom: y.end,
    })
}

pub(super) fn layer(collider: &Collider) -> LayerSurvey {
    let roles = [
        (Role::Solid, "solid"),
        (Role::OneWay, "one-way"),
        (Role::Ladder, "ladder"),
        (Role::Water, "water"),
        (Role::Hazard, "hazard"),
    ];
    let layer = collider.layer;
    let mut counts =
        Vec::from(roles.map(|(role, word)| (collider.count(|it| it.role == role), word)));
    let classes = layer
        .objects()
        .iter()
        .filter_map(|it| objects::class(layer, it));
    counts.push((classes.count(), "for the game"));
    counts.push((collider.unmarked(), "with no role"));
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    let counts = Vec::from_iter(counts.map(|(count, word)| format!("{count} {word}")));
    let is_drawn = !layer.cells().is_empty() || layer.objects().iter().any(|it| it.pose.is_some());
    let is_art = counts.is_empty() || matches!(layer.kind, Kind::AutoTiles { .. });
    LayerSurvey {
        name: layer.label.name.clone(),
        place: layer.label.place.clone(),
        reading: match is_drawn && is_art && !collider.collides() {
            true => "art".into(),
            false => counts.join(", "),
        },
    }
}
