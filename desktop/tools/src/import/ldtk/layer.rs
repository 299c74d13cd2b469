//! Reads a level's layers. An IntGrid that has rules becomes two: its values, and their tiles.

use std::hash::Hash;

use foldhash::HashMap;

use super::fields::tag;
use super::level::{Reader, opaque_colour};
use super::model::{self, LayerDefinition};
use crate::import::document::{Content, Kind, Label, Layer, Placed, Pose, Style, Tile, TileId};
use crate::import::limits;
use crate::import::plane::{Pair, Transform};
use crate::import::report::Result;

/// In pixels.
const LARGEST_GRID: u16 = 1024;

impl<'a> Reader<'a> {
    /// `is_pictured` says that some tiles are made from its values, which then need not be shown.
    pub(super) fn layer(
        &mut self,
        layer: model::Layer,
        is_pictured: bool,
        layers: &mut Vec<Layer>,
    ) -> Result<()> {
        let unlisted = LayerDefinition::default();
        let definition = self.definition(layer.layer_def_uid).unwrap_or(&unlisted);
        let label = Label {
            name: layer.identifier.text.clone(),
            layer: layer.identifier.text.clone(),
            ..Label::blank(&self.source.place_of(layer.identifier.written))
        };
        self.admit(&layer, &label)?;
        let factors = [definition.parallax_factor_x, definition.parallax_factor_y];
        let style = Style {
            visible: layer.visible.unwrap_or(true),
            tint: [1.0, 1.0, 1.0, layer.opacity.unwrap_or(1.0).clamp(0.0, 1.0)],
            offset: [layer.offset_x, layer.offset_y].map(f64::from),
            parallax: factors.map(|factor| 1.0 - factor),
        };
        let mut add = |kind, style, content| {
            layers.push(Layer {
                label: label.clone(),
                groups: Vec::new(),
                kind,
                style,
                content,
            });
        };
        let automatic = Kind::AutoTiles {
            source: self.source_of(&layer),
        };
        match layer.kind.as_str() {
            "Entities" => add(Kind::Placed, style, self.entities(&layer, style.offset)?),
            "Tiles" => add(
                Kind::Placed,
                style,
                self.tiles(&layer, &layer.grid_tiles, definition, &label)?,
            ),
            "IntGrid" => {
                let visible = style.visible && !is_pictured;
                add(
                    Kind::IntGrid,
                    Style { visible, ..style },
                    self.values(&layer, definition, &label)?,
                );
            }
            "AutoLayer" => {}
            other => {
                return Err(label
                    .place
                    .error(format!("{other:?} is not a kind of layer that can be read")));
            }
        }
        if !layer.auto_layer_tiles.is_empty() {
            add(
                automatic,
                style,
                self.tiles(&layer, &layer.auto_layer_tiles, definition, &label)?,
            );
        }
        Ok(())
    }

    /// The scale of a layer that shrinks with distance, and the shift that goes with it: the editor
    /// measures such a layer's parallax from the level's corner, and all others' from its centre.
    fn perspective(&self, definition: &LayerDefinition) -> (f64, Pair) {
        if !definition.parallax_scaling {
            return (1.0, [0.0; 2]);
        }
        let factors = [definition.parallax_factor_x, definition.parallax_factor_y];
        let shift = [0, 1].map(|axis| self.size[axis] / 2.0 * factors[axis]);
        ((1.0 - factors[0]).clamp(0.01, 2.0), shift)
    }

