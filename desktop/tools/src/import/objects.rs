//! The objects that a level hands to its game, and the starts that it marks.

use std::collections::HashSet;

use heck::ToSnakeCase;
use surefoot::{Point, Rect, WORLD_LIMIT};

use super::document::{Content, Document, Label, Layer, Object, Placed, Pose};
use super::limits;
use super::plane::Pair;
use super::properties;
use super::report::{Report, Result};
use super::roles::known_class;
use super::vocabulary::{Words, declared_mark};
use crate::pack::ObjectData;

/// The class that a game knows an object by. Terrain and scenery have none.
pub(super) fn class(layer: &Layer, object: &Object) -> Option<String> {
    let own = &object.label.class;
    let other = (!own.is_empty() && !Words::of(own).is_fixture()).then(|| own.to_snake_case());
    known_class(layer, object).map(Into::into).or(other)
}

pub(super) fn has_start(document: &Document) -> bool {
    document.layers.iter().any(|layer| {
        let is_start = |object| known_class(layer, object) == Some("start");
        layer.objects().iter().any(is_start)
    })
}

/// The class that a layer such as "Coins" gives its tiles. Crates, doors and lifts are often
/// painted in many tiles each, so those are left as they are.
fn class_of_tiles(layer: &Label, tiles: usize) -> Option<&'static str> {
    Words::on(layer).class().filter(|&class| match class {
        "start" => tiles == 1,
        _ => ["coin", "goal", "checkpoint", "monster", "spring"].contains(&class),
    })
}

/// Moves each coin, monster and the like, and each of the tiles `also`, from its tile layer to a
/// new layer of tile objects.
pub(super) fn take_from_tile_layers(document: &mut Document, also: &HashSet<usize>) -> Result<()> {
    let (mut layers, mut budget) = (Vec::new(), limits::OBJECTS);
    for mut layer in std::mem::take(&mut document.layers) {
        let mut objects = Vec::new();
        if let Content::Tiles { poses, cells } = &mut layer.content {
            let label = |pose: &Pose| &document.tiles[pose.tile].label;
            let by_layer = class_of_tiles(&layer.label, cells.len());
            let is_plain =
                |pose: &Pose| label(pose).class.is_empty() && declared_mark(label(pose)).is_none();
            let is_actor = |pose: &Pose| {
                also.contains(&pose.tile)
                    || Words::of(&label(pose).class).actor_class().is_some()
                    || (by_layer.is_some() && is_plain(pose))
            };
            let actors: Vec<bool> = poses.iter().map(is_actor).collect();
            for Placed { cell, pose } in cells.extract_if(.., |placed| actors[placed.pose as usize])
            {
                budget.spend_on(1, &layer.label)?;
                let mut pose = poses[pose as usize];
                let corner =
                    [0, 1].map(|axis| f64::from(cell[axis]) * f64::from(document.cell[axis]));
                pose.transform = pose.transform.shift(corner);
                objects.push(Object {
                    label: Label {
                        class: (by_layer.filter(|_| is_plain(&pose)))
                            .map_or_else(|| label(&pose).class.clone(), Into::into),
                        layer: layer.label.name.clone(),
                        place: layer.label.place.clone(),
                        ..label(&pose).clone()
                    },
                    outline: document.frame(&pose),
                    path: Vec::new(),
                    pose: Some(pose),
                    visible: true,
                });
            }
        }
        let label = Label::blank(&layer.label.place);
        let taken = (!objects.is_empty()).then(|| Layer::of_objects(label, layer.style, objects));
        layers.push(layer);
        layers.extend(taken);
    }
    document.layers = layers;
    Ok(())
}

/// Where the player's feet start, and what marks that.
pub(super) type Start<'a> = (&'a Label, Point);

/// The level's starts, the surest first, and its other objects.
pub(super) fn collect<'a>(
    document: &'a Document,
    report: &mut Report,
) -> Result<(Vec<Start<'a>>, Vec<ObjectData>)> {
    let (mut starts, mut objects) = (Vec::new(), Vec::new());
    for layer in &document.layers {
        for object in layer.objects() {
            let Some(class) = class(layer, object) else {
                continue;
            };
            let to_point = |[x, y]: Pair| {
                if x.abs().max(y.abs()) > f64::from(WORLD_LIMIT) {
                    let message =
                        format!("this {class} is more than {WORLD_LIMIT} px from the origin");
                    return Err(object.label.place.error(message));
                }
                Ok(Point::new(
                    (x + 0.5).floor() as i32,
                    (y + 0.5).floor() as i32,
                ))
            };
            let [low, high] = object.outline.bounds();
            let (corner, end) = (to_point(low)?, to_point(high)?);
            let rect = Rect {
                left: corner.x,
                top: corner.y,
                right: end.x,
                bottom: end.y,
            };
            if class == "start" {
                starts.push((
                    &object.label,
                    Point::new(rect.left + rect.width() / 2, rect.bottom),
                ));
            } else {
                limits::PACKED_NAME.check(class.len(), &object.label.place)?;
                let properties = properties::of_object(&class, &object.label.properties, report)?;
                objects.push(ObjectData {
                    class: class.clone(),
                    rect,
                    points: object
                        .path
                        .iter()
                        .copied()
                        .map(to_point)
                        .collect::<Result<_>>()?,
                    properties,
                });
            }
        }
    }

    // A class is surer than a name, and a name than the layer's.
    starts.sort_by_key(|(label, _)| {
        (
            !label.class.eq_ignore_ascii_case("start"),
            label.class.is_empty(),
            Words::of(&label.name).class().is_none(),
            label.name.is_empty(),
            label.place.line,
        )
    });
    Ok((starts, objects))
}
