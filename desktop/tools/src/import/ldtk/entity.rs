//! Reads entities as objects whose class is their identifier.

use super::fields;
use super::level::Reader;
use super::model::{self, Entity, EntityDefinition};
use crate::import::document::{Content, Label, Object, Pose, Tile, TileId};
use crate::import::limits;
use crate::import::plane::{Outline, Pair, Transform};
use crate::import::report::Result;
use crate::import::vocabulary::{Mark, Words};

impl Reader<'_> {
    pub(super) fn entities(&mut self, layer: &model::Layer, offset: Pair) -> Result<Content> {
        let read = |entity| self.entity(entity, layer, offset);
        let objects = layer.entity_instances.iter().map(read);
        objects.collect::<Result<_>>().map(Content::Objects)
    }

    fn entity(&mut self, entity: &Entity, layer: &model::Layer, offset: Pair) -> Result<Object> {
        let unlisted = EntityDefinition::default();
        let mut definitions = self.project.defs.entities.iter();
        let definition = definitions
            .find(|it| Some(it.uid) == entity.def_uid)
            .unwrap_or(&unlisted);
        let place = self.source.place_of(entity.identifier.written);
        let mut properties = fields::properties(&entity.field_instances, self.source);
        properties.extend(definition.tags.iter().map(|tag| fields::tag(tag, &place)));
        let mut label = Label {
            class: entity.identifier.text.clone(),
            layer: layer.identifier.text.clone(),
            properties,
            ..Label::blank(&place)
        };
        let size = [
            entity.width.unwrap_or(definition.width),
            entity.height.unwrap_or(definition.height),
        ];
        let pivot = entity
            .pivot
            .unwrap_or([definition.pivot_x, definition.pivot_y]);
        let corner = [0, 1].map(|axis| entity.px[axis] + offset[axis] - pivot[axis] * size[axis]);
        if [corner, size]
            .as_flattened()
            .iter()
            .any(|value| value.abs() > limits::COORDINATE)
        {
            return Err(place.error(format!("this {} is too large or too far out", label.class)));
        }
        let pose = self
            .look(entity, definition, size, pivot, &label)
            .map(|pose| Pose {
                transform: pose.transform.shift(corner),
                ..pose
            });
        let top = [corner[0] + size[0] / 2.0, corner[1]];
        let path = path(entity, layer.grid.into(), top);
        // A path has no size of its own, so a lift that follows one is given it as properties.
        if !path.is_empty() && Words::of(&label.class).class() == Some("lift") {
            let sides = ["width", "height"].into_iter().zip(size);
            label.properties.extend(
                sides.map(|(name, side)| fields::property(name, &side.to_string(), &place)),
            );
        }
        Ok(Object {
            label,
            outline: Outline::rectangle(size).transformed(Transform::IDENTITY.shift(corner)),
            path,
            pose,
            visible: true,
        })
    }

    /// The tile that shows an entity, placed in a frame of its size.
    fn look(
        &mut self,
        entity: &Entity,
        definition: &EntityDefinition,
        frame: Pair,
        pivot: Pair,
        label: &Label,
    ) -> Option<Pose> {
        let part = entity.tile.as_ref();
        let set = self.tilesets.get(part.map(|part| part.tileset_uid));
        let Some((part, set)) = part.zip(set).filter(|(_, set)| set.image.is_some()) else {
            // Terrain must be seen, and a tile with no picture is drawn from its collision.
            let is_terrain = Words::of(&label.class)
                .thing_mark()
                .is_some_and(|mark| mark != Mark::Scenery);
            let id = TileId::Scenery("an entity with no picture".into());
            return is_terrain.then(|| Pose {
                tile: self.tile(id, |id| Tile::blank(id, [1.0; 2], &label.place)),
                transform: Transform::IDENTITY.scale(frame),
                opacity: 1.0,
            });
        };
        let [corner, cut] = part.rectangle();
        let natural = cut.map(|side| f64::from(side.max(1)));
        let stretch = [0, 1].map(|axis| frame[axis] / natural[axis]);
        let mode = definition.tile_render_mode.as_deref().unwrap_or_default();
        let (size, scale) = match mode {
            "Repeat" => (frame, [1.0; 2]),
            "FitInside" => (natural, [stretch[0].min(stretch[1]); 2]),
            "FullSizeUncropped" => (natural, [1.0; 2]),
            "FullSizeCropped" | "Crop" => {
                ([0, 1].map(|axis| natural[axis].min(frame[axis])), [1.0; 2])
            }
            _ => (natural, stretch),
        };
        let picture = set.picture(corner, (mode == "Repeat").then_some(cut));
        let id = TileId::Scenery(format!("{} {corner:?} {cut:?} {size:?}", set.name));
        let inset = [0, 1].map(|axis| pivot[axis] * (frame[axis] - size[axis] * scale[axis]));
        Some(Pose {
            tile: self.tile(id, |id| Tile {
                picture,
                ..Tile::blank(id, size, &label.place)
            }),
            transform: Transform::IDENTITY.scale(scale).shift(inset),
            opacity: definition.tile_opacity.unwrap_or(1.0).clamp(0.0, 1.0),
        })
    }
}

/// The way that the middle of an entity's `top` goes, if it has points. They are cells, so it goes by whole
/// cells from its own, and a point in its row takes it neither up nor down.
fn path(entity: &Entity, grid: f64, top: Pair) -> Vec<Pair> {
    let points = fields::points(&entity.field_instances);
    if points.is_empty() {
        return points;
    }
    let step =
        |point: Pair| [0, 1].map(|axis| top[axis] + (point[axis] - entity.cell[axis]) * grid);
    let mut path: Vec<Pair> = [top]
        .into_iter()
        .chain(points.into_iter().map(step))
        .collect();
    path.dedup();
    path
}
