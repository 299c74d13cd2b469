//! Closes a joined world's rooms wherever they have no neighbour.
//!
//! A lone map has a wall at each side, at every height, and leaving its bottom is fatal. Within a
//! world's bounds, those have to be built.

use std::ops::Range;

use crate::import::document::{Content, Document, Kind, Label, Layer, Object, Property, Style};
use crate::import::plane::{Area, Outline, Transform};
use crate::import::report::Place;

pub(super) fn layer(world: &Document, bounds: &Area) -> Layer {
    let fence = Fence {
        rooms: world.rooms.iter().map(|room| &room.pixels).collect(),
        cell: world.cell,
        bounds: bounds.to_pixels(world.cell),
        place: &world.place,
    };
    let mut objects = Vec::new();
    for room in &fence.rooms {
        let cells = fence.cells_around(&Area {
            x: room.x.start - 1..room.x.end + 1,
            ..(*room).clone()
        });
        fence.wall(room, cells.x.start..room.x.start, "right", &mut objects);
        fence.wall(room, room.x.end..cells.x.end, "left", &mut objects);
        fence.pit(room, &mut objects);
    }
    Layer {
        label: Label {
            name: NAME.into(),
            ..Label::blank(&world.place)
        },
        groups: Vec::new(),
        kind: Kind::Fence,
        style: Style {
            visible: false,
            ..Style::PLAIN
        },
        content: Content::Objects(objects),
    }
}

const NAME: &str = "the space between levels";

/// All in pixels.
struct Fence<'a> {
    rooms: Vec<&'a Area>,
    cell: [i32; 2],
    bounds: Area,
    place: &'a Place,
}

impl Fence<'_> {
    fn cells_around(&self, pixels: &Area) -> Area {
        pixels.to_cells(self.cell).to_pixels(self.cell)
    }

    /// Fills the strip `x` beside a room, from its bottom up to the next room or the world's top.
    fn wall(&self, room: &Area, x: Range<i32>, facing: &str, objects: &mut Vec<Object>) {
        let strip = Area {
            x,
            y: self.bounds.y.start..room.y.end,
        }
        .intersection(&self.bounds);
        let others = self.rooms.iter().map(|other| other.intersection(&strip));
        let others = others
            .filter(|shared| !shared.is_empty())
            .map(|shared| shared.y);
        for mut y in gaps(&strip.y, others.collect()) {
            if y.end <= room.y.start || strip.is_empty() {
                continue;
            }
            // Under another room, a solid would be a floor for those who fall out of that one.
            if y.start > strip.y.start {
                let below_pit = y.end.min(self.pit_rows(y.start).end);
                objects.push(self.object("one_way", Some(facing), &strip.x, &(y.start..below_pit)));
                y.start = below_pit;
            }
            if !y.is_empty() {
                objects.push(self.object("solid", None, &strip.x, &y));
            }
        }
    }

    /// A hazard fills its cell, so it goes only in cells that no room has a part of.
    fn pit(&self, room: &Area, objects: &mut Vec<Object>) {
        let strip = Area {
            x: self.cells_around(room).x,
            y: self.pit_rows(room.y.end),
        };
        if strip.y.start >= self.bounds.y.end {
            return;
        }
        let others = self.rooms.iter().map(|other| other.intersection(&strip));
        let others = others
            .filter(|shared| !shared.is_empty())
            .map(|shared| self.cells_around(&shared).x);
        for x in gaps(&strip.x, others.collect()) {
            objects.push(self.object("hazard", None, &x, &strip.y));
        }
    }

    /// The first whole row of cells below a room's bottom.
    fn pit_rows(&self, bottom: i32) -> Range<i32> {
        let top = bottom + (-bottom).rem_euclid(self.cell[1]);
        top..top + self.cell[1]
    }

    fn object(&self, class: &str, facing: Option<&str>, x: &Range<i32>, y: &Range<i32>) -> Object {
        let facing = facing.map(|side| Property {
            name: "facing".into(),
            value: side.into(),
            place: self.place.clone(),
        });
        let corner = Transform::IDENTITY.shift([x.start, y.start].map(f64::from));
        Object {
            label: Label {
                class: class.into(),
                layer: NAME.into(),
                properties: Vec::from_iter(facing),
                ..Label::blank(self.place)
            },
            outline: Outline::rectangle([x.len() as f64, y.len() as f64]).transformed(corner),
            path: Vec::new(),
            pose: None,
            visible: false,
        }
    }
}

/// The stretches of `whole` that none of its `parts` covers.
fn gaps(whole: &Range<i32>, mut parts: Vec<Range<i32>>) -> Vec<Range<i32>> {
    parts.sort_by_key(|part| part.start);
    parts.push(whole.end..whole.end);
    let (mut gaps, mut reached) = (Vec::new(), whole.start);
    for part in parts {
        if part.start > reached {
            gaps.push(reached..part.start);
        }
        reached = reached.max(part.end);
    }
    gaps
}
