//! Reads one level: its fields, its background and its layers.

use std::collections::HashMap;

use super::fields;
use super::model::{self, Project};
use super::tiles::Tilesets;
use crate::import::document::{
    Document, Editor, Image, Kind, Label, Layer, Picture, Site, Tile, TileId,
};
use crate::import::limits::Contents;
use crate::import::plane::{Pair, Transform};
use crate::import::report::{Place, Report, Result};
use crate::import::source::{self, Source};

pub(super) struct Reader<'a> {
    pub project: &'a Project<'a>,
    /// Paths are relative to the project, even in a level that has a file of its own.
    pub project_file: &'a Place,
    pub tilesets: &'a Tilesets<'a>,
    /// The file that holds the level.
    pub source: &'a Source,
    pub report: &'a mut Report,
    pub cell: i32,
    /// In pixels.
    pub size: Pair,
    pub contents: &'a mut Contents,
    pub tiles: Vec<Tile>,
    pub known_tiles: HashMap<TileId, usize>,
}

impl Reader<'_> {
    pub(super) fn level(
        mut self,
        level: model::Level,
        name: String,
        site: &Site,
    ) -> Result<Document> {
        let place = self.source.place_of(level.identifier.written);
        let pixels = site
            .pixels
            .shifted([-site.pixels.x.start, -site.pixels.y.start]);
        let mut layers = Vec::from_iter(self.backdrop(&level, &place));
        let instances = level.layer_instances.unwrap_or_default();
        self.contents.layers.spend(instances.len(), &place)?;
        let pictured: Vec<String> = (instances.iter())
            .filter(|layer| !layer.auto_layer_tiles.is_empty())
            .map(|layer| self.source_of(layer))
            .collect();
        for instance in instances.into_iter().rev() {
            let is_pictured = pictured.contains(&instance.identifier.text);
            self.layer(instance, is_pictured, &mut layers)?;
        }
        let background = level
            .background
            .or(self.project.default_level_bg_color.clone());
        Ok(Document {
            name,
            place,
            editor: Editor::Ldtk,
            cell: [self.cell; 2],
            bounds: Some(pixels.to_cells([self.cell; 2])),
            background: background.as_deref().and_then(opaque_colour),
            parallax_origin: self.size.map(|side| side / 2.0),
            site: None,
            rooms: Vec::new(),
            properties: fields::properties(&level.field_instances.unwrap_or_default(), self.source),
            tiles: self.tiles,
            layers,
        })
    }

    /// The index of a tile in the document, which `make` adds if it is new.
    pub(super) fn tile(&mut self, id: TileId, make: impl FnOnce(TileId) -> Tile) -> usize {
        *self.known_tiles.entry(id).or_insert_with_key(|id| {
            self.tiles.push(make(id.clone()));
            self.tiles.len() - 1
        })
    }

    fn backdrop(&mut self, level: &model::Level, place: &Place) -> Option<Layer> {
        let (path, backdrop) = level.bg_rel_path.as_ref().zip(level.backdrop.as_ref())?;
        let [x, y, width, height] = backdrop.crop_rect.map(|pixels| pixels as u32);
        let repeats = level.bg_pos.as_deref() == Some("Repeat");
        let (size, transform) = match repeats {
            true => (self.size, Transform::IDENTITY),
            false => (
                [width, height].map(f64::from),
                Transform::IDENTITY
                    .scale(backdrop.scale)
                    .shift(backdrop.top_left_px),
            ),
        };
        let picture = Picture {
            image: Image {
                file: source::locate(self.project_file, path),
                transparent: None,
                place: place.clone(),
            },
            corner: [x, y],
            pattern: repeats.then_some([width, height]),
        };
        let id = TileId::Scenery(format!("{path} {:?} {size:?}", backdrop.crop_rect));
        let tile = self.tile(id, |id| Tile {
            picture: Some(picture),
            ..Tile::blank(id, size, place)
        });
        let label = Label {
            name: "level background".into(),
            ..Label::blank(place)
        };
        let kind = Kind::Image {
            repeats: [false; 2],
        };
        Some(Layer::of_scenery(label, kind, tile, size, transform))
    }
}

pub(super) fn opaque_colour(text: &str) -> Option<[u8; 3]> {
    source::colour(text).map(|[red, green, blue, _]| [red, green, blue])
}
