//! Decides which parts of a document collide, and how. Where that is not clear, it stops.

mod reading;
mod tile;
mod traits;

use self::reading::Reading;
pub(super) use self::traits::Traits;
use super::document::{Content, Document, Label, Layer, Object};
use super::plane::{Area, Outline};
use super::report::{Report, Result};
use super::vocabulary::{Role, Words, declared_mark};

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
}

impl Collider<'_> {
    /// Whether anything in it collides.
    pub(super) fn collides(&self) -> bool {
        !self.loose.is_empty() || self.by_pose.iter().any(|parts| !parts.is_empty())
    }

    /// How many of its cells and objects can be stood on.
    fn footing(&self) -> usize {
        let bears = |part: &Part| part.role.bears();
        let cells = self.layer.cells().iter();
        cells
            .filter(|placed| self.by_pose[placed.pose as usize].iter().any(bears))
            .count()
            + self.loose.iter().filter(|part| bears(part)).count()
    }

    /// How many of its cells have no role.
    fn unmarked(&self) -> usize {
        let cells = self.layer.cells().iter();
        cells
            .filter(|placed| self.by_pose[placed.pose as usize].is_empty())
            .count()
    }
}

pub(super) fn assign<'a>(document: &'a Document, report: &mut Report) -> Result<Vec<Collider<'a>>> {
    let mut colliders = Vec::new();
    for layer in &document.layers {
        let mut collider = Collider {
            layer,
            by_pose: Vec::new(),
            loose: Vec::new(),
            firm: false,
            overruled: 0,
        };
        let reading = Reading::of(document, layer);
        match &layer.content {
            Content::Tiles { poses, cells } => {
                reading.tiles(poses, cells, &mut collider, report)?
            }
            Content::Objects(objects) => {
                for object in objects {
                    collider.loose.extend(reading.object(object)?);
                }
                collider.firm = collider.loose.iter().any(|part| part.role == Role::Solid);
            }
        }
        if layer.style.parallax != [1.0; 2] && collider.footing() > 0 {
            let name = &layer.label.name;
            return Err(layer.label.place.error(format!(
                "layer {name:?} is marked as colliding, but scrolls with parallax; set its \
                 parallax factor to 1, or give it the class \"background\""
            )));
        }
        colliders.push(collider);
    }
    weigh_evidence(document, &colliders)?;
    Ok(colliders)
}

/// Stops if there is nothing to stand on, or if the real ground may well be an unmarked layer.
fn weigh_evidence(document: &Document, colliders: &[Collider]) -> Result<()> {
    let footing: usize = colliders.iter().map(Collider::footing).sum();
    if footing == 0 {
        let names: Vec<&str> = document
            .layers
            .iter()
            .map(|layer| &*layer.label.name)
            .collect();
        return Err(document.place.error(format!(
            "nothing in the layers {names:?} is marked as ground; name the layer that the \
             player stands on \"solid\" or \"one_way\", give its tiles or objects one of those as \
             their class, or draw collision shapes on the tiles (layers with \
             parallax, or named as background, foreground or decoration, do not collide)"
        )));
    }
    let firm = colliders.iter().any(|collider| collider.firm);
    let is_rival = |collider: &&Collider| {
        let label = &collider.layer.label;
        let backdrop = labels(collider.layer).any(|label| Words::on(label).is_backdrop());
        let doubtful = if firm {
            collider.overruled
        } else {
            collider.unmarked()
        };
        !backdrop && declared_mark(label).is_none() && doubtful > footing
    };
    let Some(rival) = colliders
        .iter()
        .filter(is_rival)
        .max_by_key(|rival| rival.unmarked())
    else {
        return Ok(());
    };
    let marked = colliders.iter().filter(|collider| collider.footing() > 0);
    let marked: Vec<&str> = marked.map(|collider| &*collider.layer.label.name).collect();
    Err(rival.layer.label.place.error(format!(
        "it is not clear what the ground is: only {footing} cells or objects, in {marked:?}, are \
         marked to stand on, while layer {:?} has {} tiles that would not collide; \
         give that layer the class \"solid\" if it is ground, or \"decoration\" if it is not",
        rival.layer.label.name,
        rival.unmarked()
    )))
}

/// A layer's label, then those of its groups.
pub(super) fn labels(layer: &Layer) -> impl Iterator<Item = &Label> {
    [&layer.label].into_iter().chain(&layer.groups)
}

/// The class of Surefoot's own that an object has: by its class, or else its name, or its layer's.
pub(super) fn known_class(layer: &Layer, object: &Object) -> Option<&'static str> {
    let Label { name, class, .. } = &object.label;
    if !class.is_empty() {
        return Words::of(class).class();
    }
    // A layer called "Player" or "Spawns" often holds other things too.
    let may_be_start = name.is_empty() && (object.pose.is_none() || layer.objects().len() == 1);
    let by_layer = || {
        Words::on(&layer.label)
            .class()
            .filter(|&class| class != "start" || may_be_start)
    };
    Words::of(name).class().or_else(by_layer)
}
