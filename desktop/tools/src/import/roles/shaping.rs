//! Makes the parts of a tile or an object whose role is known.

use super::reading::Reading;
use super::tile::{is_slope, shapes, slope};
use super::{Doubts, Part, Traits, labels, suggest};
use crate::import::document::{Label, Object, Pose};
use crate::import::plane::{Area, Figure, Outline, Transform};
use crate::import::report::{ImportError, Result};
use crate::import::vocabulary::{Mark, Role, Words, declared_mark};

/// A shape that leaves its tile by no more than this share of it does so by a slip of the mouse.
const SLIP: f64 = 0.125;
/// How many tiles' lengths a shape may reach beyond its own.
const MAX_OVERHANG: f64 = 8.0;

impl Reading<'_> {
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

    /// A tile's shapes, or the slope that its properties describe, or else the whole of `frame`.
    /// `name` and `label` are those of the tile, or of the object that shows it.
    pub(super) fn tile_parts(
        &self,
        pose: &Pose,
        role: Role,
        frame: &Outline,
        (name, label): (&str, &Label),
        doubts: &mut Doubts,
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
                    let message = format!(
                        "{} in layer {:?} is called a slope, but nothing says which way it runs; \
                         draw its collision shape, or give it the properties \"left_height\" and \
                         \"right_height\"",
                        tile.label.name, self.layer.label.name
                    );
                    self.doubt_tile(pose.tile, tile.label.place.error(message), doubts);
                    return Ok(Vec::new());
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

    /// A slope's art shows which way it runs. With none, the cells around it may.
    fn doubt_tile(&self, index: usize, error: ImportError, doubts: &mut Doubts) {
        let tile = &self.document.tiles[index];
        let (heading, id) = suggest::address(&tile.id);
        if tile.picture.is_some() {
            return doubts.add(error.cured_by(suggest::traced(&heading, id)));
        }
        let cells = self.layer.cells().iter();
        let cells = cells.filter(|it| self.layer.poses()[it.pose as usize].tile == index);
        doubts.add_slope(
            error,
            (heading, id.to_string()),
            cells.map(|it| Area::at(it.cell)),
        );
    }

    /// The part of an object that shows no tile. `name` is its class, or else its name, and
    /// `is_own` says that its `mark` is not its layer's.
    pub(super) fn shape_parts(
        &self,
        Object { label, outline, .. }: &Object,
        name: &str,
        (mark, is_own): (Mark, bool),
        role: Role,
        doubts: &mut Doubts,
    ) -> Result<Vec<Part>> {
        let words = Words::of(name);
        let speaker = if is_own { &words } else { &self.words };
        if speaker.has(&["slope"]) && outline.figure == Figure::Rectangle && !is_tilted(outline) {
            let rule = match is_own {
                true => ("classes".into(), name.into()),
                false => ("layers".into(), self.nearest.name.clone()),
            };
            let message = format!(
                "this object in layer {:?} is called a slope but is a rectangle, so nothing says \
                 which way it runs; a polygon would",
                self.layer.label.name
            );
            let cells = outline.pixels().to_cells(self.document.cell);
            doubts.add_slope(label.place.error(message), rule, [cells]);
            return Ok(Vec::new());
        }
        let is_platform_line =
            outline.figure == Figure::Line && mark == Mark::Collides && speaker.has(&["platform"]);
        let role = match role {
            Role::Solid if is_platform_line => Role::OneWay,
            role => role,
        };
        Ok(vec![Part {
            role,
            traits: self.traits(role, name, &[label], Transform::IDENTITY)?,
            outline: outline.clone(),
            within: None,
        }])
    }
}

fn is_tilted(rectangle: &Outline) -> bool {
    (0..2).all(|axis| rectangle.points[0][axis] != rectangle.points[1][axis])
}
