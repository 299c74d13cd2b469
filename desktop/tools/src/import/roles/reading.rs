//! Gives roles to the tiles and objects of one layer.

use super::tile::{is_slope, shapes, slope, tile_mark};
use super::{Collider, Part, Traits, known_class, labels};
use crate::import::document::{Document, Label, Layer, Object, Placed, Pose};
use crate::import::plane::{Figure, Outline, Transform};
use crate::import::report::{ImportError, Report, Result};
use crate::import::vocabulary::{Mark, Role, Words, declared_mark};

/// A shape that leaves its tile by no more than this share of it does so by a slip of the mouse.
const SLIP: f64 = 0.125;
/// How many tiles' lengths a shape may reach beyond its own.
const MAX_OVERHANG: f64 = 8.0;

/// What one layer says about everything in it.
pub(super) struct Reading<'a> {
    document: &'a Document,
    layer: &'a Layer,
    mark: Option<Mark>,
    /// The label that gave the mark, and its words.
    nearest: &'a Label,
    words: Words,
    /// The mark is about collision, and is not just a name for what the layer shows.
    explicit: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn of(document: &'a Document, layer: &'a Layer) -> Self {
        let mark_of =
            |label: &Label| declared_mark(label).or_else(|| Words::of(&label.name).mark());
        let nearest = labels(layer)
            .find(|label| mark_of(label).is_some())
            .unwrap_or(&layer.label);
        let words = Words::on(nearest);
        let explicit = words.is_explicit() || declared_mark(nearest).is_some();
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
            explicit,
        }
    }

    /// The role that a mark has in this layer.
    fn role(&self, mark: Mark) -> Option<Role> {
        match (mark, self.mark) {
            (Mark::Scenery, _) => None,
            (Mark::Is(role), _) | (Mark::Collides, Some(Mark::Is(role))) => Some(role),
            (Mark::Collides, _) => Some(Role::Solid),
        }
    }

    /// The traits of something that has `name` and its `own` labels, the nearest first.
    fn traits(
        &self,
        role: Role,
        name: &str,
        own: &[&Label],
        transform: Transform,
    ) -> Result<Traits> {
        let mut words = Words::of(name);
        for label in own {
            words = words.and_declared(label);
        }
        // A platform in a layer called "ladders" is not itself one.
        if matches!(self.mark, Some(Mark::Is(role)) if role.bears()) {
            words = words.and(&self.words).and_declared(self.nearest);
        }
        let labels: Vec<&Label> = own.iter().copied().chain(labels(self.layer)).collect();
        Traits::read(role, &words, &labels, transform)
    }

    pub(super) fn tiles(
        &self,
        poses: &[Pose],
        cells: &[Placed],
        collider: &mut Collider,
        report: &mut Report,
    ) -> Result<()> {
        let Label { name, place, .. } = &self.layer.label;
        let tiles = || poses.iter().map(|pose| &self.document.tiles[pose.tile]);
        let marks: Vec<Option<Mark>> = tiles().map(tile_mark).collect();
        let count = |wanted: fn(Option<Mark>) -> bool| {
            cells
                .iter()
                .filter(|placed| wanted(marks[placed.pose as usize]))
                .count()
        };
        let ground = count(|mark| matches!(mark, Some(Mark::Collides | Mark::Is(Role::Solid))));
        let mostly_marked = 2 * ground > cells.len();
        let takes_all = self.mark.is_some() && (self.explicit || !mostly_marked);
        let scenery = self.mark == Some(Mark::Scenery);

        let left_out = count(|mark| mark.is_none());
        if scenery && ground > 0 {
            collider.overruled = ground;
            let message =
                format!("layer {name:?} is scenery, so its {ground} marked tiles do not collide");
            report.note(place, message);
        } else if !scenery && self.mark.is_some() && !takes_all && left_out > 0 {
            report.note(
                place,
                format!(
                    "most tiles in layer {name:?} have their own collision, so the {left_out} with \
                 none do not collide; give the layer the class \"solid\" if they should"
                ),
            );
        }
        let vague = self.mark == Some(Mark::Collides) && !self.explicit;
        if vague && takes_all && left_out > 0 {
            let message = format!(
                "layer {name:?} is read as solid; to be sure, give it the class \"solid\" or \
                 \"one_way\""
            );
            report.note(place, message);
        }

        for ((pose, tile), own) in poses.iter().zip(tiles()).zip(marks) {
            let mark = own.or(self.mark.filter(|_| takes_all)).filter(|_| !scenery);
            let cell = self.document.footprint(self.layer, pose);
            let parts = match mark.and_then(|mark| self.role(mark)) {
                Some(role) => self.tile_parts(pose, role, &cell, "", &tile.label)?,
                None => Vec::new(),
            };
            // A few shaped tiles among many plain ones are as likely the slopes of unmarked ground.
            let boxes = tile
                .shapes
                .iter()
                .any(|shape| shape.outline.figure == Figure::Rectangle);
            let firm = match own {
                Some(_) => {
                    mostly_marked || boxes || (tile.shapes.is_empty() && !is_slope(&tile.label))
                }
                None => !vague,
            };
            collider.firm |= firm && parts.iter().any(|part| part.role == Role::Solid);
            collider.by_pose.push(parts);
        }
        Ok(())
    }

    /// A tile's shapes, or the slope that its properties describe, or else the whole of `frame`.
    /// `name` and `label` are those of the tile, or of the object that shows it.
    fn tile_parts(
        &self,
        pose: &Pose,
        role: Role,
        frame: &Outline,
        name: &str,
        label: &Label,
    ) -> Result<Vec<Part>> {
        let tile = &self.document.tiles[pose.tile];
        let within = self.document.frame(pose).pixels();
        let mut parts = Vec::new();
        for shape in shapes(tile) {
            let [low, high] = shape.outline.bounds();
            let overhang =
                |axis: usize| (-low[axis]).max(high[axis] - tile.size[axis]) / tile.size[axis];
            let overhang = overhang(0).max(overhang(1));
            if overhang > MAX_OVERHANG {
                let message = format!("this shape lies far outside {}", tile.label.name);
                return Err(shape.label.place.error(message));
            }
            let role =
                match declared_mark(&shape.label).or_else(|| Words::of(&shape.label.name).mark()) {
                    Some(Mark::Scenery) => continue,
                    Some(Mark::Is(own)) => own,
                    Some(Mark::Collides) | None => role,
                };
            let within = (overhang <= SLIP).then(|| within.clone());
            parts.push(Part {
                role,
                traits: self.traits(
                    role,
                    &format!("{name} {}", shape.label.name),
                    &[&shape.label, label, &tile.label],
                    pose.transform,
                )?,
                outline: shape.outline.transformed(pose.transform),
                within,
            });
        }
        if shapes(tile).next().is_none() {
            let outline = match slope(tile) {
                Some(slope) => slope.transformed(pose.transform),
                None if is_slope(&tile.label) || self.words.has(&["slope"]) => {
                    return Err(tile.label.place.error(format!(
                        "{} in layer {:?} is called a slope, but nothing says which way it runs; \
                         draw its collision shape, or give it the properties \"left_height\" and \
                         \"right_height\"",
                        tile.label.name, self.layer.label.name
                    )));
                }
                None => frame.clone(),
            };
            parts.push(Part {
                role,
                traits: self.traits(role, name, &[label, &tile.label], pose.transform)?,
                outline,
                within: None,
            });
        }
        Ok(parts)
    }

    pub(super) fn object(&self, object: &Object) -> Result<Vec<Part>> {
        let label = &object.label;
        let tile = object.pose.map(|pose| &self.document.tiles[pose.tile]);
        if object.outline.figure == Figure::Point || known_class(self.layer, object).is_some() {
            return Ok(Vec::new());
        }
        let name = if label.class.is_empty() {
            &label.name
        } else {
            &label.class
        };
        let words = Words::of(name);
        let own = declared_mark(label).or(words.thing_mark());
        // A class such as "tree" or "boss" hands a tile object to the game, shapes and all.
        let shaped = tile.and_then(tile_mark).filter(|_| label.class.is_empty());
        let mark = match self.mark {
            Some(Mark::Scenery) if tile.is_some() => None,
            _ => own.or(shaped).or(self.mark),
        };
        let Some(role) = mark.and_then(|mark| self.role(mark)) else {
            return Ok(Vec::new());
        };

        if let Some(pose) = &object.pose {
            if own.or(shaped).is_none() && !self.explicit && role == Role::Solid {
                return Err(self.unclear(
                    label,
                    "is a picture with no collision shape, so it may be ground or scenery; give \
                     the layer, or each object that collides, the class \"solid\" and the rest the \
                     class \"decoration\"",
                ));
            }
            return self.tile_parts(pose, role, &object.outline, name, label);
        }
        let speaker = if own.is_some() { &words } else { &self.words };
        let sloped = speaker.has(&["slope"]);
        if sloped && object.outline.figure == Figure::Rectangle && !is_tilted(&object.outline) {
            return Err(self.unclear(
                label,
                "is called a slope but is a rectangle, so nothing says which way it runs; draw it \
                 as a polygon, or give it the class \"solid\"",
            ));
        }
        let is_platform_line = object.outline.figure == Figure::Line
            && mark == Some(Mark::Collides)
            && speaker.has(&["platform"]);
        let role = if is_platform_line && role == Role::Solid {
            Role::OneWay
        } else {
            role
        };
        Ok(vec![Part {
            role,
            traits: self.traits(role, name, &[label], Transform::IDENTITY)?,
            outline: object.outline.clone(),
            within: None,
        }])
    }

    fn unclear(&self, object: &Label, why: &str) -> ImportError {
        object.place.error(format!(
            "this object in layer {:?} {why}",
            self.layer.label.name
        ))
    }
}

fn is_tilted(rectangle: &Outline) -> bool {
    (0..2).all(|axis| rectangle.points[0][axis] != rectangle.points[1][axis])
}