    fn definition(&self, uid: Option<i64>) -> Option<&'a LayerDefinition> {
        let mut definitions = self.project.defs.layers.iter();
        definitions.find(|definition| Some(definition.uid) == uid)
    }

    /// The name of the IntGrid that a layer's automatic tiles are made from.
    pub(super) fn source_of(&self, layer: &model::Layer) -> String {
        let own = self
            .definition(layer.layer_def_uid)
            .filter(|_| layer.kind == "AutoLayer");
        let source = own.and_then(|own| self.definition(own.auto_source_layer_def_uid));
        source
            .map_or(&layer.identifier.text, |source| &source.identifier)
            .clone()
    }

    fn admit(&mut self, layer: &model::Layer, label: &Label) -> Result<()> {
        let Label { name, place, .. } = label;
        if !(1..=LARGEST_GRID).contains(&layer.grid) {
            return Err(place.error(format!(
                "the grid of layer {name:?} is {} px, but must be from 1 to {LARGEST_GRID}",
                layer.grid
            )));
        }
        if layer.kind == "Entities" {
            return self
                .contents
                .objects
                .spend_on(layer.entity_instances.len(), label);
        }
        let (corner, size) = (
            [layer.offset_x, layer.offset_y],
            [layer.columns, layer.rows],
        );
        self.contents.admit_cells(corner, size, name, place)
    }

    fn values(
        &mut self,
        layer: &model::Layer,
        definition: &LayerDefinition,
        label: &Label,
    ) -> Result<Content> {
        let (columns, rows) = (layer.columns, layer.rows);
        let count = columns as usize * rows as usize;
        let csv = layer.int_grid_csv.as_deref().unwrap_or_default();
        if !csv.is_empty() && csv.len() != count {
            return Err(label.place.error(format!(
                "layer {:?} should have {columns} x {rows} = {count} values, but has {}",
                label.name,
                csv.len()
            )));
        }
        let listed = layer.int_grid.iter().flatten().filter(|_| csv.is_empty());
        let listed = listed.map(|cell| (cell.coord_id, u32::try_from(cell.v).map_or(0, |v| v + 1)));
        let mut cells = Cells::new(self.cell, layer);
        for (index, value) in (0..).zip(csv.iter().copied()).chain(listed) {
            if value != 0 && (index as usize) < count {
                let pixel = [index % columns, index / columns]
                    .map(|at| i64::from(at) * i64::from(layer.grid));
                cells.put(pixel, value, || Pose {
                    tile: self.value(value, layer, definition, label),
                    transform: Transform::IDENTITY,
                    opacity: 1.0,
                });
            }
        }
        Ok(cells.finish())
    }

    /// The tile that stands for an IntGrid value. Its class is its name, and its group is a tag.
    fn value(
        &mut self,
        value: u32,
        layer: &model::Layer,
        definition: &LayerDefinition,
        label: &Label,
    ) -> usize {
        let mut known = (1..).zip(&definition.int_grid_values);
        let known = known
            .find(|(position, it)| it.value.unwrap_or(*position) == value)
            .map(|(_, it)| it);
        let name = known
            .and_then(|it| it.identifier.clone())
            .unwrap_or_default();
        let mut groups = definition.int_grid_values_groups.iter();
        let group = groups.find(|group| Some(group.uid) == known.and_then(|it| it.group_uid));
        let group = group.and_then(|group| Some(tag(group.identifier.as_ref()?, &label.place)));
        let id = TileId::IntGrid {
            layer: label.name.clone(),
            value,
            name: name.clone(),
        };
        self.tile(id, |id| Tile {
            label: Label {
                name: format!("value {value} of {:?}", label.name),
                class: name,
                properties: Vec::from_iter(group),
                ..Label::blank(&label.place)
            },
            colour: known.and_then(|it| opaque_colour(it.color.as_ref()?)),
            ..Tile::blank(id, [layer.grid.into(); 2], &label.place)
        })
    }

    fn tiles(
        &mut self,
        layer: &model::Layer,
        tiles: &[model::Tile],
        definition: &LayerDefinition,
        label: &Label,
    ) -> Result<Content> {
        let mut cells = Cells::new(self.cell, layer);
        if tiles.is_empty() {
            return Ok(cells.finish());
        }
        let uid = layer
            .tileset
            .or(definition.tileset_def_uid)
            .or(definition.auto_tileset_def_uid);
        let Some(set) = self.tilesets.get(uid) else {
            return Err(label
                .place
                .error(format!("layer {:?} has tiles, but no tileset", label.name)));
        };
        if set.image.is_none() {
            let message = format!(
                "tileset {:?} has no image file, so its tiles look plain",
                set.name
            );
            self.report.warn(&set.place, message);
        }
        // A tile of another size than the grid's is lined up with its cell at the layer's pivot.
        let (grid, size) = (f64::from(layer.grid), f64::from(set.tile_size()));
        let inset = [definition.tile_pivot_x, definition.tile_pivot_y]
            .map(|pivot| pivot.clamp(0.0, 1.0) * (grid - size));
        let (scale, shift) = self.perspective(definition);
        for tile in tiles {
            let pixel = [0, 1].map(|axis| (f64::from(tile.px[axis]) * scale + shift[axis]) as i64);
            let (corner, opacity) = (tile.src.map(u32::from), tile.opacity.clamp(0.0, 1.0));
            cells.put(pixel, (corner, tile.flips, opacity.to_bits()), || {
                let mirror = [1, 2].map(|bit| if tile.flips & bit == 0 { 1.0 } else { -1.0 });
                let middle = [size / 2.0; 2];
                Pose {
                    tile: self.tile(set.id_at(corner), |id| set.tile(id, corner)),
                    transform: Transform::IDENTITY
                        .shift(middle.map(|half| -half))
                        .scale(mirror)
                        .shift(middle)
                        .shift(inset)
                        .scale([(grid * scale).ceil() / grid; 2]),
                    opacity,
                }
            });
        }
        Ok(cells.finish())
    }
}

/// Gathers a layer's tiles, which may lie anywhere, into the level's cells. What is left of a
/// tile's position goes into its pose.
struct Cells<Look> {
    cell: i64,
    offset: [i64; 2],
    known: HashMap<(Look, [i64; 2]), u32>,
    poses: Vec<Pose>,
    cells: Vec<Placed>,
}

impl<Look: Eq + Hash> Cells<Look> {
    fn new(cell: i32, layer: &model::Layer) -> Self {
        Self {
            cell: cell.into(),
            offset: [layer.offset_x, layer.offset_y].map(i64::from),
            known: HashMap::default(),
            poses: Vec::new(),
            cells: Vec::new(),
        }
    }

    /// Puts a tile at a pixel of the layer. Those with the same `look` have the same `pose`.
    fn put(&mut self, pixel: [i64; 2], look: Look, pose: impl FnOnce() -> Pose) {
        let reach = limits::COORDINATE as i64;
        let pixel = [0, 1].map(|axis| (pixel[axis] + self.offset[axis]).clamp(-reach, reach));
        let rest = pixel.map(|at| at.rem_euclid(self.cell));
        let pose = *self.known.entry((look, rest)).or_insert_with(|| {
            let mut pose = pose();
            pose.transform = pose.transform.shift(rest.map(|at| at as f64));
            self.poses.push(pose);
            self.poses.len() as u32 - 1
        });
        let cell = pixel.map(|at| at.div_euclid(self.cell) as i32);
        self.cells.push(Placed { cell, pose });
    }

    fn finish(mut self) -> Content {
        self.cells.shrink_to_fit();
        Content::Tiles {
            poses: self.poses,
            cells: self.cells,
        }
    }
}
