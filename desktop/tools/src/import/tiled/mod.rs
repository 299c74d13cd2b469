//! Reads a Tiled map: first into a model of the files, then into a [`Document`].

mod data;
mod element;
mod files;
mod json;
mod label;
mod model;
mod object;
mod parse;
mod project;
mod tile;
mod tileset;
mod xml;

use std::collections::HashMap;

use self::files::Files;
use self::model::{Chunk, SizedImage, Tileset};
use self::project::Project;
use super::document::{
    Content, Document, Editor, Kind, Label, Layer, Picture, Placed, Pose, Style, Tile, TileId,
};
use super::limits::{self, Budget};
use super::plane::{Area, Pair, Transform};
use super::report::{Report, Result};
use super::source::Source;

pub(super) fn read(source: Source, report: &mut Report) -> Result<Document> {
    let project = Project::around(&source.file.file, report)?;
    let mut map = parse::read_map(&source, &project)?;
    drop(source);
    let place = map.label.place.clone();
    let layers = std::mem::take(&mut map.layers);
    let mut reader = Reader {
        map: &map,
        report,
        files: Files::new(project),
        known_tiles: HashMap::new(),
        tiles: Vec::new(),
        layers: Vec::new(),
        details: limits::DETAILS,
    };
    for layer in layers {
        reader.layer(layer, &[])?;
    }
    let Reader { tiles, layers, .. } = reader;
    let [columns, rows] = map.size;
    Ok(Document {
        name: place
            .file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
        place,
        editor: Editor::Tiled,
        parallax_origin: map.parallax_origin,
        site: None,
        rooms: Vec::new(),
        cell: map.tile_size,
        bounds: (!map.infinite).then_some(Area {
            x: 0..columns,
            y: 0..rows,
        }),
        background: map
            .background
            .filter(|colour| colour[3] > 0)
            .map(|[r, g, b, _]| [r, g, b]),
        properties: map.label.properties,
        tiles,
        layers,
    })
}

struct Reader<'a> {
    map: &'a model::Map,
    report: &'a mut Report,
    files: Files,
    /// The index in `tiles` of each tile met so far, by its tileset and its id there.
    known_tiles: HashMap<(*const Tileset, u32), usize>,
    tiles: Vec<Tile>,
    layers: Vec<Layer>,
    details: Budget,
}

impl Reader<'_> {
    /// Adds a layer, or those of a group. `groups` holds its groups from the inside out.
    fn layer(&mut self, layer: model::Layer, groups: &[Label]) -> Result<()> {
        let model::Layer {
            mut label,
            style,
            content,
        } = layer;
        label.layer.clone_from(&label.name);
        let mut content = match content {
            model::Content::Tiles(chunks) => self.cells(chunks, &label, style.offset)?,
            model::Content::Objects {
                mut objects,
                sorted_by_y,
            } => {
                if sorted_by_y {
                    objects.sort_by(|a, b| a.position[1].total_cmp(&b.position[1]));
                }
                let read = |object| self.object(object, &self.map.tilesets, style.offset);
                Content::Objects(objects.iter().map(read).collect::<Result<_>>()?)
            }
            model::Content::Image {
                image: Some(image),
                repeats,
            } if style.visible => {
                let layer = self.backdrop(&image, label, Kind::Image { repeats }, style.offset);
                let groups = groups.to_vec();
                self.layers.push(Layer {
                    groups,
                    style,
                    ..layer
                });
                return Ok(());
            }
            model::Content::Image { .. } => return Ok(()),
            model::Content::Group(layers) => {
                let groups = [&[label], groups].concat();
                return layers.into_iter().try_for_each(|mut layer| {
                    layer.style = within(layer.style, style);
                    self.layer(layer, &groups)
                });
            }
        };
        if let Content::Objects(objects) = &mut content {
            for object in objects {
                object.label.layer.clone_from(&label.name);
            }
        }
        self.layers.push(Layer {
            label,
            kind: Kind::Placed,
            groups: groups.to_vec(),
            style,
            content,
        });
        Ok(())
    }

    /// An image layer's image, as one large tile that is only scenery.
    fn backdrop(&mut self, image: &SizedImage, label: Label, kind: Kind, offset: Pair) -> Layer {
        // An image that has no size cannot be read, which is told of when it is drawn.
        let size = image.measure().unwrap_or([1; 2]);
        let (image, size) = (image.image.clone(), size.map(f64::from));
        let id = TileId::Scenery(image.file.display().to_string());
        self.tiles.push(Tile {
            picture: Some(Picture {
                image,
                corner: [0; 2],
                pattern: None,
            }),
            ..Tile::blank(id, size, &label.place)
        });
        let transform = Transform::IDENTITY.shift(offset);
        Layer::of_scenery(label, kind, self.tiles.len() - 1, size, transform)
    }

    fn cells(&mut self, chunks: Vec<Chunk>, layer: &Label, offset: Pair) -> Result<Content> {
        let (mut poses, mut cells) = (Vec::new(), Vec::new());
        let mut known_poses = foldhash::HashMap::default();
        for chunk in chunks {
            let [width, height] = chunk.size.map(|side| side as i32);
            let area = Area {
                x: 0..width,
                y: 0..height,
            }
            .shifted(chunk.corner);
            let place = chunk.place.clone();
            let gids = area.positions().zip(data::gids(chunk, &layer.name)?);
            for (cell, gid) in gids.filter(|(_, gid)| gid & tileset::ID_BITS != 0) {
                let pose = match known_poses.get(&gid) {
                    Some(&pose) => pose,
                    None => {
                        let [column, row] = cell;
                        let user = format!("layer {:?}, cell ({column}, {row}),", layer.name);
                        let (tile, set) = self.tile(gid, &self.map.tilesets, &place, &user)?;
                        let cell_size = self.map.tile_size.map(f64::from);
                        let transform = set.place_in_cell(gid, self.tiles[tile].size, cell_size);
                        poses.push(Pose {
                            tile,
                            transform: transform.shift(offset),
                            opacity: 1.0,
                        });
                        *known_poses.entry(gid).or_insert(poses.len() as u32 - 1)
                    }
                };
                cells.push(Placed { cell, pose });
            }
        }
        let order = &self.map.render_order;
        let [x, y] = ["left", "up"].map(|way| if order.contains(way) { -1 } else { 1 });
        cells.sort_unstable_by_key(|placed| (placed.cell[1] * y, placed.cell[0] * x));
        cells.shrink_to_fit();
        Ok(Content::Tiles { poses, cells })
    }
}

/// A layer's style with that of its group applied.
fn within(layer: Style, group: Style) -> Style {
    Style {
        visible: layer.visible && group.visible,
        tint: [0, 1, 2, 3].map(|channel| layer.tint[channel] * group.tint[channel]),
        offset: [0, 1].map(|axis| layer.offset[axis] + group.offset[axis]),
        parallax: [0, 1].map(|axis| layer.parallax[axis] * group.parallax[axis]),
    }
}
