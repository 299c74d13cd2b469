//! Decides which parts of a document collide, and how. Where that is not clear, it stops.

mod doubts;
mod evidence;
mod intgrid;
mod overlap;
mod reading;
mod shaping;
mod suggest;
mod tile;
mod traits;

use self::doubts::Doubts;
pub(super) use self::evidence::{require_ground, weigh_start};
pub(super) use self::intgrid::choose_intgrid;
use self::reading::Reading;
pub(super) use self::traits::Traits;
use super::document::{Content, Document, Kind, Label, Layer, Object};
use super::limits::Work;
use super::plane::{Area, Outline};
use super::report::{Report, Result};
use super::rules::Cure;
use super::vocabulary::{Role, Words};
use super::{bounds, collision, properties};

/// A shape with a role.
pub(super) struct Part {
    pub role: Role,
    pub traits: Traits,
    pub outline: Outline,
    /// The pixels of its tile, if it is meant to stay within them.
    pub within: Option<Area>,
}

/// What collides in one layer.
pub(super) struct Collider<'a> {
    pub layer: &'a Layer,
    /// For each of a tile layer's poses, its parts, relative to the cell.
    pub by_pose: Vec<Vec<Part>>,
    /// The parts of an object layer, in level pixels.
    pub loose: Vec<Part>,
    /// Some of its ground is marked in a way that can mean nothing else.
    firm: bool,
    /// How many of its tiles are marked as ground, but do not collide because it is scenery.
    overruled: usize,
    /// How many of its objects are shapes that have no role, and are not the game's.
    unread: usize,
}

impl Collider<'_> {
    /// Whether anything in it collides.
    pub(super) fn collides(&self) -> bool {
        !self.loose.is_empty() || self.by_pose.iter().any(|parts| !parts.is_empty())
    }

    /// How many of its cells and shapes have a part that is `wanted`.
    pub(super) fn count(&self, wanted: impl Fn(&Part) -> bool) -> usize {
        let poses = Vec::from_iter(self.by_pose.iter().map(|parts| parts.iter().any(&wanted)));
        let cells = self.layer.cells().iter();
        cells.filter(|placed| poses[placed.pose as usize]).count()
            + self.loose.iter().filter(|part| wanted(part)).count()
    }

    /// How many of its cells and shapes can be stood on.
    pub(super) fn footing(&self) -> usize {
        self.count(|part| part.role.bears() && self.layer.kind != Kind::Fence)
    }

    /// How many of its cells and shapes have no role.
    pub(super) fn unmarked(&self) -> usize {
        self.layer.cells().len() + self.loose.len() - self.count(|_| true) + self.unread
    }
}

pub(super) fn assign<'a>(
    document: &'a Document,
    work: &mut Work,
    report: &mut Report,
) -> Result<Vec<Collider<'a>>> {
    let readings = Vec::from_iter(document.layers.iter().map(|it| Reading::of(document, it)));
    let has_collision_layer = readings.iter().any(Reading::is_collision_layer);
    let (mut colliders, mut doubts) = (Vec::new(), Doubts::default());
    for reading in &readings {
        let layer = reading.layer;
        let mut collider = Collider {
            layer,
            by_pose: Vec::new(),
            loose: Vec::new(),
            firm: false,
            overruled: 0,
            unread: 0,
        };
        match &layer.content {
            Content::Tiles { .. } => reading.tiles(&mut collider, &mut doubts, report)?,
            Content::Objects(_) => {
                reading.objects(has_collision_layer, &mut collider, &mut doubts, report)?;
            }
        }
        if layer.style.parallax != [1.0; 2] && collider.footing() > 0 {
            let Label { name, place, .. } = &layer.label;
            let remark = "or, if it is ground, set its parallax factor to 1";
            let message = format!("layer {name:?} is marked as colliding, but has parallax");
            let cure = Cure::default().rule("layers", name, "\"none\"", remark);
            doubts.add(place.error(message).cured_by(cure));
        }
        collider.firm &= layer.kind != Kind::Fence;
        colliders.push(collider);
    }
    // A map with no size is refused later, since it is more use to know that it has no ground.
    let area = bounds::area(document, &colliders).unwrap_or_default();
    collision::admit(document, &colliders, &area, work)?;
    doubts.settle(&colliders, &area, document.cell)?;
    overlap::prefer_collision_layers(&readings, &mut colliders, &area, report)?;
    evidence::weigh(&readings, &colliders)?;
    evidence::tell_of_guesses(&readings, &colliders, report);
    Ok(colliders)
}

/// A layer's label, then those of its groups.
pub(super) fn labels(layer: &Layer) -> impl Iterator<Item = &Label> {
    [&layer.label].into_iter().chain(&layer.groups)
}

/// The class of Surefoot's own that an object has: by its class, or else its name, its property
/// "type" or its layer's name.
pub(super) fn known_class(layer: &Layer, object: &Object) -> Option<&'static str> {
    let Label { name, class, .. } = &object.label;
    if !class.is_empty() {
        return Words::of(class).class();
    }
    let by_property = || {
        let property = properties::find(&object.label.properties, "type")?;
        Words::of(&property.value).class()
    };
    // A layer called "Player" or "Spawns" often holds other things too.
    let may_be_start = name.is_empty() && (object.pose.is_none() || layer.objects().len() == 1);
    let by_layer = || {
        Words::on(&layer.label)
            .class()
            .filter(|&class| class != "start" || may_be_start)
    };
    Words::of(name)
        .class()
        .or_else(by_property)
        .or_else(by_layer)
}
