//! Moves levels into the coordinates of one of them, and merges their layers.

use std::collections::HashMap;
use std::mem::discriminant;

use super::fence;
use crate::import::document::{Content, Document, Kind, Label, Layer, Object, Room, Tile, TileId};
use crate::import::plane::{Area, Transform};

pub(super) struct World {
    document: Document,
    /// From the coordinates of the levels' sites to the document's.
    shift: [i32; 2],
    known_tiles: HashMap<TileId, usize>,
    /// The background colours that are not the document's, each over its room.
    backgrounds: Vec<Layer>,
}

impl World {
    pub(super) fn new(mut home: Document) -> Self {
        let pixels = pixels(&home);
        let shift = [-pixels.x.start, -pixels.y.start];
        home.rooms.push(Room {
            name: home.name.clone(),
            pixels: pixels.shifted(shift),
        });
        Self {
            known_tiles: home
                .tiles
                .iter()
                .map(|tile| tile.id.clone())
                .zip(0..)
                .collect(),
            document: home,
            shift,
            backgrounds: Vec::new(),
        }
    }

    pub(super) fn absorb(&mut self, level: Document) {
        let pixels = pixels(&level).shifted(self.shift);
        let corner = [pixels.x.start, pixels.y.start];
        if level.background != self.document.background {
            self.paint(&level, &pixels);
        }
        let tiles: Vec<usize> = level
            .tiles
            .into_iter()
            .map(|tile| self.tile(tile))
            .collect();
        let Document {
            rooms,
            layers,
            cell,
            ..
        } = &mut self.document;
        rooms.push(Room {
            name: level.name,
            pixels,
        });
        // Levels share their layers' definitions, but each may lack some or hide some.
        let mut next = 0;
        for layer in level.layers {
            let twin = layers[next..].iter().position(|it| is_twin(it, &layer));
            let index = next + twin.unwrap_or(0);
            let content = moved(layer.content, corner, &tiles, *cell);
            match twin {
                Some(_) => append(&mut layers[index].content, content),
                None => layers.insert(index, Layer { content, ..layer }),
            }
            next = index + 1;
        }
    }

    pub(super) fn finish(self) -> Document {
        let mut world = self.document;
        let rooms = world
            .rooms
            .iter()
            .map(|room| room.pixels.to_cells(world.cell));
        let bounds = rooms.fold(Area::default(), Area::union);
        world.layers.splice(..0, self.backgrounds);
        world.layers.insert(0, fence::layer(&world, &bounds));
        world.bounds = Some(bounds);
        world
    }

    fn tile(&mut self, tile: Tile) -> usize {
        *self.known_tiles.entry(tile.id.clone()).or_insert_with(|| {
            self.document.tiles.push(tile);
            self.document.tiles.len() - 1
        })
    }

    fn paint(&mut self, level: &Document, Area { x, y }: &Area) {
        let (id, size) = (TileId::Scenery(format!("{:?}", level.background)), [1.0; 2]);
        let tile = self.tile(Tile {
            colour: level.background,
            ..Tile::blank(id, size, &level.place)
        });
        let transform = Transform::IDENTITY
            .scale([x.len() as f64, y.len() as f64])
            .shift([x.start, y.start].map(f64::from));
        let label = Label {
            name: "background".into(),
            ..Label::blank(&level.place)
        };
        let layer = Layer::of_scenery(label, Kind::Placed, tile, size, transform);
        match self.backgrounds.first_mut() {
            Some(first) => append(&mut first.content, layer.content),
            None => self.backgrounds.push(layer),
        }
    }
}

fn pixels(level: &Document) -> Area {
    let site = level.site.as_ref().expect("only levels with a site touch");
    site.pixels.clone()
}

fn is_twin(one: &Layer, other: &Layer) -> bool {
    let key = |layer: &Layer| (layer.style.visible, layer.style.tint, layer.style.parallax);
    one.label.name == other.label.name
        && one.label.class == other.label.class
        && one.kind == other.kind
        && !matches!(one.kind, Kind::Image { .. })
        && key(one) == key(other)
        && discriminant(&one.content) == discriminant(&other.content)
}

/// Moves a layer's content by some pixels, and gives its tiles their new indices.
fn moved(mut content: Content, by: [i32; 2], tiles: &[usize], cell: [i32; 2]) -> Content {
    match &mut content {
        Content::Tiles { poses, cells } => {
            let whole = [0, 1].map(|axis| by[axis].div_euclid(cell[axis]));
            let rest = [0, 1].map(|axis| f64::from(by[axis].rem_euclid(cell[axis])));
            for pose in poses {
                pose.tile = tiles[pose.tile];
                pose.transform = pose.transform.shift(rest);
            }
            for placed in cells {
                placed.cell = [0, 1].map(|axis| placed.cell[axis] + whole[axis]);
            }
        }
        Content::Objects(objects) => {
            let shift = Transform::IDENTITY.shift(by.map(f64::from));
            for Object {
                outline,
                path,
                pose,
                ..
            } in objects
            {
                *outline = outline.transformed(shift);
                path.iter_mut()
                    .for_each(|point| *point = shift.apply(*point));
                if let Some(pose) = pose {
                    pose.tile = tiles[pose.tile];
                    pose.transform = pose.transform.then(shift);
                }
            }
        }
    }
    content
}

fn append(content: &mut Content, more: Content) {
    match (content, more) {
        (
            Content::Tiles { poses, cells },
            Content::Tiles {
                poses: more_poses,
                cells: more_cells,
            },
        ) => {
            let first = poses.len() as u32;
            poses.extend(more_poses);
            cells.extend(more_cells.into_iter().map(|mut placed| {
                placed.pose += first;
                placed
            }));
        }
        (Content::Objects(objects), Content::Objects(more)) => objects.extend(more),
        _ => unreachable!("twins hold the same kind of content"),
    }
}
