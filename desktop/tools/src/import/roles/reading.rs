//! Gives roles to the tiles and objects of one layer.

use std::collections::BTreeSet;

use super::tile::{is_slope, tile_mark};
use super::{Collider, Doubts, known_class, labels, suggest};
use crate::import::document::{Document, Kind, Label, Layer, Object, Property, Tile, TileId};
use crate::import::plane::Figure;
use crate::import::report::{Report, Result};
use crate::import::vocabulary::{
    Mark, Role, Words, declared_mark, has_plain_class, is_said_to_collide, switch,
};

/// What one layer says about everything in it.
pub(super) struct Reading<'a> {
    pub document: &'a Document,
    pub layer: &'a Layer,
    pub mark: Option<Mark>,
    /// The label that gave the mark, and its words.
    pub nearest: &'a Label,
    pub words: Words,
    /// The mark is about collision, and is not just a name for what the layer shows.
    pub explicit: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn of(document: &'a Document, layer: &'a Layer) -> Self {
        let is_art = matches!(layer.kind, Kind::AutoTiles { .. } | Kind::Image { .. });
        let mark_of = |label: &Label| {
            let mark = declared_mark(label).or_else(|| Words::of(&label.name).layer_mark());
            mark.filter(|&mark| !is_art || mark == Mark::Scenery || has_plain_class(label))
        };
        let marked = labels(layer).find(|label| mark_of(label).is_some());
        let nearest = marked.unwrap_or(&layer.label);
        let words = Words::defining(nearest);
        let explicit =
            marked.is_some() && (words.is_explicit() || declared_mark(nearest).is_some());
        // "Walls" in a group called "Background" are a picture of walls, as are walls far away.
        let in_scenery = layer.style.parallax != [1.0; 2]
            || labels(layer).any(|label| mark_of(label) == Some(Mark::Scenery));
        let mark = if in_scenery && !explicit {
            Some(Mark::Scenery)
        } else {
            mark_of(nearest)
        };
        Self {
            document,
            layer,
            mark,
            nearest,
            words,
            // An IntGrid is no picture of anything.
            explicit: explicit || (layer.kind == Kind::IntGrid && marked.is_some()),
        }
    }

    /// Whether the layer's name or class makes what is in it solid.
    pub(super) fn is_ground(&self) -> bool {
        matches!(self.mark, Some(Mark::Collides | Mark::Is(Role::Solid)))
    }

    /// Whether it was made to hold the level's collision.
    pub(super) fn is_collision_layer(&self) -> bool {
        let is_empty = self.layer.cells().is_empty() && self.layer.objects().is_empty();
        self.explicit && self.is_ground() && !is_empty && self.layer.kind != Kind::Fence
    }

    /// The role that a mark has in this layer.
    fn role(&self, mark: Mark) -> Option<Role> {
        match (mark, self.mark) {
            (Mark::Scenery, _) => None,
            (Mark::Is(role), _) | (Mark::Collides, Some(Mark::Is(role))) => Some(role),
            (Mark::Collides, _) => Some(Role::Solid),
        }
    }

    /// What a tile says of itself, as far as that counts in this layer.
    fn mark_of(&self, tile: &Tile) -> Option<Mark> {
        let has_hit_boxes = self.mark.is_none() && self.words.are_for_things();
        tile_mark(tile).filter(|&mark| !(has_hit_boxes && mark == Mark::Collides))
    }

    /// The tile of each of a tile layer's poses.
    pub(super) fn posed_tiles(&self) -> impl Iterator<Item = &'a Tile> {
        let poses = self.layer.poses().iter();
        poses.map(|pose| &self.document.tiles[pose.tile])
    }

    pub(super) fn tiles(
        &self,
        collider: &mut Collider,
        doubts: &mut Doubts,
        report: &mut Report,
    ) -> Result<()> {
        let (Label { name, place, .. }, cells) = (&self.layer.label, self.layer.cells());
        let marks: Vec<Option<Mark>> = self.posed_tiles().map(|it| self.mark_of(it)).collect();
        let count = |wanted: fn(Option<Mark>) -> bool| {
            cells
                .iter()
                .filter(|placed| wanted(marks[placed.pose as usize]))
                .count()
        };
        let ground = count(|mark| matches!(mark, Some(Mark::Collides | Mark::Is(Role::Solid))));
        let mostly_marked = 2 * ground > cells.len();
        // A game that asks its tiles whether they collide does not ask their layer.
        let is_by_tile = mostly_marked
            || (self.is_ground() && self.posed_tiles().any(|it| is_said_to_collide(&it.label)));
        let takes_all = self.mark.is_some() && (self.explicit || !is_by_tile);
        let scenery = self.mark == Some(Mark::Scenery);
        let vague = self.mark == Some(Mark::Collides) && !self.explicit;

        let plain = count(|mark| mark.is_none());
        if scenery && ground > 0 {
            collider.overruled = ground;
            let message =
                format!("layer {name:?} is scenery, so its {ground} marked tiles do not collide");
            report.note(place, message);
        } else if self.mark.is_some() && !scenery && !takes_all && plain > 0 {
            let message = format!(
                "the tiles in layer {name:?} have their own collision, so the {plain} with none \
                 do not collide; give the layer the role \"solid\" if they should"
            );
            match mostly_marked {
                true => report.note(place, message),
                false => report.warn(place, message),
            }
        }

        let mut unknown_values = BTreeSet::new();
        for ((pose, tile), own) in self.layer.poses().iter().zip(self.posed_tiles()).zip(marks) {
            let mark = own.or(self.mark.filter(|_| takes_all)).filter(|_| !scenery);
            let role = mark.and_then(|mark| self.role(mark));
            let cell = self.document.footprint(self.layer, pose);
            let parts =
                role.map(|role| self.tile_parts(pose, role, &cell, ("", &tile.label), doubts));
            let parts = parts.transpose()?.unwrap_or_default();
            if role == Some(Role::Solid) {
                self.tell_of_platform(&tile.label, report);
                if let (None, TileId::IntGrid { value, name, .. }) = (own, &tile.id) {
                    unknown_values.insert((value, name));
                }
            }
            let firm = match own {
                Some(_) => is_by_tile || is_firm(tile),
                None => !vague,
            };
            collider.firm |= firm && parts.iter().any(|part| part.role == Role::Solid);
            collider.by_pose.push(parts);
        }
        for (value, called) in unknown_values {
            let message = format!(
                "value {value} ({called:?}) of layer {name:?} names no role, so it is read as \
                 solid; a rule under [intgrid] can give it another"
            );
            report.note(place, message);
        }
        Ok(())
    }

    /// In some games a platform is solid, and in others one-way.
    fn tell_of_platform(&self, label: &Label, report: &mut Report) {
        let words = Words::of("").and_declared(label);
        if words.has(&["platform"]) && !words.is_explicit() {
            let message = format!(
                "what is called a platform in layer {:?} is read as solid; if the player can jump \
                 up through it, give it the role \"one_way\"",
                self.layer.label.name
            );
            report.note(&label.place, message);
        }
    }

    pub(super) fn objects(
        &self,
        has_collision_layer: bool,
        collider: &mut Collider,
        doubts: &mut Doubts,
        report: &mut Report,
    ) -> Result<()> {
        let may_collide = |object: &&Object| {
            object.outline.figure != Figure::Point && known_class(self.layer, object).is_none()
        };
        let objects = self.layer.objects().iter().filter(may_collide);
        let marked = Vec::from_iter(objects.map(|object| (object, self.own_mark(object))));
        // Pictures are scenery if the designer has another way to say what is ground.
        let is_said_otherwise = has_collision_layer
            || (marked.iter())
                .any(|(object, own)| object.pose.is_some() && own.is_some_and(Mark::bears));
        let mut unclear = None;
        for &(object, own) in &marked {
            let label = &object.label;
            if own.is_none_or(Mark::bears) && self.is_ground() && is_no_wall(label) {
                let layer = &self.layer.label.name;
                let message = format!(
                    "in layer {layer:?}, what is marked as a trigger or as moving does not collide"
                );
                report.note(&label.place, message);
                continue;
            }
            let mark = own.or(self.mark);
            let Some((mark, role)) = mark.zip(mark.and_then(|mark| self.role(mark))) else {
                let is_shape = object.pose.is_none() && label.class.is_empty();
                collider.unread += usize::from(is_shape && mark.is_none());
                continue;
            };
            let parts = match &object.pose {
                Some(_) if self.mark == Some(Mark::Scenery) => continue,
                Some(_) if own.is_none() && !self.explicit && role == Role::Solid => {
                    unclear = unclear.or(Some(label));
                    continue;
                }
                Some(pose) => {
                    self.tile_parts(pose, role, &object.outline, (title(label), label), doubts)
                }
                None => self.shape_parts(object, title(label), (mark, own.is_some()), role, doubts),
            }?;
            if parts.iter().any(|part| part.role == Role::Solid) {
                collider.firm = true;
                self.tell_of_platform(label, report);
                if own.is_none() && !(self.explicit && label.class.is_empty()) {
                    let (layer, class) = (&self.layer.label.name, &label.class);
                    let what = match class.is_empty() {
                        true => "the shapes".into(),
                        false => format!("objects of class {class:?}"),
                    };
                    let message =
                        format!("{what} in layer {layer:?} are read as solid, by its name");
                    report.note(&self.layer.label.place, message);
                }
            }
            collider.loose.extend(parts);
        }
        let Some(label) = unclear else { return Ok(()) };
        let name = &self.layer.label.name;
        if is_said_otherwise {
            let message = format!("the unmarked pictures in layer {name:?} do not collide");
            report.note(&label.place, message);
            return Ok(());
        }
        let message = format!(
            "this object in layer {name:?} is a picture with no collision shape, so it may be \
             ground or scenery"
        );
        doubts.add(
            label
                .place
                .error(message)
                .cured_by(suggest::pictures(self.layer)),
        );
        Ok(())
    }

    fn own_mark(&self, object: &Object) -> Option<Mark> {
        let label = &object.label;
        // A class such as "tree" or "boss" hands a tile object to the game, shapes and all.
        let pose = object.pose.filter(|_| label.class.is_empty());
        declared_mark(label)
            .or(Words::of(title(label)).thing_mark())
            .or(pose.and_then(|pose| self.mark_of(&self.document.tiles[pose.tile])))
    }
}

fn title(label: &Label) -> &str {
    match label.class.is_empty() {
        true => &label.name,
        false => &label.class,
    }
}

/// Games keep such things among their walls, since a physics engine has them all as bodies.
fn is_no_wall(label: &Label) -> bool {
    const SENSORS: &[&str] = &["trigger", "sensor"];
    let is_sensor = |it: &Property| {
        let words = Words::of(&it.name);
        words.has(SENSORS) && words.has_only(&[SENSORS, &["is"]]) && switch(&it.value) == Some(true)
    };
    let words = Words::of(title(label));
    words.has(SENSORS) || words.has(&["moving"]) || label.properties.iter().any(is_sensor)
}

/// A few shaped tiles among many plain ones are as likely the slopes of unmarked ground.
fn is_firm(tile: &Tile) -> bool {
    let mut figures = tile.shapes.iter().map(|shape| shape.outline.figure);
    has_plain_class(&tile.label)
        || figures.any(|figure| figure == Figure::Rectangle)
        || (tile.shapes.is_empty() && !is_slope(&tile.label))
}
