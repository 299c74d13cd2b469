//! Resolves a Tiled object: its template, its tile, and where its outline lies.

use super::Reader;
use super::model::{self, Shape, TilesetUse};
use crate::import::document::{Label, Object, Pose};
use crate::import::plane::{Outline, Pair, Transform};
use crate::import::report::Result;

impl Reader<'_> {
    pub(super) fn object(
        &mut self,
        own: &model::Object,
        tilesets: &[TilesetUse],
        offset: Pair,
    ) -> Result<Object> {
        let object = self.resolve(own, tilesets, offset)?;
        self.details.spend(object.details(), &own.label.place)?;
        Ok(object)
    }

    fn resolve(
        &mut self,
        own: &model::Object,
        tilesets: &[TilesetUse],
        offset: Pair,
    ) -> Result<Object> {
        let place = &own.label.place;
        let template = own
            .template
            .as_ref()
            .map(|path| self.files.template(path, place, self.report));
        let template = template.transpose()?;
        let base = template.as_ref().map_or(own, |template| &template.object);
        let mut label = inherit(own.label.clone(), &base.label);
        let size = [0, 1].map(|axis| own.size[axis].or(base.size[axis]));
        let position = Transform::IDENTITY
            .rotate(own.rotation.or(base.rotation).unwrap_or(0.0))
            .shift(own.position)
            .shift(offset);
        let visible = own.visible.or(base.visible).unwrap_or(true);

        let Some(gid) = own.gid.or(base.gid) else {
            let shape = own.shape.as_ref().or(base.shape.as_ref());
            if visible && matches!(shape, Some(Shape::Text)) {
                self.report.warn(place, "text objects are not drawn");
            }
            let outline = outline(shape, size.map(Option::unwrap_or_default)).transformed(position);
            let points = outline.points.iter().copied();
            let path = match shape {
                Some(Shape::Polyline(_)) => points.collect(),
                Some(Shape::Polygon(_)) => points.chain([outline.points[0]]).collect(),
                _ => Vec::new(),
            };
            return Ok(Object {
                label,
                outline,
                path,
                pose: None,
                visible,
            });
        };
        let tilesets = match &template {
            Some(template) if own.gid.is_none() && !tilesets.is_empty() => &template.tilesets,
            _ => tilesets,
        };
        let (tile, set) = self.tile(gid, tilesets, place, "this object")?;
        let natural = self.tiles[tile].size;
        let frame = [0, 1].map(|axis| {
            size[axis]
                .filter(|&side| side != 0.0)
                .unwrap_or(natural[axis])
        });
        let transform = set.place_in_object(gid, natural, frame).then(position);
        label = Label {
            name: label.name.clone(),
            ..inherit(label, &self.tiles[tile].label)
        };
        let outline = Outline::rectangle(natural).transformed(transform);
        Ok(Object {
            label,
            outline,
            path: Vec::new(),
            pose: Some(Pose {
                tile,
                transform,
                opacity: 1.0,
            }),
            visible,
        })
    }
}

/// Fills in what an object leaves to its template or its tile.
fn inherit(mut label: Label, base: &Label) -> Label {
    for (own, inherited) in [
        (&mut label.name, &base.name),
        (&mut label.class, &base.class),
    ] {
        if own.is_empty() {
            own.clone_from(inherited);
        }
    }
    for property in &base.properties {
        if label.properties.iter().all(|own| own.name != property.name) {
            label.properties.push(property.clone());
        }
    }
    label
}

fn outline(shape: Option<&Shape>, size: Pair) -> Outline {
    match shape {
        None => Outline::rectangle(size),
        Some(Shape::Point | Shape::Text) => Outline::point(),
        Some(Shape::Ellipse) => Outline::rounded(size, size.map(|side| side / 2.0)),
        Some(Shape::Capsule) => Outline::rounded(size, [size[0].min(size[1]) / 2.0; 2]),
        Some(Shape::Polygon(points)) => Outline::path(points.clone(), true),
        Some(Shape::Polyline(points)) => Outline::path(points.clone(), false),
    }
}
